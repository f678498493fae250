/* Remainders, which are exact.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"
#include "real.h"

/* Divide the magnitude of X by that of Y, leaving the remainder in X, not
   normalised and with Y's exponent.  X's exponent must be at least Y's.  Return
   the low bits of the quotient.  */

static unsigned
divide (struct real *x, const struct real *y)
{
  unsigned rest = x->mantissa, whole = 0;
  bool carry = false;

  for (int steps = x->exponent - y->exponent;; steps--)
    {
      if (carry || rest >= y->mantissa)
	{
	  rest -= y->mantissa;
	  whole++;
	}
      if (steps == 0)
	break;
      carry = rest >= REAL_HALF;
      rest <<= 1;
      whole <<= 1;
    }
  x->mantissa = rest;
  x->exponent = y->exponent;
  return whole;
}

/* Take one more Y from REST, the remainder of a quotient WHOLE, if that brings
   it nearer to zero.  Return whether it does.  */

static bool
round_quotient (struct real *rest, const struct real *y, unsigned whole)
{
  if (rest->exponent < y->exponent - 1)
    return false;

  /* If REST is a binade below Y, count in halves of Y's unit.  */
  bool halves = rest->exponent < y->exponent;
  if (halves && rest->mantissa <= y->mantissa)
    return false;
  unsigned other = (y->mantissa << halves) - rest->mantissa;
  if (other > rest->mantissa || (other == rest->mantissa && !(whole & 1)))
    return false;

  rest->mantissa = other;
  rest->negative = !rest->negative;
  return true;
}

/* If NEAREST is not null, round the quotient to nearest and store it there.  */

static long double
reduce (long double x, long double y, int *nearest)
{
  if (nearest)
    *nearest = 0;
  if (y == 0)
    return __c4x_domain_error ();
  if (x == 0)
    return 0;

  struct real rest, divisor;
  __c4x_real_split (&rest, x);
  __c4x_real_split (&divisor, y);
  unsigned whole
      = rest.exponent >= divisor.exponent ? divide (&rest, &divisor) : 0;

  if (nearest)
    {
      whole = (whole + round_quotient (&rest, &divisor, whole)) & 0x7fffffff;
      *nearest = (x < 0) != (y < 0) ? -whole : whole;
    }
  if (rest.mantissa == 0)
    return 0;

  int shift = __builtin_clz (rest.mantissa);
  rest.mantissa <<= shift;
  rest.exponent -= shift;

  bool underflow = false;
  long double result = __c4x_real_join (&rest, EXTENDED_BITS, &underflow);
  if (underflow)
    errno = ERANGE;
  return result;
}

static long double
truncated_remainder (long double x, long double y)
{
  return reduce (x, y, NULL);
}

static long double
nearest_remainder (long double x, long double y)
{
  int unused;
  return reduce (x, y, &unused);
}

EXPORT_BOUNDED_BINARY (fmod, truncated_remainder);
EXPORT_BOUNDED_BINARY (remainder, nearest_remainder);
EXPORT (remquo, reduce, (float), (double x, double y, int *whole),
	(x, y, whole));
