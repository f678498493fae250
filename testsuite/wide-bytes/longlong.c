/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Two-word arithmetic, static data and argument passing. */
void abort (void);
long long t[2] = { 0x123456789abcdef0, -2 };
__attribute__ ((noipa)) long long
f (int a, long long b, int c)
{
  return b * a + c;
}
int
main (void)
{
  if (f (2, t[0], 1) != 0x2468acf13579bde1
      || t[0] / t[1] != -0x091a2b3c4d5e6f78 || t[0] >> 36 != 0x1234567
      || t[0] % 10 != 0)
    abort ();
  return 0;
}
