/* Reading characters and integers.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "parse.h"

#include <limits.h>

char
__c4x_input_peek (struct input *input)
{
  return input_ready (input) ? *input->next : 0;
}

void
__c4x_input_skip_space (struct input *input)
{
  for (char c; (c = __c4x_input_peek (input)) == ' ' || (c >= 9 && c <= 13);)
    input_advance (input);
}

bool
__c4x_input_take (struct input *input, char lower)
{
  char c = __c4x_input_peek (input);
  if (c >= 'A' && c <= 'Z')
    c += 'a' - 'A';
  if (c != lower)
    return false;
  input_advance (input);
  return true;
}

bool
__c4x_input_take_sign (struct input *input)
{
  char c = __c4x_input_peek (input);
  if (c == '+' || c == '-')
    input_advance (input);
  return c == '-';
}

int
__c4x_input_take_digit (struct input *input, unsigned base)
{
  unsigned c = __c4x_input_peek (input);
  unsigned digit = c - '0';
  if (digit > 9)
    {
      unsigned letter = (c | ('a' - 'A')) - 'a';
      digit = letter < 26 ? letter + 10 : base;
    }
  if (digit >= base)
    return -1;
  input_advance (input);
  return digit;
}

/* Take any prefix that BASE allows, and return the base of the digits.  */

static unsigned
take_prefix (struct input *input, unsigned base)
{
  if ((base == 0 || base == 16) && __c4x_input_take (input, '0'))
    {
      input->accepted = input->count;
      if (__c4x_input_take (input, 'x'))
	return 16;
      return base ? base : 8;
    }
  return base ? base : 10;
}

/* Multiply *WORD by BASE and add CARRY, both small.  Return the carry out.
   The products fit the C3x's multiplier.  */

static inline unsigned
multiply_add (unsigned *word, unsigned base, unsigned carry)
{
  unsigned low = (*word & 0xffff) * (base & 0x3f) + carry;
  unsigned high = (*word >> 16) * (base & 0x3f) + (low >> 16);
  *word = high << 16 | (low & 0xffff);
  return high >> 16;
}

void
__c4x_parse_integer (struct input *input, unsigned base,
		     struct parsed_integer *result)
{
  result->negative = __c4x_input_take_sign (input);
  base = take_prefix (input, base);

  unsigned low = 0, high = 0, lost = 0;
  for (int digit; (digit = __c4x_input_take_digit (input, base)) >= 0;)
    {
      input->accepted = input->count;
      lost |= multiply_add (&high, base, multiply_add (&low, base, digit));
    }
  result->overflow = lost != 0;
  result->magnitude
      = lost ? ULLONG_MAX : (unsigned long long) high << 32 | low;
}
