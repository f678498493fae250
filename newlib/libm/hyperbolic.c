/* The hyperbolic functions and their inverses.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

/* Below this the odd functions equal their argument.  */
#define TINY 0x1p-16f

/* Beyond this, exp (-X) is lost beside exp (X).  */
#define ONE_SIDED 12

/* Beyond this, 1 is lost beside X * X.  */
#define HUGE_ARGUMENT 0x1p16f

/* exp (X) / 2, which is in range a little longer than exp (X).  */

static long double
half_exp (long double x)
{
  int power;
  long double fraction = __c4x_exp_parts (x, 0, &power);
  return __c4x_scale (1 + fraction, power - 1);
}

static long double
sine (long double x)
{
  long double size = magnitude (x);
  if (size < TINY)
    return x;
  if (size > ONE_SIDED)
    return negate_if (x < 0, half_exp (size));

  long double t = __c4x_expm1 (size);
  return times (t + quotient (t, t + 1), x < 0 ? -0.5f : 0.5f);
}

static long double
cosine (long double x)
{
  long double size = magnitude (x), half = half_exp (size);
  return size > ONE_SIDED ? half : half + quotient (0.25f, half);
}

static long double
tangent (long double x)
{
  long double size = magnitude (x);
  if (size < TINY)
    return x;
  if (size > ONE_SIDED)
    return x < 0 ? -1 : 1;

  long double t = __c4x_expm1 (size + size);
  return negate_if (x < 0, quotient (t, t + 2));
}

static long double
inverse_sine (long double x)
{
  long double size = magnitude (x);
  if (size < TINY)
    return x;
  if (size > HUGE_ARGUMENT)
    return negate_if (x < 0, __c4x_log (size) + LN2);

  long double square = product (x, x);
  long double rise = quotient (square, 1 + __c4x_sqrt (1 + square));
  return negate_if (x < 0, __c4x_log1p (size + rise));
}

static long double
inverse_cosine (long double x)
{
  if (x < 1)
    return __c4x_domain_error ();
  if (x > HUGE_ARGUMENT)
    return __c4x_log (x) + LN2;

  long double t = x - 1;
  return __c4x_log1p (t + __c4x_sqrt (product (t, t + 2)));
}

static long double
inverse_tangent (long double x)
{
  long double size = magnitude (x);
  if (size < TINY)
    return x;
  if (size >= 1)
    return size == 1 ? __c4x_overflow (x < 0) : __c4x_domain_error ();
  return times (__c4x_log1p (quotient (size + size, one_plus (-size))),
		x < 0 ? -0.5f : 0.5f);
}

EXPORT_UNARY (sinh, sine);
EXPORT_UNARY (cosh, cosine);
EXPORT_BOUNDED_UNARY (tanh, tangent);
EXPORT_BOUNDED_UNARY (asinh, inverse_sine);
EXPORT_BOUNDED_UNARY (acosh, inverse_cosine);
EXPORT_UNARY (atanh, inverse_tangent);
