/* Reading floats, exactly rounded.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "decimal.h"
#include "parse.h"

#include <errno.h>

/* Far beyond the range, and beyond what any string in memory could offset.  */
#define EXPONENT_LIMIT 100000000

/* The digits read so far, times BASE**SCALE.  The first COUNT, from the first
   that is not zero, are in DECIMAL or BINARY; INEXACT stands for the rest.  */
struct significand
{
  unsigned base;
  int count;
  int scale;
  bool inexact;
  struct bignum decimal;
  unsigned long long binary;
};

static void
append_digit (struct significand *number, int digit)
{
  bool decimal = number->base == 10;

  if (number->count == (decimal ? DECIMAL_MAX_DIGITS : 16))
    {
      number->inexact |= digit != 0;
      number->scale++;
    }
  else if (number->count > 0 || digit > 0)
    {
      number->count++;
      if (decimal)
	__c4x_bignum_append_digit (&number->decimal, digit);
      else
	number->binary = number->binary << 4 | digit;
    }
}

/* Read digits with an optional point, and return whether there were any.  */

static bool
take_significand (struct input *input, struct significand *number)
{
  bool found = false, fraction = false;

  for (;;)
    {
      int digit = __c4x_input_take_digit (input, number->base);
      if (digit >= 0)
	{
	  found = true;
	  number->scale -= fraction;
	  append_digit (number, digit);
	}
      else if (!fraction && __c4x_input_take (input, '.'))
	fraction = true;
      else
	return found;
    }
}

static int
take_exponent (struct input *input, char letter)
{
  if (!__c4x_input_take (input, letter))
    return 0;

  bool negative = __c4x_input_take_sign (input);
  int exponent = 0;
  for (int digit; (digit = __c4x_input_take_digit (input, 10)) >= 0;)
    {
      input->accepted = input->count;
      if (exponent < EXPONENT_LIMIT)
	exponent = exponent * 10 + digit;
    }
  return negative ? -exponent : exponent;
}

static void
from_hexadecimal (struct real *real, const struct significand *number,
		  int exponent)
{
  if (number->count == 0)
    return;

  int shift = __builtin_clzll (number->binary);
  unsigned long long bits = number->binary << shift;
  real->mantissa = bits >> 32;
  real->rest = bits;
  real->exponent = exponent + 4 * number->scale + 63 - shift;
}

static void
take_finite (struct input *input, struct real *real)
{
  struct significand number = { .base = 10 };

  bool zero = __c4x_input_take (input, '0');
  if (zero)
    {
      input->accepted = input->count;
      if (__c4x_input_take (input, 'x'))
	{
	  number.base = 16;
	  zero = false;
	}
    }
  if (!take_significand (input, &number) && !zero)
    return;
  input->accepted = input->count;

  if (number.base == 16)
    from_hexadecimal (real, &number, take_exponent (input, 'p'));
  else
    __c4x_from_decimal (real, &number.decimal, number.count,
			number.scale + take_exponent (input, 'e'));
  real->rest |= number.inexact;
}

static bool
take_word (struct input *input, const char *word)
{
  for (; *word; word++)
    if (!__c4x_input_take (input, *word))
      return false;
  input->accepted = input->count;
  return true;
}

/* As C requires where they do not exist, an infinity is a number too large,
   and a NaN is no number at all.  */

long double
__c4x_parse_real (struct input *input, enum real_precision precision)
{
  struct real real = { .negative = __c4x_input_take_sign (input) };

  if (!__c4x_input_take (input, 'i'))
    take_finite (input, &real);
  else if (take_word (input, "nf"))
    {
      take_word (input, "inity");
      real.mantissa = REAL_HALF;
      real.exponent = EXPONENT_LIMIT;
    }

  bool out_of_range = false;
  long double value = __c4x_real_join (&real, precision, &out_of_range);
  if (out_of_range)
    errno = ERANGE;
  return value;
}
