/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* __builtin_bswap16 swaps two octets. */
void abort (void);
int
main (void)
{
  volatile unsigned x = 0x1122;
  if (__builtin_bswap16 (x) != 0x2211 || __builtin_bswap16 (0x1122) != 0x2211)
    abort ();
  return 0;
}
