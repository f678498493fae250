/* The engine of the scanf and wscanf families.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "scan.h"
#include "conversion.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum outcome
{
  MATCHED,
  MISMATCHED,
  EXHAUSTED
};

struct scan_spec
{
  void *destination; /* Null if the assignment is suppressed.  */
  size_t width; /* Zero if not given.  */
  bool two_words;
  char conversion;

  /* What lies between the brackets of a scan set, less any '^'.  A table of
     all characters would need 2**32 entries.  */
  const char *set, *set_end;
  bool set_negated;
};

static bool
in_set (const struct scan_spec *spec, unsigned char c)
{
  const unsigned char *end = (const unsigned char *) spec->set_end;

  for (const unsigned char *p = (const unsigned char *) spec->set; p < end;
       p++)
    if (end - p > 2 && p[1] == '-' && p[0] <= p[2])
      {
	if (c >= p[0] && c <= p[2])
	  return true;
	p += 2;
      }
    else if (c == *p)
      return true;
  return false;
}

static bool
belongs (const struct scan_spec *spec, char c)
{
  if (spec->conversion == 's')
    return !isspace ((int) c);
  return spec->conversion == 'c' || in_set (spec, c) != spec->set_negated;
}

static bool
scan_characters (struct input *input, const struct scan_spec *spec)
{
  char *destination = spec->destination;
  size_t start = input->count;

  for (; input_ready (input) && belongs (spec, *input->next);
       input_advance (input))
    if (destination)
      *destination++ = *input->next;

  if (spec->conversion == 'c')
    return input->count == input->limit;
  if (input->count == start)
    return false;
  if (destination)
    *destination = 0;
  return true;
}

/* Whether all that the field took makes a number.  */

static bool
whole_number (const struct input *input, size_t start)
{
  return input->count != start && input->accepted == input->count;
}

static bool
scan_integer (struct input *input, const struct scan_spec *spec, unsigned base)
{
  size_t start = input->count;
  struct parsed_integer number;
  __c4x_parse_integer (input, base, &number);
  if (!whole_number (input, start))
    return false;

  if (spec->destination)
    store_integer (spec->destination, spec->two_words,
		   number.negative ? -number.magnitude : number.magnitude);
  return true;
}

static bool
scan_real (struct input *input, const struct scan_spec *spec)
{
  size_t start = input->count;
  long double value = __c4x_parse_real (input, spec->two_words ? EXTENDED_BITS
							       : SINGLE_BITS);
  if (!whole_number (input, start))
    return false;

  if (spec->destination && spec->two_words)
    *(long double *) spec->destination = value;
  else if (spec->destination)
    *(float *) spec->destination = value;
  return true;
}

static bool
scan_field (struct input *input, const struct scan_spec *spec)
{
  switch (spec->conversion)
    {
    case 'c':
    case 's':
    case '[':
      return scan_characters (input, spec);
    case 'i':
      return scan_integer (input, spec, 0);
    case 'o':
      return scan_integer (input, spec, 8);
    case 'd':
    case 'u':
      return scan_integer (input, spec, 10);
    case 'x':
    case 'X':
    case 'p':
      return scan_integer (input, spec, 16);
    default:
      return real_conversion (spec->conversion) && scan_real (input, spec);
    }
}

static enum outcome
convert (struct input *input, const struct scan_spec *spec)
{
  if (spec->conversion != 'c' && spec->conversion != '[')
    __c4x_input_skip_space (input);
  if (!input_ready (input))
    return EXHAUSTED;

  size_t width = spec->width ? spec->width : spec->conversion == 'c';
  if (width)
    input->limit = input->count + width;
  bool matched = scan_field (input, spec);
  input->limit = SIZE_MAX;
  return matched ? MATCHED : MISMATCHED;
}

static enum outcome
match (struct input *input, char c)
{
  if (!input_ready (input))
    return EXHAUSTED;
  if (*input->next != c)
    return MISMATCHED;
  input_advance (input);
  return MATCHED;
}

/* Read the specification at FORMAT, and return its end, or null if the format
   ends first.  */

static const char *
parse_spec (struct scan_spec *spec, const char *format, va_list *args)
{
  bool suppressed = *format == '*';
  format += suppressed;

  for (spec->width = 0; isdigit ((int) *format); format++)
    spec->width = spec->width * 10 + (*format - '0');
  spec->two_words = parse_size (&format);
  spec->conversion = *format++;
  if (!spec->conversion)
    return NULL;
  spec->destination = suppressed ? NULL : va_arg (*args, void *);
  if (spec->conversion != '[')
    return format;

  spec->set_negated = *format == '^';
  spec->set = format + spec->set_negated;
  spec->set_end = *spec->set ? strchr (spec->set + 1, ']') : NULL;
  return spec->set_end ? spec->set_end + 1 : NULL;
}

int
__c4x_scan (struct input *input, const char *format, va_list args)
{
  va_list rest;
  va_copy (rest, args);
  int assigned = 0;
  enum outcome outcome = MATCHED;
  struct scan_spec spec;

  while (outcome == MATCHED && *format)
    {
      char c = *format++;
      if (isspace ((int) c))
	__c4x_input_skip_space (input);
      else if (c != '%')
	outcome = match (input, c);
      else if (*format == '%')
	{
	  __c4x_input_skip_space (input);
	  outcome = match (input, *format++);
	}
      else if (!(format = parse_spec (&spec, format, &rest)))
	outcome = MISMATCHED;
      else if (spec.conversion != 'n')
	{
	  outcome = convert (input, &spec);
	  assigned += outcome == MATCHED && spec.destination;
	}
      else if (spec.destination)
	store_integer (spec.destination, spec.two_words, input->count);
    }

  va_end (rest);
  return outcome == EXHAUSTED && assigned == 0 ? EOF : assigned;
}
