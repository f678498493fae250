/* Division of long doubles.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "float-parts.h"

long double __divhf3 (long double, long double);

/* Return A / B, rounded to the nearest.  Division by zero saturates.  */

long double
__divhf3 (long double a, long double b)
{
  struct float_parts n = split_float (a), d = split_float (b);
  struct float_parts q = { .exponent = n.exponent - d.exponent,
			   .negative = n.negative != d.negative };
  if (n.magnitude == 0)
    return 0;
  if (d.magnitude == 0)
    return join_float (
	(struct float_parts){ TOP_BIT, MAX_EXPONENT + 2, n.negative });

  /* Scale the dividend so that the quotient fills a word.  */
  unsigned long long dividend = (unsigned long long) n.magnitude << WORD_BITS;
  if (n.magnitude >= d.magnitude)
    dividend >>= 1;
  else
    q.exponent--;

  q.magnitude = dividend / d.magnitude;
  unsigned int remainder = dividend - q.magnitude * d.magnitude;
  return join_float (remainder > d.magnitude / 2 ? round_up (q, 1) : q);
}
