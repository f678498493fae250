/* Large frames, alloca, variable arguments and nested functions.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

#include <stdarg.h>

struct triple
{
  int a, b, c;
};

static OPAQUE int
ends (const int *words, int count)
{
  return words[0] + words[count - 1];
}

#define FRAME_OF(WORDS)                                                       \
  static OPAQUE int frame_##WORDS (int x, long long stacked)                  \
  {                                                                           \
    int words[WORDS];                                                         \
    volatile long double last = x;                                            \
    words[0] = x;                                                             \
    words[WORDS - 1] = stacked;                                               \
    return ends (words, WORDS) + (int) last + x;                              \
  }

FRAME_OF (254)
FRAME_OF (32763)
FRAME_OF (32768)
FRAME_OF (200000)

static OPAQUE int
dynamic (int n)
{
  int sum = 0;
  for (int i = 2; i <= n; i++)
    {
      int array[i];
      int *aligned = __builtin_alloca_with_align (2, 16 * 32);
      CHECK (((unsigned) aligned & 15) == 0);
      array[0] = aligned[0] = 1;
      array[i - 1] = aligned[1] = i;
      sum += ends (array, i) + ends (aligned, 2);
    }
  return sum;
}

static OPAQUE void
variadic (float first, int second, ...)
{
  va_list list, copy;
  va_start (list, second);
  CHECK (first == 0.5 && second == 2 && va_arg (list, double) == 3.5);
  va_copy (copy, list);
  CHECK (va_arg (list, long long) == 0x400000005);
  CHECK (va_arg (list, long double) == 1 + 0x1p-30L);
  CHECK (va_arg (list, struct triple).c == 9 && va_arg (list, int) == 10);
  CHECK (va_arg (copy, long long) == 0x400000005);
  va_end (copy);
  va_end (list);
}

static OPAQUE struct triple
apply (struct triple (*function) (int, float), int x)
{
  return function (x, 2);
}

#ifndef __CPPCHECK__
/* The static chain, the result's address and the arguments are all live.  */
static OPAQUE int
nested (int base)
{
  struct triple inner (int x, float y)
  {
    return (struct triple){ base, x, y };
  }
  struct triple result = apply (inner, 7);
  return result.a + result.b + result.c;
}
#endif

static OPAQUE float
mixed (int a, int b, double c, int d, double e)
{
  return a + 10 * b + 100 * c + 1000 * d + 10000 * e;
}

int
main (void)
{
  CHECK (frame_254 (1, 2) == 5 && frame_32763 (2, 3) == 9);
  CHECK (frame_32768 (3, 4) == 13 && frame_200000 (4, 5) == 17);
  CHECK (dynamic (4) == 24);
  variadic (0.5, 2, 3.5f, 0x400000005, 1 + 0x1p-30L,
	    (struct triple){ 7, 8, 9 }, 10);
  CHECK (nested (100) == 109);

  float (*volatile without_prototype) () = mixed;
  CHECK (without_prototype (1, 2, 3.0f, 4, 5.0) == 54321);
  return 0;
}

/* { dg-final { runs-with --storm=handler,7 } } */

interrupt void
handler (void)
{
  volatile int words[40000];
  words[0] = words[1] = words[2] = words[39999] = -1;
  CHECK (words[0] == words[39999]);
}
