/* Conversions between long long and floating point.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "float-parts.h"

float __floathiqf (long long);
float __floatunhiqf (unsigned long long);
long double __floathihf (long long);
long double __floatunhihf (unsigned long long);
long long __fixqfhi (float);
long long __fixhfhi (long double);
unsigned long long __fixunsqfhi (float);
unsigned long long __fixunshfhi (long double);

/* Return MAGNITUDE, or its negative, rounded to PRECISION bits with ties to
   even, as the compiler rounds constants.  */

static long double
from_magnitude (unsigned long long magnitude, bool negative, int precision)
{
  if (magnitude == 0)
    return 0;

  int shift = __builtin_clzll (magnitude);
  magnitude <<= shift;

  unsigned int unit = 1u << (WORD_BITS - precision);
  struct float_parts x = { (unsigned int) (magnitude >> WORD_BITS) & -unit,
			   2 * WORD_BITS - 1 - shift, negative };
  unsigned long long lost = magnitude << precision;
  unsigned long long half = (unsigned long long) TOP_BIT << WORD_BITS;
  if (lost > half || (lost == half && (x.magnitude & unit)))
    x = round_up (x, unit);
  return join_float (x);
}

static inline long double
from_signed (long long n, int precision)
{
  unsigned long long bits = n;
  return from_magnitude (n < 0 ? -bits : bits, n < 0, precision);
}

float
__floathiqf (long long n)
{
  return from_signed (n, __FLT_MANT_DIG__);
}

float
__floatunhiqf (unsigned long long n)
{
  return from_magnitude (n, false, __FLT_MANT_DIG__);
}

long double
__floathihf (long long n)
{
  return from_signed (n, __LDBL_MANT_DIG__);
}

long double
__floatunhihf (unsigned long long n)
{
  return from_magnitude (n, false, __LDBL_MANT_DIG__);
}

/* Return the integer part of the magnitude of X, or LIMIT if that is
   less.  */

static unsigned long long
to_magnitude (struct float_parts x, unsigned long long limit)
{
  if (x.exponent < 0)
    return 0;
  if (x.exponent >= 2 * WORD_BITS)
    return limit;

  unsigned long long magnitude = ((unsigned long long) x.magnitude << WORD_BITS
				  >> (2 * WORD_BITS - 1 - x.exponent));
  return magnitude < limit ? magnitude : limit;
}

/* Like FIX, these saturate.  */

long long
__fixhfhi (long double value)
{
  struct float_parts x = split_float (value);
  unsigned long long limit = __LONG_LONG_MAX__;
  return x.negative ? -to_magnitude (x, limit + 1) : to_magnitude (x, limit);
}

unsigned long long
__fixunshfhi (long double value)
{
  struct float_parts x = split_float (value);
  return x.negative ? 0 : to_magnitude (x, -1ULL);
}

long long
__fixqfhi (float value)
{
  return __fixhfhi (value);
}

unsigned long long
__fixunsqfhi (float value)
{
  return __fixunshfhi (value);
}
