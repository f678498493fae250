/* Complex arithmetic and integer powers for one floating type.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* The includer defines REAL as the type, and MULTIPLY, DIVIDE and POWER as the
   names of its functions.  With no infinity or NaN there are no special
   cases.  */

#include "float-parts.h"

_Complex REAL MULTIPLY (REAL, REAL, REAL, REAL);
_Complex REAL DIVIDE (REAL, REAL, REAL, REAL);
REAL POWER (REAL, int);

/* Return (A + Bi) * (C + Di).  */

_Complex REAL
MULTIPLY (REAL a, REAL b, REAL c, REAL d)
{
  return __builtin_complex (a * c - b * d, a * d + b * c);
}

/* Return X * 2^N.  */

static REAL
scale (REAL x, int n)
{
  struct float_parts parts = split_float (x);
  parts.exponent += n;
  return parts.magnitude ? join_float (parts) : 0;
}

/* Bring the larger of *X and *Y near 1, scaling both by a power of two, and
   return the exponent that undoes this.  */

static inline int
normalize (REAL *x, REAL *y)
{
  int exponent = exponent_of (*x);
  if (exponent < exponent_of (*y))
    exponent = exponent_of (*y);
  *x = scale (*x, -exponent);
  *y = scale (*y, -exponent);
  return exponent;
}

/* Return (A + Bi) / (C + Di).  Scaling keeps the plain formula, which is exact
   for small integers, from overflowing.  */

_Complex REAL
DIVIDE (REAL a, REAL b, REAL c, REAL d)
{
  int exponent = normalize (&a, &b) - normalize (&c, &d);
  REAL norm = c * c + d * d;
  return __builtin_complex (scale ((a * c + b * d) / norm, exponent),
			    scale ((b * c - a * d) / norm, exponent));
}

/* Return X to the power N.  */

REAL
POWER (REAL x, int n)
{
  REAL result = 1;
  for (unsigned int bits = n < 0 ? -(unsigned int) n : (unsigned int) n; bits;
       bits >>= 1, x *= x)
    if (bits & 1)
      result *= x;
  return n < 0 ? 1 / result : result;
}
