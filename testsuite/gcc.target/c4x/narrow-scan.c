/* The C3x multiplies in one instruction only where that is right.  */
/* { dg-do compile { target c3x_family } } */

int
both_fit (int a, int b)
{
  return (a >> 16) * (b & 0xfff);
}

int
address_only (const int *a, int row, int width)
{
  return a[row * width];
}

/* These take two and three.  */

int
one_fits (int a, int b)
{
  return a * (b >> 8);
}

int
neither_fits (int a, int b)
{
  return a * (b >> 7);
}

/* { dg-final { scan-assembler-times {\tmpyi} 7 } } */
