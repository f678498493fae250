/* Delay slots are filled, and pointers step by auto-modify.  */
/* { dg-do compile } */

const int *
scan (const int *p, int *sum)
{
  int total = 0, count = 0, mixed = 0, x;
  do
    {
      x = *p++;
      total += x, count++, mixed ^= total;
    }
  while (x > 5);
  *sum = mixed - count;
  return p;
}

/* { dg-final { scan-assembler {(?n)\tbgtd\t.*(\n\t[ax].*){3}} } } */
/* { dg-final { scan-assembler {\*ar[0-7]\+\+} } } */
