/* The inverse trigonometric functions.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

static const float atan_coefficients[] = { ATAN_COEFFICIENTS };

static inline long double
small_arctangent (long double t)
{
  long double square = SHORT_PRODUCT (t, t);
  return t
	 + SHORT_PRODUCT (SHORT_PRODUCT (t, square),
			  SHORT_POLYNOMIAL (square, atan_coefficients));
}

/* atan (Y / X), where X is positive and Y lies between 0 and X.  */

static inline long double
octant_arctangent (long double y, long double x)
{
  if (y == 0)
    return 0;

  /* Keep the sum, the reciprocal and the residual in range.  */
  if (y < 0x1p-45f || x > 0x1p45f)
    {
      int distance = raw_exponent (x) - raw_exponent (y);
      long double top = raw_real (0, raw_mantissa (y));
      x = raw_real (0, raw_mantissa (x));
      if (distance > 30)
	return __c4x_scale (top / x, -distance);
      y = raw_real (-distance, raw_mantissa (top));
    }

  long double start = 0;
  if (y > SHORT_PRODUCT (x, (float) TAN_PI_OVER_8))
    {
      long double sum = y + x;
      y -= x;
      x = sum;
      start = PI / 4;
    }
  return start + small_arctangent (quotient (y, x));
}

static long double
angle (long double y, long double x)
{
  long double rise = magnitude (y), run = magnitude (x);
  bool steep = rise > run;

  /* A ratio that underflows does not matter beside a right angle.  */
  long double small = steep ? run : rise, large = steep ? rise : run;
  long double result = 0;
  if (!(steep || x < 0) || small > SHORT_PRODUCT (large, 0x1p-40f))
    result = octant_arctangent (small, large);

  if (steep)
    result = PI / 2 - result;
  if (x < 0)
    result = PI - result;
  return negate_if (y < 0, result);
}

static long double
arctangent (long double x)
{
  if (magnitude (x) < (float) TAN_PI_OVER_8)
    return small_arctangent (x);
  return angle (x, 1);
}

/* The other side of a right triangle with side X and hypotenuse 1.  */

static long double
other_side (long double x)
{
  return __c4x_sqrt (product (one_plus (-x), one_plus (x)));
}

static long double
arcsine (long double x)
{
  if (magnitude (x) < 0x1p-16f)
    return x;
  return magnitude (x) > 1 ? __c4x_domain_error () : angle (x, other_side (x));
}

static long double
arccosine (long double x)
{
  return magnitude (x) > 1 ? __c4x_domain_error () : angle (other_side (x), x);
}

float
__c4x_atan2_unusual (float y, float x)
{
  return angle (y, x);
}

float
__c4x_atan_unusual (float x)
{
  return arctangent (x);
}

EXPORT_LONG (atan2, angle);
EXPORT_LONG (atan, arctangent);
EXPORT_BOUNDED_UNARY (asin, arcsine);
EXPORT_BOUNDED_UNARY (acos, arccosine);
