/* Logarithms, with the extra precision that powers need.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

/* For each sixteenth from 11 to 23: its reciprocal, cut to 8 bits so that
   products are exact, and minus the logarithm of that, in two parts.  */
#define FIRST_SIXTEENTH 11
static const struct
{
  float reciprocal, high, low;
} sixteenths[] = {
  { 186 / 128.0, -24492 / 65536.0, 1.85192516e-6 },
  { 171 / 128.0, -18981 / 65536.0, -6.21738764e-6 },
  { 158 / 128.0, -13800 / 65536.0, 6.51995515e-6 },
  { 146 / 128.0, -8623 / 65536.0, 1.80297221e-7 },
  { 137 / 128.0, -4453 / 65536.0, -3.27421321e-6 },
  { 1, 0, 0 },
  { 120 / 128.0, 4230 / 65536.0, -6.15659701e-6 },
  { 114 / 128.0, 7591 / 65536.0, 2.34775166e-6 },
  { 108 / 128.0, 11135 / 65536.0, -7.57941552e-6 },
  { 102 / 128.0, 14880 / 65536.0, 6.66938513e-6 },
  { 98 / 128.0, 17502 / 65536.0, 3.45907711e-6 },
  { 93 / 128.0, 20934 / 65536.0, 3.28053193e-6 },
  { 89 / 128.0, 23815 / 65536.0, 5.8326641e-6 },
};

/* log (1 + R) - R by Taylor's series, for R up to 0.05.  */

static inline long double
log1p_tail (long double r)
{
  static const float coefficients[]
      = { 1 / 7.0, -1 / 6.0, 1 / 5.0, -1 / 4.0, 1 / 3.0 };
  long double square = product (r, r);
  return times (square, -0.5f)
	 + SHORT_PRODUCT (SHORT_PRODUCT (square, r),
			  SHORT_POLYNOMIAL (r, coefficients));
}

struct sum
__c4x_log_parts (long double x)
{
  unsigned mantissa = raw_mantissa (x);
  int halved = mantissa >= 0x35000000;
  float n = raw_exponent (x) + halved;
  long double m = raw_real (-halved, mantissa);

  int index = floor_to_int (SHORT_PRODUCT (m, 16.0f) + 0.5f) - FIRST_SIXTEENTH;
  float reciprocal = sixteenths[index].reciprocal;
  long double r = (SHORT_PRODUCT (CLEAR_BITS (m, 0xff), reciprocal) - 1)
		  + SHORT_PRODUCT (tail8 (m), reciprocal);

  long double exact
      = SHORT_PRODUCT (n, (float) LN2_HIGH) + sixteenths[index].high;
  long double small = SHORT_PRODUCT (n, (float) LN2_LOW)
		      + sixteenths[index].low + log1p_tail (r);
  long double high = head16 (exact + r + small);
  return (struct sum){ high, ((exact - high) + r) + small };
}

static long double
not_positive (long double x)
{
  return x == 0 ? __c4x_overflow (true) : __c4x_domain_error ();
}

long double
__c4x_log (long double x)
{
  if (x <= 0)
    return not_positive (x);
  struct sum logarithm = __c4x_log_parts (x);
  return logarithm.high + logarithm.low;
}

long double
__c4x_log1p (long double x)
{
  if (magnitude (x) < 0.046875f)
    return x + log1p_tail (x);
  return __c4x_log (1 + x);
}

static long double
binary (long double x)
{
  if (x <= 0)
    return not_positive (x);
  if (raw_mantissa (x) == 0)
    return raw_exponent (x);
  return product (__c4x_log (x), 1.44269504088896340736L);
}

static long double
decimal (long double x)
{
  if (x <= 0)
    return not_positive (x);
  return product (__c4x_log (x), 0.43429448190325182765L);
}

float
__c4x_log_unusual (float x)
{
  return narrow (not_positive (x));
}

EXPORT_LONG (log, __c4x_log);
EXPORT_LONG (log2, binary);
EXPORT_LONG (log10, decimal);
EXPORT_UNARY (log1p, __c4x_log1p);
