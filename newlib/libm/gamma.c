/* The gamma function and its logarithm.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

#define HALF_LOG_TWO_PI 0.91893853320467274178L
#define STIRLING_LEAST 8

/* Beyond this the function overflows, and its reflection underflows.  */
#define GAMMA_LIMIT 48

/* Below this the function is 1 / X.  */
#define TINY 0x1p-32f

/* lgamma (2 + T) = T * P (T) for T up to 1 / 2, within 2**-31.3.  */
static const long double lgamma_coefficients[]
    = { 0.000122381561880L, -0.000253615828569L, 0.000501509392507L,
	-0.00118596036373L, 0.00289173358397L,	 -0.00738615852424L,
	0.0205807343664L,   -0.0673522822617L,	 0.322467034683L,
	0.422784334980L };

static int gamma_sign;

int *
__signgam (void)
{
  return &gamma_sign;
}

/* For X between 0 and STIRLING_LEAST, return L and set *FACTOR so that the
   function is exp (L) * FACTOR, or below 1.5 exp (L) / FACTOR.  */

static long double
shift_to_two (long double x, long double *factor)
{
  int nearest = floor_to_int (x + 0.5f);
  long double t = difference (x, nearest);

  *factor = 1;
  for (int i = nearest; i < 2; i++)
    *factor = product (*factor, x + (i - nearest));
  for (int i = 2; i < nearest; i++)
    *factor = product (*factor, x + (i - nearest));
  return product (t, POLYNOMIAL (t, lgamma_coefficients));
}

/* The logarithm of the function, from STIRLING_LEAST on.  */

static struct sum
stirling (long double x)
{
  static const float series[] = { 1 / 1260.0, -1 / 360.0, 1 / 12.0 };
  float reciprocal = 1 / (float) x;
  long double correction = SHORT_PRODUCT (
      reciprocal,
      SHORT_POLYNOMIAL (SHORT_PRODUCT (reciprocal, reciprocal), series));

  /* (X - 1/2) * (log X - 1) overflows no sooner than the result.  */
  struct sum logarithm = __c4x_log_parts (x);
  logarithm.high -= 1;
  struct sum result = long_product (x - 0.5f, logarithm);
  result.low += (HALF_LOG_TWO_PI - 0.5f) + correction;
  return result;
}

/* For X negative and not an integer, gamma (X) * gamma (-X) is 1 over this.  */

static long double
reflection (long double size)
{
  int whole = floor_to_int (size);
  long double fraction = size - whole;
  int halves = floor_to_int (fraction + fraction + 0.5f);
  long double r = product (difference (fraction, halves * 0.5f), PI);
  long double sine = __c4x_sin_reduced (r, halves + 2 * (whole & 1));
  return product (product (size, sine), -1 / PI);
}

static bool
negative_integer (long double x)
{
  return x < 0 && (x <= -0x1p31f || x == floor_to_int (x));
}

/* Return M and set *POWER so that the function of X is M * 2**POWER.  */

static long double
positive_gamma (long double x, int *power)
{
  if (x >= STIRLING_LEAST)
    {
      struct sum logarithm = stirling (x < GAMMA_LIMIT ? x : GAMMA_LIMIT);
      return 1 + __c4x_exp_parts (logarithm.high, logarithm.low, power);
    }

  long double factor;
  long double core = 1 + __c4x_exp_parts (shift_to_two (x, &factor), 0, power);
  return x < 1.5f ? quotient (core, factor) : product (core, factor);
}

static long double
true_gamma (long double x)
{
  if (x == 0)
    return __c4x_overflow (false);
  if (negative_integer (x))
    return __c4x_domain_error ();
  if (magnitude (x) < TINY)
    return 1 / x;

  int power;
  long double value = positive_gamma (magnitude (x), &power);
  if (x > 0)
    return __c4x_scale (value, power);
  return __c4x_scale (quotient (1, product (value, reflection (-x))), -power);
}

static long double
positive_log_gamma (long double x)
{
  if (x >= STIRLING_LEAST)
    {
      struct sum parts = stirling (x);
      long double result = parts.high + parts.low;
      return parts.high == LDBL_MAX || result == LDBL_MAX
		 ? __c4x_overflow (false)
		 : result;
    }

  long double factor, core = shift_to_two (x, &factor);
  return core + negate_if (x < 1.5f, __c4x_log (factor));
}

static long double
log_gamma (long double x)
{
  gamma_sign = 1;
  if (x == 0 || negative_integer (x))
    return __c4x_overflow (false);
  if (x > 0)
    return positive_log_gamma (x);
  if (x > -TINY)
    {
      gamma_sign = -1;
      return -__c4x_log (-x);
    }

  long double divisor = reflection (-x);
  if (divisor < 0)
    gamma_sign = -1;
  return -(positive_log_gamma (-x) + __c4x_log (magnitude (divisor)));
}

EXPORT_UNARY (tgamma, true_gamma);
EXPORT_UNARY (lgamma, log_gamma);
