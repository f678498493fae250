/* Powers and roots.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

/* X**Y, where X is positive.  */

static long double
positive_power (long double x, long double y)
{
  struct sum logarithm = __c4x_log_parts (x);

  /* Keep two saturated parts from cancelling.  */
  long double estimate = SHORT_PRODUCT (y, logarithm.high);
  if (magnitude (estimate) > 128)
    return __c4x_exp (estimate, 0);

  struct sum exponent = long_product (y, logarithm);
  return __c4x_exp (exponent.high, exponent.low);
}

static long double
power (long double x, long double y)
{
  if (x > 0)
    return positive_power (x, y);
  if (x == 0)
    return y < 0 ? __c4x_overflow (false) : y == 0;

  /* From 2**31 on Y is an integer, and from 2**32 on it is even.  */
  bool odd = raw_exponent (y) == 31 && raw_mantissa (y) & 1;
  if (raw_exponent (y) < 31)
    {
      int whole = floor_to_int (y);
      if (whole != y)
	return __c4x_domain_error ();
      odd = whole & 1;
    }
  return negate_if (odd, positive_power (-x, y));
}

static long double
cube_root (long double x)
{
  if (x == 0)
    return 0;
  return negate_if (x < 0, positive_power (magnitude (x), 1 / 3.0L));
}

/* The square root of X, which is far from both ends of the range.  */

static inline long double
moderate_root (long double x)
{
  float estimate = __c4x_sqrt_single (x);
  float residual = x - SHORT_PRODUCT (estimate, estimate);
  return (long double) estimate + residual / (2 * estimate);
}

long double
__c4x_sqrt (long double x)
{
  if (x <= 0)
    return x == 0 ? 0 : __c4x_domain_error ();

  int exponent = raw_exponent (x);
  long double root = moderate_root (raw_real (exponent & 1, raw_mantissa (x)));
  return raw_real (raw_exponent (root) + (exponent >> 1), raw_mantissa (root));
}

float
__c4x_sqrt_unusual (float x)
{
  if (x <= 0)
    return x == 0 ? 0 : __c4x_domain_error ();
  return __c4x_sqrt_single (x * 0x1p64f) * 0x1p-32f;
}

static long double
hypotenuse (long double x, long double y)
{
  long double a = magnitude (x), b = magnitude (y);
  long double large = a > b ? a : b, small = a > b ? b : a;

  int exponent = raw_exponent (large);
  int distance = exponent - raw_exponent (small);
  if (small == 0 || distance > 17)
    return large;

  large = raw_real (0, raw_mantissa (large));
  small = raw_real (-distance, raw_mantissa (small));
  return __c4x_scale (
      moderate_root (product (large, large) + product (small, small)),
      exponent);
}

float
__c4x_pow_unusual (float x, float y)
{
  return narrow (power (x, y));
}

EXPORT_LONG (pow, power);
EXPORT_BOUNDED_UNARY (cbrt, cube_root);
EXPORT_LONG (sqrt, __c4x_sqrt);
EXPORT_BINARY (hypot, hypotenuse);
