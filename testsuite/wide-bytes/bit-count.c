/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* popcount, clz, ctz, ffs and parity on both widths. */
void abort (void);
int
main (void)
{
  volatile unsigned x = 0x00f00100;
  volatile unsigned long long y = 0x0000f00100000000;
  if (__builtin_popcount (x) != 5 || __builtin_clz (x) != 8
      || __builtin_ctz (x) != 8 || __builtin_parity (x) != 1
      || __builtin_ffs (x) != 9)
    abort ();
  if (__builtin_popcountll (y) != 5 || __builtin_clzll (y) != 16
      || __builtin_ctzll (y) != 32 || __builtin_ffsll (y) != 33)
    abort ();
  return 0;
}
