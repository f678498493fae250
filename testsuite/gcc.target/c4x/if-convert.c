/* Short branches become conditional loads, and flags are reused.  */
/* { dg-do compile } */

float
clamp (float x, float limit)
{
  if (x > limit)
    x = limit;
  else if (x < -limit)
    x = -limit;
  return x;
}

int
halve_odd (int x, int y)
{
  if (x & 1)
    y = (y + x) >> 1;
  return y;
}

int
first_or (const int *p, int otherwise)
{
  int x = *p;
  return x ? x : otherwise;
}

/* { dg-final { scan-assembler-not {\tb(eq|ne|lt|le|gt|ge)} } } */
/* { dg-final { scan-assembler-not {cmpi} } } */
