/* Exponentials.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

/* Far enough past overflow and underflow for any factor that a caller applies,
   yet near enough that the reduction stays exact.  */
#define EXP_LIMIT 250.0f

/* exp R - 1 = R + R * R * (1 / 2 + R * P (R)), within 2**-31.1.  */
static const float expm1_coefficients[]
    = { 0.000197622838, 0.00139323261, 0.00833354518, 0.0416664928,
	0.166666657 };

long double
__c4x_exp_parts (long double high, long double low, int *power)
{
  long double whole = high + low;
  if (magnitude (whole) > EXP_LIMIT)
    {
      *power = whole < 0 ? -1000 : 1000;
      return 0;
    }

  *power = floor_to_int (SHORT_PRODUCT (whole, (float) LOG2_E) + 0.5f);
  float n = *power;
  long double r = (high - SHORT_PRODUCT (n, (float) LN2_HIGH))
		  + (low - SHORT_PRODUCT (n, (float) LN2_LOW));

  long double square = product (r, r);
  long double cubic = SHORT_PRODUCT (SHORT_PRODUCT (square, r),
				     SHORT_POLYNOMIAL (r, expm1_coefficients));
  return r + (times (square, 0.5f) + cubic);
}

long double
__c4x_exp (long double high, long double low)
{
  int power;
  long double fraction = __c4x_exp_parts (high, low, &power);
  return __c4x_scale (1 + fraction, power);
}

long double
__c4x_expm1 (long double x)
{
  if (x < -24)
    return -1;

  int power;
  long double fraction = __c4x_exp_parts (x, 0, &power);
  if (power == 0)
    return fraction;
  return __c4x_scale (1 + fraction, power) - 1;
}

static long double
natural (long double x)
{
  return __c4x_exp (x, 0);
}

/* The exponential of X * LOGARITHM.  */

static inline long double
in_base (long double x, struct sum logarithm)
{
  struct sum exponent = long_product (x, logarithm);
  return __c4x_exp (exponent.high, exponent.low);
}

static long double
binary (long double x)
{
  /* Taking the integer off first makes powers of two exact.  */
  if (magnitude (x) > EXP_LIMIT)
    return natural (x);
  int whole = floor_to_int (x + 0.5f);
  return __c4x_scale (in_base (x - whole, (struct sum){ LN2_HIGH, LN2_LOW }),
		      whole);
}

static long double
decimal (long double x)
{
  return in_base (x, (struct sum){ 2.3026123046875L, -2.72116934568e-5L });
}

float
__c4x_exp_unusual (float x)
{
  return natural (x);
}

float
__c4x_exp2_unusual (float x)
{
  return binary (x);
}

float
__c4x_exp10_unusual (float x)
{
  return decimal (x);
}

EXPORT_LONG (exp, natural);
EXPORT_LONG (exp2, binary);
EXPORT_LONG (exp10, decimal);
EXPORT_UNARY (expm1, __c4x_expm1);
