/* Counting bits and swapping octets.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "float-parts.h"

int __clzqi2 (unsigned int);
int __popcountqi2 (unsigned int);
int __popcounthi2 (unsigned long long);
unsigned int __bswapsi2 (unsigned int);
unsigned long long __bswapdi2 (unsigned long long);

/* FLOAT finds the leading bit in one cycle.  */

int
__clzqi2 (unsigned int x)
{
  if (x >= TOP_BIT)
    return 0;
  return x ? WORD_BITS - 1 - exponent_of ((int) x) : WORD_BITS;
}

/* Add neighbouring fields of 1, 2, 4, 8 and 16 bits.  */

int
__popcountqi2 (unsigned int x)
{
  x -= (x >> 1) & 0x55555555;
  x = (x & 0x33333333) + ((x >> 2) & 0x33333333);
  x += x >> 16;
  x = (x & 0x0f0f) + ((x >> 4) & 0x0f0f);
  return (x + (x >> 8)) & 0xff;
}

int
__popcounthi2 (unsigned long long x)
{
  return __popcountqi2 (x) + __popcountqi2 (x >> WORD_BITS);
}

unsigned int
__bswapsi2 (unsigned int x)
{
  return x << 24 | (x & 0xff00) << 8 | (x >> 8 & 0xff00) | x >> 24;
}

unsigned long long
__bswapdi2 (unsigned long long x)
{
  return ((unsigned long long) __bswapsi2 (x) << WORD_BITS
	  | __bswapsi2 (x >> WORD_BITS));
}
