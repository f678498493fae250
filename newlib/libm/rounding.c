/* Rounding to integers.  There is one mode: to nearest, with ties to even.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

/* From here on every long double is an integer.  */
#define INTEGRAL 0x1p31f

static long double
round_down (long double x)
{
  return magnitude (x) < INTEGRAL ? floor_to_int (x) : x;
}

static long double
round_up (long double x)
{
  long double below = round_down (x);
  return below < x ? below + 1 : below;
}

static long double
round_toward_zero (long double x)
{
  return magnitude (x) < INTEGRAL ? (int) x : x;
}

static inline long double
round_to_nearest (long double x, bool ties_away)
{
  long double size = magnitude (x);
  if (size >= INTEGRAL)
    return x;

  int whole = floor_to_int (size);
  long double result = whole, fraction = size - result;
  if (fraction > 0.5f || (fraction == 0.5f && (ties_away || whole & 1)))
    result += 1;
  return negate_if (x < 0, result);
}

static long double
round_ties_away (long double x)
{
  return round_to_nearest (x, true);
}

static long double
round_ties_even (long double x)
{
  return round_to_nearest (x, false);
}

EXPORT_BOUNDED_UNARY (floor, round_down);
EXPORT_BOUNDED_UNARY (ceil, round_up);
EXPORT_BOUNDED_UNARY (trunc, round_toward_zero);
EXPORT_BOUNDED_UNARY (round, round_ties_away);
EXPORT_BOUNDED_UNARY (rint, round_ties_even);
SYNONYM (nearbyint, rint);
SYNONYM (nearbyintf, rint);
EXPORT_LONG (nearbyint, round_ties_even);

/* X, if it fits a signed type whose values lie below LIMIT.  */

static long double
check_fits (long double x, float limit)
{
  return x >= -limit && x < limit ? x : __c4x_domain_error ();
}

#define ROUND_TO_LONG(x) check_fits (round_ties_away (x), 0x1p31f)
#define RINT_TO_LONG(x) check_fits (round_ties_even (x), 0x1p31f)
#define ROUND_TO_LONG_LONG(x) check_fits (round_ties_away (x), 0x1p63f)
#define RINT_TO_LONG_LONG(x) check_fits (round_ties_even (x), 0x1p63f)

EXPORT_INTEGER (long, lround, ROUND_TO_LONG);
EXPORT_INTEGER (long, lrint, RINT_TO_LONG);
EXPORT_INTEGER (long long, llround, ROUND_TO_LONG_LONG);
EXPORT_INTEGER (long long, llrint, RINT_TO_LONG_LONG);

OVERRIDABLE long double
modfl (long double x, long double *whole)
{
  *whole = round_toward_zero (x);
  return x - *whole;
}

OVERRIDABLE double
modf (double x, double *whole)
{
  long double exact = round_toward_zero (x);
  *whole = exact;
  return x - exact;
}

SYNONYM (modff, modf);
