/* Conversion between TI's floats and the bits of IEEE 754 numbers.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "real-bits.h"
#include "real.h"

#include <c4x/ieee.h>

#define SIGN 0x80000000U
#define SINGLE_BIAS 127
#define SINGLE_SPECIAL 0xff
#define DOUBLE_BIAS 1023
#define DOUBLE_SPECIAL 0x7ff

/* The formats' words differ only in the order of sign and exponent, the bias,
   and the two's complement of a negative fraction.  */

unsigned
c4x_to_ieee_single (float value)
{
  int exponent = raw_exponent (value);
  if (exponent == ZERO_EXPONENT)
    return 0;

  unsigned mantissa = raw_mantissa (value);
  unsigned fraction = mantissa >> 8 & 0x7fffff;
  if (mantissa & SIGN)
    fraction = 0x800000 - fraction;
  unsigned magnitude = ((exponent + SINGLE_BIAS) << 23) + fraction;

  if (magnitude < 0x800000)
    {
      /* TI's lowest binade is subnormal.  */
      magnitude += 0x800000;
      magnitude = (magnitude + (magnitude >> 1 & 1)) >> 1;
    }
  return (mantissa & SIGN) | magnitude;
}

static long double
join (struct real *real, enum real_precision precision)
{
  bool out_of_range;
  return __c4x_real_join (real, precision, &out_of_range);
}

float
c4x_from_ieee_single (unsigned bits)
{
  int biased = bits >> 23 & SINGLE_SPECIAL;
  unsigned fraction = bits << 9;

  if (biased > 0 && biased < SINGLE_SPECIAL)
    {
      if (!(bits & SIGN))
	return raw_real (biased - SINGLE_BIAS, fraction >> 1);
      return raw_real (biased - SINGLE_BIAS - (fraction == 0),
		       SIGN | -fraction >> 1);
    }

  struct real real = { bits & SIGN, MIN_EXPONENT, 0, 0 };
  if (biased == 0 && fraction & SIGN)
    real.mantissa = fraction;
  else if (biased != 0 && fraction == 0)
    real = (struct real){ bits & SIGN, DOUBLE_BIAS, SIGN, 0 };
  return join (&real, SINGLE_BITS);
}

unsigned long long
c4x_to_ieee_double (long double value)
{
  struct real real;
  __c4x_real_split (&real, value);
  if (real.mantissa == 0)
    return 0;

  unsigned high = (real.negative ? SIGN : 0)
		  | (real.exponent + DOUBLE_BIAS) << 20
		  | (real.mantissa & ~SIGN) >> 11;
  return (unsigned long long) high << 32 | real.mantissa << 21;
}

static long double
from_double (unsigned long long bits, enum real_precision precision)
{
  unsigned high = bits >> 32, low = bits;
  int biased = high >> 20 & DOUBLE_SPECIAL;
  if (biased == DOUBLE_SPECIAL && (high << 12 || low))
    return 0;

  struct real real = { high & SIGN, biased - DOUBLE_BIAS,
		       SIGN | high << 11 | low >> 21, low << 11 };
  return join (&real, precision);
}

float
c4x_from_ieee_double (unsigned long long bits)
{
  return from_double (bits, SINGLE_BITS);
}

long double
c4x_from_ieee_doublel (unsigned long long bits)
{
  return from_double (bits, EXTENDED_BITS);
}
