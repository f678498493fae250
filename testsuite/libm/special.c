/* Errors, limits, and the functions that measure.c leaves out.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../libc/check.h"

#include <complex.h>
#include <errno.h>
#include <float.h>
#include <limits.h>
#include <math.h>

#ifdef NAN
#error "there is no NaN"
#endif

static volatile double zero = 0, negative = -1.5, largest = DBL_MAX;

static void
check_errors (void)
{
  CHECK_ERRNO (sqrt (negative) == 0, EDOM);
  CHECK_ERRNO (sqrtf (0) == 0, 0);
  CHECK_ERRNO (log (negative) == 0, EDOM);
  CHECK_ERRNO (log10f (zero) == -HUGE_VALF, ERANGE);
  CHECK_ERRNO (logl (zero) == -HUGE_VALL, ERANGE);
  CHECK_ERRNO (exp (89) == HUGE_VAL, ERANGE);
  CHECK_ERRNO (exp (-89) == 0, ERANGE);
  CHECK_ERRNO (pow (-2, 0.5) == 0, EDOM);
  CHECK_ERRNO (pow (zero, -1) == HUGE_VAL, ERANGE);
  CHECK_ERRNO (pow (-10, 39) == -HUGE_VAL, ERANGE);
  CHECK_ERRNO (pow (0, 0) == 1 && pow (-1, 1e30) == 1, 0);
  CHECK_ERRNO (atan2 (zero, zero) == 0, 0);
  CHECK_ERRNO (fmod (1, zero) == 0, EDOM);
  CHECK_ERRNO (lrint (3e9) == 0, EDOM);
  CHECK_ERRNO (fdim (FLT_MAX, -FLT_MAX) == HUGE_VAL, ERANGE);
  CHECK_ERRNO (ilogb (0) == FP_ILOGB0, EDOM);
}

static void
check_exponents (void)
{
  int power;
  CHECK (frexp (-4, &power) == -0.5 && power == 3);
  CHECK (frexpl (0.375L, &power) == 0.75L && power == -1);
  CHECK (frexp (0, &power) == 0 && power == 0);
  CHECK (ilogb (-1) == 0 && ilogbl (-0.75L) == -1 && logb (FLT_MAX) == 127);
  CHECK (ldexp (3, -2) == 0.75 && scalbln (-1, 10) == -1024);
  CHECK_ERRNO (ldexp (-3, INT_MAX) == -HUGE_VAL, ERANGE);
  CHECK_ERRNO (scalbn (0.25, INT_MIN) == 0, ERANGE);

  CHECK (nextafter (1, 2) == 1 + FLT_EPSILON && nextafter (2, 2) == 2);
  CHECK (nextafter (-1, 0) == -1 + FLT_EPSILON / 2);
  CHECK (nextafter (-1 + FLT_EPSILON / 2, -2) == -1);
  CHECK (nextafterl (1, 2) == 1 + LDBL_EPSILON);
  CHECK (nexttoward (1, 1 + LDBL_EPSILON) == 1 + FLT_EPSILON);
  CHECK (ilogb (nextafter (0, 1)) == -127 && nextafter (0, -1) < 0);
  CHECK_ERRNO (nextafter (nextafter (0, -1), 0) == 0, ERANGE);
  CHECK_ERRNO (nextafter (FLT_MAX, 0) < FLT_MAX, 0);
}

static void
check_parts (void)
{
  double whole;
  CHECK (modf (-2.25, &whole) == -0.25 && whole == -2);
  CHECK (modf (1e20, &whole) == 0 && whole == 1e20);
  int quotient;
  CHECK (remquo (-7, 2, &quotient) == 1 && quotient == -4);
  CHECK (remquo (5, 2, &quotient) == 1 && quotient == 2);
  CHECK (remquo (3, -4, &quotient) == -1 && quotient == -1);
  CHECK (lround (-2.5) == -3 && lrint (-2.5) == -2 && lrintl (3.5L) == 4);
  CHECK (llround (-0x1.8p40) == -(3LL << 39) && nearbyint (0.5) == 0);
  CHECK (copysign (2, -1) == -2 && copysignl (-2, 0) == 2 && fabs (-3) == 3);
  CHECK (fmax (-1, 2) == 2 && fmin (-1, 2) == -1 && fdim (1, 2) == 0);
  CHECK (fma (3, 5, -15) == 0 && fma (0, 5, 2) == 2);
  CHECK (lgamma (-0.5) > 1 && signgam == -1);
  CHECK (tgamma (11) == 3628800);
  CHECK (log10 (1000) == 3 && log2 (0.125) == -3 && cos (0) == 1);
  CHECK (exp (0) == 1 && log (1) == 0 && sin (0) == 0);
}

static void
check_classes (void)
{
  CHECK (fpclassify (zero) == FP_ZERO && fpclassify (largest) == FP_NORMAL);
  CHECK (isfinite (largest) && !isinf (largest) && !isnan (zero));
  CHECK (signbit (negative) && !signbit (zero) && !signbit (largest));
}

static void
check_complex (void)
{
  CHECK (cabs (3 + 4 * I) == 5 && cabsf (-5 - 12 * I) == 13);
  CHECK (cabs (csqrt (-4) - 2 * I) < 1e-6);
  CHECK (cabsf (cexpf (M_PI_2 * I) - I) < 1e-6);
  CHECK (cabs (cpow (1 + I, 4) + 4) < 1e-5);
  CHECK (cabs (casin (csin (0.5 + I)) - (0.5 + I)) < 1e-5);
}

int
main (void)
{
  check_errors ();
  check_exponents ();
  check_parts ();
  check_classes ();
  check_complex ();
  return 0;
}
