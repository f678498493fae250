/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Hand-written octet and word shuffles. */
void abort (void);
__attribute__ ((noipa)) unsigned
f (unsigned x)
{
  return x >> 24 | (x >> 8 & 0xff00) | (x << 8 & 0xff0000) | x << 24;
}
__attribute__ ((noipa)) unsigned
g (unsigned char *p)
{
  return p[0] | p[1] << 8 | p[2] << 16 | (unsigned) p[3] << 24;
}
__attribute__ ((noipa)) unsigned long long
h (unsigned long long x)
{
  return x << 32 | x >> 32;
}
int
main (void)
{
  unsigned char b[] = { 1, 2, 3, 4 };
  if (f (0x11223344) != 0x44332211 || g (b) != 0x04030201
      || h (0x100000002) != 0x200000001)
    abort ();
  return 0;
}
