/* Logarithms, with the extra precision that powers need.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

/* For each sixteenth from 1 to 2: its reciprocal, cut to 8 bits so that
   products are exact, and minus the logarithm of that, in two parts.  The last
   cancels exactly against an exponent of -1.  */
const struct
{
  float reciprocal, high, low;
} __c4x_sixteenths[] = {
  { 1, 0, 0 },
  { 241 / 256.0, 3957 / 65536.0, 1.48266861e-6 },
  { 228 / 256.0, 7591 / 65536.0, 2.34775166e-6 },
  { 216 / 256.0, 11135 / 65536.0, -7.57941552e-6 },
  { 205 / 256.0, 14560 / 65536.0, -5.03408842e-7 },
  { 195 / 256.0, 17837 / 65536.0, 6.86540807e-6 },
  { 186 / 256.0, 20934 / 65536.0, 3.28053193e-6 },
  { 178 / 256.0, 23815 / 65536.0, 5.8326641e-6 },
  { 171 / 256.0, 26445 / 65536.0, -4.7887811e-6 },
  { 164 / 256.0, 29184 / 65536.0, -1.48334459e-6 },
  { 158 / 256.0, 31627 / 65536.0, -7.31022692e-6 },
  { 152 / 256.0, 34164 / 65536.0, -4.34589811e-6 },
  { 146 / 256.0, 36803 / 65536.0, 1.60890409e-6 },
  { 141 / 256.0, 39087 / 65536.0, -2.7339845e-6 },
  { 137 / 256.0, 40973 / 65536.0, -1.84560633e-6 },
  { 132 / 256.0, 43409 / 65536.0, 6.74747935e-6 },
  { 0.5, LN2_HIGH, LN2_LOW },
};

/* log (1 + R) - R.  */

static inline long double
log1p_tail (long double r)
{
  static const float coefficients[] = { LOG1P_COEFFICIENTS };
  long double square = product (r, r);
  return times (square, -0.5f)
	 + SHORT_PRODUCT (SHORT_PRODUCT (square, r),
			  SHORT_POLYNOMIAL (r, coefficients));
}

struct sum
__c4x_log_parts (long double x)
{
  unsigned mantissa = raw_mantissa (x);
  float n = raw_exponent (x);
  long double m = raw_real (0, mantissa);

  unsigned index = ((mantissa >> 26) + 1) / 2;
  float reciprocal = __c4x_sixteenths[index].reciprocal;
  long double r = (SHORT_PRODUCT (CLEAR_BITS (m, 0xff), reciprocal) - 1)
		  + SHORT_PRODUCT (tail8 (m), reciprocal);

  long double exact
      = SHORT_PRODUCT (n, (float) LN2_HIGH) + __c4x_sixteenths[index].high;
  long double small = SHORT_PRODUCT (n, (float) LN2_LOW)
		      + __c4x_sixteenths[index].low + log1p_tail (r);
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
  return __c4x_log (one_plus (x));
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
