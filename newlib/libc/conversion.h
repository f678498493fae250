/* What the specifications of printf and scanf share.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_CONVERSION_H
#define C4X_CONVERSION_H

#include <stdbool.h>

/* Pass over the length modifier at *FORMAT, and return whether it names a type
   of two words.  All other types of one kind are the same here.  */

static inline bool
parse_size (const char **format)
{
  const char *next = *format;
  bool two_words = false;

  if (*next == 'h' || *next == 'l')
    {
      if (next[1] == *next)
	two_words = *next++ == 'l';
      next++;
    }
  else if (*next == 'z' || *next == 't')
    next++;
  else if (*next == 'L' || *next == 'j')
    {
      two_words = true;
      next++;
    }
  *format = next;
  return two_words;
}

static inline bool
real_conversion (char c)
{
  char lower = c | ('a' - 'A');
  return lower == 'a' || (lower >= 'e' && lower <= 'g');
}

static inline void
store_integer (void *destination, bool two_words, unsigned long long value)
{
  if (two_words)
    *(unsigned long long *) destination = value;
  else
    *(unsigned *) destination = value;
}

#endif
