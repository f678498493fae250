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

static int
increments_are_rounded (void)
{
  float large = 0x1p26f * one, up = large, down[2] = { 3, 0 }, *p = down;
  if ((*p++)-- != 3 || --down[0] != 1 || p != down + 1)
    return 0;
  up++;
  return up == large && ++up == large;
}

static int
parts_are_rounded (void)
{
  _Complex float z = __builtin_complex (one, one);
  z += __builtin_complex (tiny, tiny);
  return z == __builtin_complex (1.0f, 1.0f);
}

int
main (void)
{
  float initialized = one + tiny, assigned, converted = odd;
  assigned = one;
  assigned += tiny;
  return !(initialized == 1 && assigned == 1 && (float) (one + tiny) == 1
	   && sum () == 1 && is_one (one + tiny) && ((int) converted & 1) == 0
	   && increments_are_rounded () && parts_are_rounded ());
}
