/* Exact conversion between binary and decimal.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "decimal.h"

/* Every number in range has its point within this many places.  */
#define POINT_LIMIT 40
#define OUT_OF_RANGE_EXPONENT 200

/* Multiply the fraction NUMERATOR / DENOMINATOR by 5**FIVES * 2**TWOS.  */

static void
scale_fraction (struct bignum *numerator, struct bignum *denominator,
		int fives, int twos)
{
  __c4x_bignum_scale (numerator, fives, twos);
  __c4x_bignum_scale (denominator, -fives, -twos);
}

static void
round_up (struct decimal *decimal)
{
  while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '9')
    decimal->count--;

  if (decimal->count > 0)
    decimal->digits[decimal->count - 1]++;
  else
    {
      decimal->digits[decimal->count++] = '1';
      decimal->point++;
    }
}

void
__c4x_to_decimal (struct decimal *decimal, const struct real *real,
		  int precision, bool fixed)
{
  decimal->count = 0;
  decimal->point = 1;
  if (real->mantissa == 0)
    return;

  /* 1233 / 4096 is close enough to log10 (2) that POINT is right or one too
     small.  Bring the fraction to between 0.1 and 1.  */
  int point = (real->exponent * 1233 >> 12) + 1;
  struct bignum rest, unit;
  __c4x_bignum_set (&rest, real->mantissa);
  __c4x_bignum_set (&unit, 1);
  scale_fraction (&rest, &unit, -point, real->exponent - 31 - point);
  if (__c4x_bignum_compare (&rest, &unit) >= 0)
    {
      __c4x_bignum_append_digit (&unit, 0);
      point++;
    }

  if (precision > DECIMAL_MAX_DIGITS + POINT_LIMIT)
    precision = DECIMAL_MAX_DIGITS + POINT_LIMIT;
  int wanted = fixed ? precision + point : precision;
  if (wanted < 0)
    return;

  int count = 0;
  unsigned digit = 0;
  for (; count < wanted && rest.length > 0; count++)
    {
      __c4x_bignum_append_digit (&rest, 0);
      digit = __c4x_bignum_divide (&rest, &unit);
      decimal->digits[count] = '0' + digit;
    }
  decimal->point = point;
  decimal->count = count;

  __c4x_bignum_scale (&rest, 0, 1);
  int beyond_half = __c4x_bignum_compare (&rest, &unit);
  if (beyond_half > 0 || (beyond_half == 0 && digit & 1))
    round_up (decimal);

  while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '0')
    decimal->count--;
}

/* Fill REAL with the bits of REST / UNIT, which lies between 0.5 and 2, and
   lower its exponent by one for each.  */

static void
divide_bignums (struct real *real, struct bignum *rest,
		const struct bignum *unit)
{
  for (real->mantissa = 0; real->mantissa < REAL_HALF; real->exponent--)
    {
      real->mantissa = 2 * real->mantissa + __c4x_bignum_divide (rest, unit);
      __c4x_bignum_scale (rest, 0, 1);
    }
  real->rest = __c4x_bignum_divide (rest, unit) ? REAL_HALF : 0;
  real->rest |= rest->length > 0;
}

/* The same, far faster, for the numbers that people write.  */

static void
divide_words (struct real *real, unsigned rest, unsigned unit)
{
  unsigned mantissa = 0;
  int steps = rest < unit ? 33 : 32;
  for (int i = steps; i > 0; i--)
    {
      bool fits = rest >= unit;
      mantissa = 2 * mantissa + fits;
      rest = 2 * (fits ? rest - unit : rest);
    }
  real->mantissa = mantissa;
  real->exponent -= steps;
  real->rest = (rest >= unit ? REAL_HALF : 0) | (rest != 0 && rest != unit);
}

void
__c4x_from_decimal (struct real *real, struct bignum *number, int count,
		    int power)
{
  int point = count + power;
  if (count == 0 || point > POINT_LIMIT || point < -POINT_LIMIT)
    {
      real->mantissa = count ? REAL_HALF : 0;
      real->rest = 0;
      real->exponent
	  = point > 0 ? OUT_OF_RANGE_EXPONENT : -OUT_OF_RANGE_EXPONENT;
      return;
    }

  /* Bring the fraction to between 0.5 and 2, then divide a bit at a time.  */
  struct bignum unit;
  __c4x_bignum_set (&unit, 1);
  scale_fraction (number, &unit, power, 0);
  int excess = __c4x_bignum_bits (number) - __c4x_bignum_bits (&unit);
  scale_fraction (number, &unit, 0, -excess);

  real->exponent = power + excess + 32;
  if (number->length == 1)
    divide_words (real, number->limbs[0], unit.limbs[0]);
  else
    divide_bignums (real, number, &unit);
}
