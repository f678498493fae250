/* Atomic operations on objects of each size.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdatomic.h>
#include "property.h"

struct triple
{
  int a, b, c;
};

static atomic_flag flag = ATOMIC_FLAG_INIT;
static _Atomic unsigned int word;
static _Atomic unsigned long long pair;
static _Atomic float real;
static _Atomic struct triple triple;

int
main (void)
{
  unsigned long long model = 0;
  for (int i = 0; i < ROUNDS / 10; i++)
    {
      unsigned long long x = random_two_words (), y = random_two_words ();
      CHECK (atomic_fetch_add (&pair, x) == model, model, x);
      CHECK (atomic_fetch_add (&word, x) == (unsigned int) model, model, x);
      model = (model + x) ^ y;
      CHECK ((pair ^= y) == model && (word ^= y) == (unsigned int) model, x,
	     y);

      x = model + 1;
      CHECK (!atomic_compare_exchange_strong (&pair, &x, y) && x == model, x,
	     y);
    }

  CHECK (!atomic_flag_test_and_set (&flag), 0, 0);
  CHECK (atomic_flag_test_and_set (&flag), 0, 0);
  CHECK ((real += 2.5f) == 2.5f && (real *= 2) == 5, 0, 0);

  triple = (struct triple){ 1, 2, 3 };
  struct triple old = atomic_exchange (&triple, ((struct triple){ 4, 5, 6 }));
  CHECK (old.c == 3, old.c, 0);
  CHECK (!atomic_compare_exchange_strong (&triple, &old, old) && old.a == 4,
	 old.a, 0);
  return 0;
}
