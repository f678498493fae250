/* Floating-point numbers as a sign and a magnitude, for exact conversions.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "real.h"
#include "real-bits.h"

#define TOP_BIT 0x80000000U

void
__c4x_real_split (struct real *real, long double value)
{
  int exponent = raw_exponent (value);
  unsigned mantissa = raw_mantissa (value);

  real->negative = false;
  if (exponent == ZERO_EXPONENT)
    mantissa = exponent = 0;
  else if (mantissa < TOP_BIT)
    mantissa |= TOP_BIT;
  else
    {
      real->negative = true;
      /* A fraction of zero means -2.  */
      exponent += mantissa == TOP_BIT;
      mantissa = -mantissa | TOP_BIT;
    }
  real->exponent = exponent;
  real->mantissa = mantissa;
  real->rest = 0;
}

void
__c4x_real_round (struct real *real, int bits)
{
  unsigned unit = 1U << (32 - bits);
  unsigned dropped = real->rest;
  if (bits < 32)
    dropped = real->mantissa << bits | (dropped != 0);

  real->mantissa &= -unit;
  real->rest = 0;
  if (dropped > REAL_HALF || (dropped == REAL_HALF && real->mantissa & unit))
    {
      real->mantissa += unit;
      if (real->mantissa == 0)
	{
	  real->mantissa = TOP_BIT;
	  real->exponent++;
	}
    }
}

long double
__c4x_real_join (struct real *real, enum real_precision precision,
		 bool *out_of_range)
{
  if (real->mantissa == 0)
    return 0;

  __c4x_real_round (real, precision);
  unsigned unit = 1U << (32 - precision);
  unsigned mantissa = real->mantissa;
  int exponent = real->exponent;

  /* The range is lopsided: -2**128 exists, but not -2**-127.  */
  bool negative_power = real->negative && mantissa == TOP_BIT;
  if (exponent - negative_power > MAX_EXPONENT)
    {
      *out_of_range = true;
      exponent = MAX_EXPONENT;
      mantissa = -unit;
    }
  else if (exponent < MIN_EXPONENT)
    {
      *out_of_range = true;
      return 0;
    }
  else if (negative_power && exponent == MIN_EXPONENT)
    mantissa += unit;
  else
    exponent -= negative_power;

  return raw_real (exponent,
		   real->negative ? -mantissa | TOP_BIT : mantissa - TOP_BIT);
}
