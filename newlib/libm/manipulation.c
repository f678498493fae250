/* Functions of the sign, the exponent and the order of floats.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"
#include "real.h"

static long double
absolute (long double x)
{
  return magnitude (x);
}

static long double
with_sign (long double x, long double sign)
{
  return negate_if ((x < 0) != (sign < 0), x);
}

static long double
greater (long double x, long double y)
{
  return x > y ? x : y;
}

static long double
lesser (long double x, long double y)
{
  return x < y ? x : y;
}

static long double
excess (long double x, long double y)
{
  long double gap = x > y ? x - y : 0;
  return gap == LDBL_MAX && y < 0 ? __c4x_overflow (false) : gap;
}

static long double
no_number (const char *tag __attribute__ ((unused)))
{
  return 0;
}

EXPORT_BOUNDED_UNARY (fabs, absolute);
EXPORT_BOUNDED_BINARY (copysign, with_sign);
EXPORT_BOUNDED_BINARY (fmax, greater);
EXPORT_BOUNDED_BINARY (fmin, lesser);
EXPORT_BINARY (fdim, excess);
EXPORT (nan, no_number, (float), (const char *tag), (tag));

/* A negative power of two is held as -2 times the power below.  */

static int
true_exponent (long double x)
{
  return raw_exponent (x) + (raw_mantissa (x) == 0x80000000);
}

static int
integer_exponent (long double x)
{
  if (x != 0)
    return true_exponent (x);
  errno = EDOM;
  return FP_ILOGB0;
}

static long double
real_exponent (long double x)
{
  return x != 0 ? true_exponent (x) : __c4x_overflow (true);
}

static long double
split_exponent (long double x, int *power)
{
  *power = x != 0 ? true_exponent (x) + 1 : 0;
  return __c4x_scale (x, -*power);
}

static long double
scale (long double x, int power)
{
  return __c4x_scale (x, power);
}

static long double
scale_by_long (long double x, long power)
{
  return __c4x_scale (x, power);
}

EXPORT_INTEGER (int, ilogb, integer_exponent);
EXPORT_UNARY (logb, real_exponent);
EXPORT (frexp, split_exponent, (float), (double x, int *power), (x, power));
EXPORT (ldexp, scale, narrow, (double x, int power), (x, power));
EXPORT (scalbn, scale, narrow, (double x, int power), (x, power));
EXPORT (scalbln, scale_by_long, narrow, (double x, long power), (x, power));

static long double
step (long double x, long double target, enum real_precision precision)
{
  if (x == target)
    return target;

  struct real real;
  __c4x_real_split (&real, x);
  unsigned unit = 1U << (32 - precision);

  if (x == 0)
    real = (struct real){ target < 0, MIN_EXPONENT, REAL_HALF, 0 };
  else if (real.negative == (target < x))
    real.mantissa += unit;
  else if (real.mantissa == REAL_HALF)
    real = (struct real){ real.negative, real.exponent - 1, -unit, 0 };
  else
    real.mantissa -= unit;
  if (real.mantissa == 0)
    real = (struct real){ real.negative, real.exponent + 1, REAL_HALF, 0 };

  bool out_of_range = false;
  long double next = __c4x_real_join (&real, precision, &out_of_range);

  /* There is no -2**-127 to step to.  */
  if (next == x && real.exponent == MIN_EXPONENT)
    {
      out_of_range = true;
      next = 0;
    }
  if (out_of_range)
    errno = ERANGE;
  return next;
}

OVERRIDABLE long double
nextafterl (long double x, long double target)
{
  return step (x, target, EXTENDED_BITS);
}

/* An argument may have excess precision: step from what a store would keep.  */

OVERRIDABLE double
nexttoward (double x, long double target)
{
  return step (CLEAR_BITS (x, 0xff), target, SINGLE_BITS);
}

OVERRIDABLE double
nextafter (double x, double target)
{
  return step (CLEAR_BITS (x, 0xff), CLEAR_BITS (target, 0xff), SINGLE_BITS);
}

SYNONYM (nexttowardl, nextafterl);
SYNONYM (nexttowardf, nexttoward);
SYNONYM (nextafterf, nextafter);
