/* fma: a product and a sum, rounded once.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"
#include "real.h"

#define TOP_BIT (1ULL << 63)

/* The magnitude is BITS * 2**(EXPONENT - 63).  */
struct term
{
  bool negative;
  int exponent;
  unsigned long long bits;
};

static void
normalise (struct term *term)
{
  int shift = __builtin_clzll (term->bits);
  term->bits <<= shift;
  term->exponent -= shift;
}

/* Shift right, keeping a trace of lost bits in the last place.  */

static unsigned long long
shift_right (unsigned long long bits, int count)
{
  if (count >= 64)
    return 1;
  unsigned long long kept = bits >> count;
  return kept | (kept << count != bits);
}

/* Add SMALL, whose magnitude is no greater, to LARGE.  */

static void
accumulate (struct term *large, const struct term *small)
{
  int distance = large->exponent - small->exponent;

  if (large->negative == small->negative)
    {
      unsigned long long addend = shift_right (small->bits, distance);
      large->bits += addend;
      if (large->bits < addend)
	{
	  large->bits = TOP_BIT | shift_right (large->bits, 1);
	  large->exponent++;
	}
    }
  else if (distance == 1 && large->bits <= small->bits)
    {
      /* Much may cancel, so lose nothing: the difference fits SMALL's scale.  */
      large->bits = 2 * large->bits - small->bits;
      large->exponent--;
    }
  else
    large->bits -= shift_right (small->bits, distance);
}

static long double
fused (long double x, long double y, long double z,
       enum real_precision precision)
{
  if (x == 0 || y == 0)
    return z;

  struct real a, b, c;
  __c4x_real_split (&a, x);
  __c4x_real_split (&b, y);
  __c4x_real_split (&c, z);

  struct term total = { a.negative != b.negative, a.exponent + b.exponent + 1,
			(unsigned long long) a.mantissa * b.mantissa };
  normalise (&total);

  if (z != 0)
    {
      struct term other
	  = { c.negative, c.exponent, (unsigned long long) c.mantissa << 32 };
      if (other.exponent > total.exponent
	  || (other.exponent == total.exponent && other.bits > total.bits))
	{
	  accumulate (&other, &total);
	  total = other;
	}
      else
	accumulate (&total, &other);
      if (total.bits == 0)
	return 0;
      normalise (&total);
    }

  struct real result
      = { total.negative, total.exponent, total.bits >> 32, total.bits };
  bool out_of_range = false;
  long double value = __c4x_real_join (&result, precision, &out_of_range);
  if (out_of_range)
    errno = ERANGE;
  return value;
}

OVERRIDABLE long double
fmal (long double x, long double y, long double z)
{
  return fused (x, y, z, EXTENDED_BITS);
}

OVERRIDABLE double
fma (double x, double y, double z)
{
  return fused (x, y, z, SINGLE_BITS);
}

SYNONYM (fmaf, fma);
