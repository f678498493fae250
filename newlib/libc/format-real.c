/* The printf family's conversions of floats, all exactly rounded.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "decimal.h"
#include "format.h"

#include <limits.h>

#define DEFAULT_PRECISION 6

/* A letter, a sign and three digits.  */
#define EXPONENT_CHARS 5

/* A number to write: WHOLE digits, a point and PLACES more digits, taken from
   the decimal's digits from index FIRST on, then any exponent.  */
struct layout
{
  int first;
  int whole;
  int places;
  char exponent[EXPONENT_CHARS];
  int exponent_length;
};

static void
set_exponent (struct layout *layout, const struct format_spec *spec,
	      char letter, int exponent, int least_digits)
{
  char *end = layout->exponent + EXPONENT_CHARS;
  char *start = __c4x_format_digits (end, __builtin_abs (exponent), 10, spec);
  while (end - start < least_digits)
    *--start = '0';
  *--start = exponent < 0 ? '-' : '+';
  *--start = format_letter (spec, letter);
  layout->exponent_length = end - start;
}

/* Write COUNT digits from index FIRST on; those that are not held are 0.  */

static void
write_digits (struct output *output, const struct decimal *decimal, int first,
	      int count)
{
  if (first < 0)
    {
      int zeros = -first < count ? -first : count;
      __c4x_format_repeat (output, '0', zeros);
      count -= zeros;
      first = 0;
    }
  if (first < decimal->count)
    {
      int held = decimal->count - first;
      if (held > count)
	held = count;
      __c4x_format_text (output, decimal->digits + first, held);
      count -= held;
    }
  __c4x_format_repeat (output, '0', count);
}

static void
lay_out_fixed (struct layout *layout, const struct decimal *decimal,
	       int places)
{
  layout->whole = decimal->point > 0 ? decimal->point : 1;
  layout->first = decimal->point - layout->whole;
  layout->places = places;
}

static void
lay_out_scientific (struct layout *layout, const struct decimal *decimal,
		    const struct format_spec *spec, int places)
{
  layout->places = places;
  set_exponent (layout, spec, 'e', decimal->point - 1, 2);
}

static void
lay_out_general (struct layout *layout, const struct decimal *decimal,
		 const struct format_spec *spec, int precision)
{
  int shown = spec->flags & FORMAT_ALTERNATE ? precision : decimal->count;

  if (decimal->point > precision || decimal->point < -3)
    lay_out_scientific (layout, decimal, spec, shown - 1);
  else
    lay_out_fixed (layout, decimal,
		   shown > decimal->point ? shown - decimal->point : 0);
}

static void
lay_out_hexadecimal (struct layout *layout, struct decimal *decimal,
		     const struct format_spec *spec, struct real *real)
{
  if (spec->precision >= 0 && spec->precision < 8)
    __c4x_real_round (real, 1 + 4 * spec->precision);

  decimal->digits[0] = real->mantissa ? '1' : '0';
  decimal->count = 1;
  for (unsigned fraction = real->mantissa << 1; fraction; fraction <<= 4)
    {
      decimal->digits[decimal->count++] = '0';
      __c4x_format_digits (decimal->digits + decimal->count, fraction >> 28,
			   16, spec);
    }

  layout->places = spec->precision < 0 ? decimal->count - 1 : spec->precision;
  set_exponent (layout, spec, 'p', real->exponent, 1);
}

static void
lay_out_decimal (struct layout *layout, struct decimal *decimal,
		 const struct format_spec *spec, const struct real *real)
{
  char style = spec->conversion | ('a' - 'A');
  int precision = spec->precision < 0 ? DEFAULT_PRECISION : spec->precision;
  /* So many digits overflow the count anyway; keep the sums below in range.  */
  if (precision > INT_MAX - 4)
    precision = INT_MAX - 4;

  int digits = precision + (style == 'e' || (style == 'g' && precision == 0));
  __c4x_to_decimal (decimal, real, digits, style == 'f');

  if (style == 'f')
    lay_out_fixed (layout, decimal, precision);
  else if (style == 'e')
    lay_out_scientific (layout, decimal, spec, precision);
  else
    lay_out_general (layout, decimal, spec, digits);
}

void
__c4x_format_real (struct output *output, const struct format_spec *spec,
		   long double value)
{
  struct real real;
  __c4x_real_split (&real, value);

  struct decimal decimal;
  struct layout layout = { .whole = 1 };
  bool hexadecimal = spec->conversion == 'a' || spec->conversion == 'A';
  if (hexadecimal)
    lay_out_hexadecimal (&layout, &decimal, spec, &real);
  else
    lay_out_decimal (&layout, &decimal, spec, &real);

  size_t point = layout.places > 0 || spec->flags & FORMAT_ALTERNATE;
  size_t padding = __c4x_format_begin (
      output, spec, format_sign (spec, real.negative), hexadecimal,
      point + layout.whole + layout.places + layout.exponent_length);

  write_digits (output, &decimal, layout.first, layout.whole);
  __c4x_format_text (output, ".", point);
  write_digits (output, &decimal, layout.first + layout.whole, layout.places);
  __c4x_format_text (output,
		     layout.exponent + EXPONENT_CHARS - layout.exponent_length,
		     layout.exponent_length);
  __c4x_format_repeat (output, ' ', padding);
}
