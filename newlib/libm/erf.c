/* The error function and its complement.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

/* erf X = X * P (X * X) for X up to 1 / 2, within 2**-34.  */
static const long double erf_coefficients[]
    = { -0.000769574499373L, 0.00520048936596L, -0.0268631596409L,
	0.112837741646L,     -0.376126385294L,	1.12837916706L };

/* erfc X = exp (-X * X) * T * P (T - 1 / 2) with T = 2 / (2 + X), for X from
   1 / 2 to 9.5, within 2**-28.6.  */
static const long double erfc_coefficients[]
    = { -0.0276568861154L, -0.0696323270386L, 0.0565802294295L,
	0.0977313970216L,  -0.103849486477L,  -0.172048223147L,
	0.145773179596L,   0.558943773154L,   0.687160657486L,
	0.510791353416L };

/* From here on erfc is lost beside 1, and then underflows.  */
#define NEGLIGIBLE 5
#define UNDERFLOW 9.5f

static long double
small_erf (long double x)
{
  long double slope = POLYNOMIAL (product (x, x), erf_coefficients);

  /* Keep the small terms of the product from underflowing.  */
  if (magnitude (x) < 0x1p-64f)
    return __c4x_scale (product (__c4x_scale (x, 64), slope), -64);
  return product (x, slope);
}

static long double
large_erfc (long double x)
{
  if (x > UNDERFLOW)
    x = UNDERFLOW;

  long double head = head16 (x);
  struct sum square = long_product (x, (struct sum){ head, x - head });
  int power;
  long double decay = 1 + __c4x_exp_parts (-square.high, -square.low, &power);

  long double t = quotient (2, 2 + x);
  long double factor = product (t, POLYNOMIAL (t - 0.5f, erfc_coefficients));
  return __c4x_scale (product (decay, factor), power);
}

static long double
error_function (long double x)
{
  long double size = magnitude (x);
  if (size < 0.5f)
    return small_erf (x);
  return negate_if (x<0, size> NEGLIGIBLE ? 1 : 1 - large_erfc (size));
}

static long double
complement (long double x)
{
  return x < 0.5f ? 1 - error_function (x) : large_erfc (x);
}

EXPORT_BOUNDED_UNARY (erf, error_function);
EXPORT_BOUNDED_UNARY (erfc, complement);
