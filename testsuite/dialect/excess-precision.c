/* ISO C rounds at casts, assignments, arguments and returns.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

static volatile float one = 1, tiny = 0x1p-28f;
static volatile int odd = 0x1000001;

static inline float
sum (void)
{
  return one + tiny;
}

static inline int
is_one (float x)
{
  return x == 1;
}

int
main (void)
{
  float initialized = one + tiny, assigned, converted = odd;
  assigned = one;
  assigned += tiny;
  return !(initialized == 1 && assigned == 1 && (float) (one + tiny) == 1
	   && sum () == 1 && is_one (one + tiny)
	   && ((int) converted & 1) == 0);
}
