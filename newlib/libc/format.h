/* The engine of the printf family.  A wide character is the same as a narrow
   one here, so it serves the wprintf family too.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_FORMAT_H
#define C4X_FORMAT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* Where text goes.  Embed this at the start of a larger structure.  */
struct output
{
  /* Take LENGTH characters, at least one, and return whether that worked.  */
  bool (*write) (struct output *output, const char *text, size_t length);
  size_t count;
  bool failed;
};

/* In the order of FORMAT_FLAGS.  */
#define FORMAT_FLAGS "-+ #0"
enum format_flag
{
  FORMAT_LEFT = 1,
  FORMAT_PLUS = 2,
  FORMAT_SPACE = 4,
  FORMAT_ALTERNATE = 8,
  FORMAT_ZEROS = 16
};

struct format_spec
{
  unsigned flags;
  size_t width;
  int precision; /* Negative if not given.  */
  bool two_words;
  char conversion;
};

/* Return the number of characters, or -1 if they could not all be written.  */
int __c4x_format (struct output *output, const char *format, va_list args);

void __c4x_format_text (struct output *output, const char *text,
			size_t length);
void __c4x_format_repeat (struct output *output, char c, size_t count);

/* Write what precedes a field's LENGTH characters: padding, SIGN unless it is
   null, and "0x" if HEXADECIMAL.  Return the number of spaces to follow.  */
size_t __c4x_format_begin (struct output *output,
			   const struct format_spec *spec, char sign,
			   bool hexadecimal, size_t length);

/* Write VALUE in BASE, 8, 10 or 16, so that it ends at END, with letters in
   the case of SPEC's conversion.  Return its start; zero has no digits.  */
char *__c4x_format_digits (char *end, unsigned value, unsigned base,
			   const struct format_spec *spec);

void __c4x_format_real (struct output *output, const struct format_spec *spec,
			long double value);

static inline char
format_sign (const struct format_spec *spec, bool negative)
{
  if (negative)
    return '-';
  if (spec->flags & FORMAT_PLUS)
    return '+';
  return spec->flags & FORMAT_SPACE ? ' ' : 0;
}

/* The lower-case LETTER, in the case of SPEC's conversion.  */

static inline char
format_letter (const struct format_spec *spec, char letter)
{
  return spec->conversion < 'a' ? letter - 'a' + 'A' : letter;
}

#endif
