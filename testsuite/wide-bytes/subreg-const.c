/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Halves of a two-word constant. */
void abort (void);
__attribute__ ((noipa)) long long
f (void)
{
  return 0x123456789abcdef0;
}
__attribute__ ((noipa)) long double
g (void)
{
  return -2.75L;
}
int
main (void)
{
  volatile long long x = f ();
  if ((unsigned) x != 0x9abcdef0 || (int) (g () * 4) != -11)
    abort ();
  return 0;
}
