/* Reading numbers, for the strtol, strtod and scanf families.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_PARSE_H
#define C4X_PARSE_H

#include "real.h"

#include <stddef.h>
#include <stdint.h>

/* Where text comes from.  Embed this at the start of a larger structure.  */
struct input
{
  const char *next;
  size_t available; /* At NEXT.  */
  size_t count; /* Of characters taken.  */
  size_t limit; /* The count at which the current field ends.  */
  size_t accepted; /* The count at the end of the longest valid number.  */

  /* Unless null: make more available, and return whether there is any.  */
  bool (*refill) (struct input *input);
};

/* The next character of the field, or 0 at its end.  */
char __c4x_input_peek (struct input *input);

void __c4x_input_skip_space (struct input *input);

/* Take the next character if it is LOWER, in either case.  */
bool __c4x_input_take (struct input *input, char lower);

/* Take any sign, and return whether it is a minus.  */
bool __c4x_input_take_sign (struct input *input);

/* Take a digit in BASE, and return its value, or else -1.  */
int __c4x_input_take_digit (struct input *input, unsigned base);

static inline bool
input_ready (struct input *input)
{
  return input->count != input->limit
	 && (input->available || (input->refill && input->refill (input)));
}

static inline void
input_advance (struct input *input)
{
  input->next++;
  input->available--;
  input->count++;
}

/* Begin to read a number from TEXT, whose terminator will stop it.  */

static inline void
input_begin_number (struct input *input, const char *text)
{
  *input = (struct input){ text, SIZE_MAX, 0, SIZE_MAX, 0, NULL };
  __c4x_input_skip_space (input);
}

struct parsed_integer
{
  unsigned long long magnitude;
  bool negative;
  bool overflow;
};

/* These take characters for as long as they could be the start of a number,
   and leave ACCEPTED alone if they find none.  */
void __c4x_parse_integer (struct input *input, unsigned base,
			  struct parsed_integer *result);
long double __c4x_parse_real (struct input *input,
			      enum real_precision precision);

#endif
