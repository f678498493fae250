/* The engine of the printf family, but for floats.  With SMALL_FORMAT, floats
   and long long values that need both words are written as a question mark.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "format.h"
#include "conversion.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#ifdef SMALL_FORMAT
typedef unsigned magnitude_type;
#else
typedef unsigned long long magnitude_type;
#endif

/* Those of the longest octal number.  */
#define MAX_DIGITS (sizeof (magnitude_type) * 11)

void
__c4x_format_text (struct output *output, const char *text, size_t length)
{
  if (length == 0 || output->failed)
    return;

  output->count += length;
  if (output->count > INT_MAX)
    errno = EOVERFLOW;
  else if (output->write (output, text, length))
    return;
  output->failed = true;
}

void
__c4x_format_repeat (struct output *output, char c, size_t count)
{
  char run[16];
  size_t length = count < sizeof run ? count : sizeof run;
  for (size_t i = 0; i < length; i++)
    run[i] = c;

  for (; count > 0 && !output->failed; count -= length)
    {
      if (length > count)
	length = count;
      __c4x_format_text (output, run, length);
    }
}

size_t
__c4x_format_begin (struct output *output, const struct format_spec *spec,
		    char sign, bool hexadecimal, size_t length)
{
  char prefix[3] = { sign };
  size_t prefix_length = sign != 0;
  if (hexadecimal)
    {
      prefix[prefix_length++] = '0';
      prefix[prefix_length++] = format_letter (spec, 'x');
    }

  length += prefix_length;
  size_t padding = spec->width > length ? spec->width - length : 0;

  if (!(spec->flags & (FORMAT_LEFT | FORMAT_ZEROS)))
    __c4x_format_repeat (output, ' ', padding);
  __c4x_format_text (output, prefix, prefix_length);
  if (spec->flags & FORMAT_LEFT)
    return padding;
  if (spec->flags & FORMAT_ZEROS)
    __c4x_format_repeat (output, '0', padding);
  return 0;
}

static inline char
digit_character (unsigned digit, const struct format_spec *spec)
{
  return digit + (digit < 10 ? '0' : format_letter (spec, 'a') - 10);
}

char *
__c4x_format_digits (char *end, unsigned value, unsigned base,
		     const struct format_spec *spec)
{
  if (base == 10)
    for (; value; value /= 10)
      *--end = '0' + value % 10;
  else
    for (; value; value >>= base == 8 ? 3 : 4)
      *--end = digit_character (value & (base - 1), spec);
  return end;
}

/* Long division is slow, so it takes off a group of digits at a time.  */

static char *
long_digits (char *end, magnitude_type value, unsigned base,
	     const struct format_spec *spec)
{
  unsigned group = base == 10 ? 1000000000 : base == 8 ? 1 << 27 : 1 << 28;

  while (value != (unsigned) value)
    {
      magnitude_type rest = value / group;
      char *start
	  = __c4x_format_digits (end, value - rest * group, base, spec);
      for (end -= base == 16 ? 7 : 9; start > end;)
	*--start = '0';
      value = rest;
    }
  return __c4x_format_digits (end, value, base, spec);
}

static void
format_string (struct output *output, struct format_spec *spec,
	       const char *text, size_t length)
{
  spec->flags &= ~FORMAT_ZEROS;
  size_t padding = __c4x_format_begin (output, spec, 0, false, length);
  __c4x_format_text (output, text, length);
  __c4x_format_repeat (output, ' ', padding);
}

static void
format_magnitude (struct output *output, struct format_spec *spec, char sign,
		  magnitude_type value)
{
  char conversion = spec->conversion;
  unsigned base = 10;
  if (conversion == 'o')
    base = 8;
  else if (conversion == 'x' || conversion == 'X' || conversion == 'p')
    base = 16;

  char buffer[MAX_DIGITS];
  const char *digits = long_digits (buffer + MAX_DIGITS, value, base, spec);
  int length = buffer + MAX_DIGITS - digits;

  int least = 1;
  if (spec->precision >= 0)
    {
      least = spec->precision;
      spec->flags &= ~FORMAT_ZEROS;
    }
  bool alternate = spec->flags & FORMAT_ALTERNATE;
  size_t zeros = least > length ? least - length : alternate && base == 8;
  bool prefixed = conversion == 'p' || (alternate && base == 16 && length);

  size_t padding
      = __c4x_format_begin (output, spec, sign, prefixed, zeros + length);
  __c4x_format_repeat (output, '0', zeros);
  __c4x_format_text (output, digits, length);
  __c4x_format_repeat (output, ' ', padding);
}

static void
format_integer (struct output *output, struct format_spec *spec, va_list *args)
{
  bool is_signed = spec->conversion == 'd' || spec->conversion == 'i';
  unsigned long long value;
  if (spec->two_words)
    value = va_arg (*args, unsigned long long);
  else if (is_signed)
    value = va_arg (*args, int);
  else
    value = va_arg (*args, unsigned);

  bool negative = is_signed && (long long) value < 0;
  if (negative)
    value = -value;

#ifdef SMALL_FORMAT
  if (value > UINT_MAX)
    {
      format_string (output, spec, "?", 1);
      return;
    }
#endif
  format_magnitude (output, spec, is_signed ? format_sign (spec, negative) : 0,
		    value);
}

static void
format_real (struct output *output, struct format_spec *spec, va_list *args)
{
  long double value
      = spec->two_words ? va_arg (*args, long double) : va_arg (*args, double);
#ifdef SMALL_FORMAT
  (void) value;
  format_string (output, spec, "?", 1);
#else
  __c4x_format_real (output, spec, value);
#endif
}

static void
convert (struct output *output, struct format_spec *spec, va_list *args)
{
  char c = spec->conversion, lower = c | ('a' - 'A');

  if (c == 'd' || c == 'i' || c == 'u' || lower == 'x' || c == 'o' || c == 'p')
    format_integer (output, spec, args);
  else if (c == 's')
    {
      const char *text = va_arg (*args, const char *);
      if (!text)
	text = "(null)";
      format_string (output, spec, text, strnlen (text, spec->precision));
    }
  else if (real_conversion (c))
    format_real (output, spec, args);
  else if (c == 'n')
    store_integer (va_arg (*args, void *), spec->two_words, output->count);
  else
    {
      /* Anything else, such as '%', stands for itself.  */
      if (c == 'c')
	c = va_arg (*args, int);
      format_string (output, spec, &c, 1);
    }
}

/* Read a width or a precision at *FORMAT.  One too large saturates.  */

static int
parse_count (const char **format, va_list *args)
{
  if (**format == '*')
    {
      ++*format;
      return va_arg (*args, int);
    }

  int count = 0;
  for (unsigned digit; (digit = **format - (unsigned) '0') < 10; ++*format)
    count = count < INT_MAX / 10 ? count * 10 + (int) digit : INT_MAX;
  return count;
}

/* Read the specification at FORMAT, and return its conversion's address.  */

static const char *
parse_spec (struct format_spec *spec, const char *format, va_list *args)
{
  static const char flags[] = FORMAT_FLAGS;

  spec->flags = 0;
  for (; *format > 0 && *format <= '0'; format++)
    {
      const char *flag = strchr (flags, *format);
      if (!flag)
	break;
      spec->flags |= 1 << (flag - flags);
    }

  int width = parse_count (&format, args);
  spec->width = width;
  if (width < 0)
    {
      spec->flags |= FORMAT_LEFT;
      spec->width = -spec->width;
    }

  spec->precision = -1;
  if (*format == '.')
    {
      format++;
      spec->precision = parse_count (&format, args);
    }

  spec->two_words = parse_size (&format);
  spec->conversion = *format;
  return format;
}

int
__c4x_format (struct output *output, const char *format, va_list args)
{
  va_list rest;
  va_copy (rest, args);
  output->count = 0;
  output->failed = false;

  for (;;)
    {
      const char *text = format;
      while (*format && *format != '%')
	format++;
      __c4x_format_text (output, text, format - text);
      if (!*format)
	break;

      struct format_spec spec;
      format = parse_spec (&spec, format + 1, &rest);
      if (!*format++)
	break;
      convert (output, &spec, &rest);
    }

  va_end (rest);
  return output->failed ? -1 : (int) output->count;
}
