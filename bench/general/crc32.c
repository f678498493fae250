/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Bitwise CRC-32 of 128 octets.  */
#include "bench.h"

unsigned crc32 (const int *octets, int n);

#ifndef DRIVER

unsigned
crc32 (const int *octets, int n)
{
  unsigned crc = 0xffffffff;
  int i, bit;

  for (i = 0; i < n; i++)
    {
      crc ^= octets[i];
      for (bit = 0; bit < 8; bit++)
	if (crc & 1)
	  crc = crc >> 1 ^ 0xedb88320;
	else
	  crc >>= 1;
    }
  return ~crc;
}

#else

static int data[128], r;

void
bench_setup (void)
{
  bench_fill_int (data, 128, 0, 8);
}
void
bench_run (void)
{
  r = (int) crc32 (data, 128);
}
int
bench_result (void)
{
  return bench_hash (&r, 1);
}

#endif
