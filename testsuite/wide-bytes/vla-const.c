/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A VLA whose size becomes constant is turned into an array of that size.  */
void abort (void);
__attribute__ ((noipa)) void
fill (int *p, int n, int v)
{
  while (n--)
    *p++ = v;
}
__attribute__ ((noipa)) int
sum (int *p, int n)
{
  int s = 0;
  while (n--)
    s += *p++;
  return s;
}
int
main (void)
{
  int n = 8;
  int a[n], b[n];
  fill (a, n, 1);
  fill (b, n, 2);
  if (sum (a, n) != 8 || sum (b, n) != 16)
    abort ();
  return 0;
}
