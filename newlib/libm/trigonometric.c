/* The sine, cosine and tangent of any argument.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

static const float sin_coefficients[] = { SIN_COEFFICIENTS };
static const float cos_coefficients[] = { COS_COEFFICIENTS };

/* The bits of 2 / pi, after two words for those before its point.  */
static const unsigned two_over_pi[]
    = { 0,	    0,		0xa2f9836e, 0x4e441529,
	0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041 };

/* The 32 bits of that table from bit FIRST on.  */

static unsigned
table_bits (unsigned first)
{
  const unsigned *word = &two_over_pi[first / 32];
  return word[0] << first % 32 | word[1] >> 1 >> (31 - first % 32);
}

/* Multiply X by 2 / pi, modulo 4, with 62 bits after the point.  Earlier bits
   of 2 / pi add only multiples of 4, and later ones too little to matter.  */

static long double
reduce_large (long double x, int *quadrant)
{
  /* X is (MANTISSA - 2**32 * NEGATIVE) * 2**(exponent - 31).  */
  unsigned mantissa = raw_mantissa (x) ^ 0x80000000;
  bool negative = x < 0;

  unsigned first = raw_exponent (x) - 31 - 2 + 64;
  unsigned high = table_bits (first), middle = table_bits (first + 32);
  unsigned low = table_bits (first + 64);

  unsigned long long turns = ((unsigned long long) (mantissa * high) << 32)
			     + (unsigned long long) mantissa * middle
			     + ((unsigned long long) mantissa * low >> 32);
  if (negative)
    turns -= (unsigned long long) middle << 32 | low;

  *quadrant = (turns + (1ULL << 61)) >> 62;
  return product ((long long) (turns << 2), PI * 0x1p-65L);
}

/* Return R and set *QUADRANT so that X is R + QUADRANT * pi / 2.  */

static inline long double
reduce (long double x, int *quadrant)
{
  if (magnitude (x) > (float) REDUCTION_LIMIT)
    return reduce_large (x, quadrant);

  *quadrant = floor_to_int (SHORT_PRODUCT (x, (float) TWO_OVER_PI) + 0.5f);
  float n = *quadrant;
  return x - SHORT_PRODUCT (n, (float) HALF_PI_HIGH)
	 - SHORT_PRODUCT (n, (float) HALF_PI_MIDDLE)
	 - SHORT_PRODUCT (n, (float) HALF_PI_LOW);
}

static inline long double
small_sine (long double r, long double square)
{
  return r
	 + product (product (r, square),
		    SHORT_POLYNOMIAL (square, sin_coefficients));
}

static inline long double
small_cosine (long double square)
{
  long double quartic
      = SHORT_PRODUCT (SHORT_PRODUCT (square, square),
		       SHORT_POLYNOMIAL (square, cos_coefficients));
  return 1 + (times (square, -0.5f) + quartic);
}

long double
__c4x_sin_reduced (long double r, int quadrant)
{
  long double square = product (r, r);
  return negate_if (quadrant & 2, quadrant & 1 ? small_cosine (square)
					       : small_sine (r, square));
}

static long double
shifted_sine (long double x, int shift)
{
  int quadrant;
  long double r = reduce (x, &quadrant);
  return __c4x_sin_reduced (r, quadrant + shift);
}

static long double
sine (long double x)
{
  return shifted_sine (x, 0);
}

static long double
cosine (long double x)
{
  return shifted_sine (x, 1);
}

static long double
tangent (long double x)
{
  if (magnitude (x) < 0x1p-16f)
    return x;

  int quadrant;
  long double r = reduce (x, &quadrant), square = product (r, r);
  long double s = small_sine (r, square), c = small_cosine (square);
  return quadrant & 1 ? -quotient (c, s) : quotient (s, c);
}

float
__c4x_sin_unusual (float x)
{
  return sine (x);
}

float
__c4x_cos_unusual (float x)
{
  return cosine (x);
}

float
__c4x_tan_unusual (float x)
{
  return tangent (x);
}

EXPORT_LONG (sin, sine);
EXPORT_LONG (cos, cosine);
EXPORT_LONG (tan, tangent);

OVERRIDABLE void
sincos (double x, double *s, double *c)
{
  *s = sin (x);
  *c = cos (x);
}

SYNONYM (sincosf, sincos);
