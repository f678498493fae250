/* Division of long doubles.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "float-parts.h"

long double __divhf3 (long double, long double);

/* Divide *REMAINDER * 2^31 by DIVISOR, which is greater than *REMAINDER and
   has its top bit set.  Append the 31 bits of the result to *QUOTIENT.

   Floating point gives each digit of 16 bits, and one bit more, from below
   and to within a quarter.  Only if that extra bit is set can the digit be one
   too small, and then the rest is too near DIVISOR to need a second word.  */

static inline void
append_digits (unsigned int *quotient, unsigned int *remainder,
	       unsigned int divisor)
{
  float inverse = 0x1p10f * (1 - 0x1p-19f) / (int) (divisor >> 8);
#pragma GCC unroll 2
  for (int bits = 16; bits >= 15; bits--, inverse *= 0.5f)
    {
      unsigned int halves
	  = __builtin_c4x_fast_ftoi ((int) (*remainder >> 1) * inverse);
      unsigned int digit = halves >> 1 & 0xffff;
      unsigned int rest = (*remainder << bits) - digit * divisor;
      if ((halves & 1) && (int) (rest - divisor) >= 0)
	{
	  rest -= divisor;
	  digit++;
	}
      *quotient = *quotient << bits | digit;
      *remainder = rest;
    }
}

/* Return A / B, rounded to the nearest.  Division by zero saturates.  */

long double
__divhf3 (long double a, long double b)
{
  struct float_parts n = split_float (a), d = split_float (b);
  struct float_parts q = { .exponent = n.exponent - d.exponent,
			   .negative = n.negative != d.negative };
  if (n.magnitude == 0)
    return 0;
  if (d.magnitude == 0)
    return join_float (
	(struct float_parts){ TOP_BIT, MAX_EXPONENT + 2, n.negative });

  /* Scale the dividend so that the quotient fills a word.  Its leading bit is
     then known.  */
  unsigned int remainder = n.magnitude - d.magnitude;
  if (n.magnitude < d.magnitude)
    {
      remainder += n.magnitude;
      q.exponent--;
    }

  q.magnitude = 1;
  append_digits (&q.magnitude, &remainder, d.magnitude);
  return join_float (remainder > d.magnitude / 2 ? round_up (q, 1) : q);
}
