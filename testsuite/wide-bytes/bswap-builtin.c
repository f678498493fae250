/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* __builtin_bswap swaps octets, folded or not. */
void abort (void);
int
main (void)
{
  volatile unsigned x = 0x11223344;
  volatile unsigned long long y = 0x0102030405060708;
  if (__builtin_bswap32 (x) != 0x44332211
      || __builtin_bswap32 (0x11223344) != 0x44332211)
    abort ();
  if (__builtin_bswap64 (y) != 0x0807060504030201)
    abort ();
  return 0;
}
