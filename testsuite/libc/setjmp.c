/* setjmp keeps to its buffer, and longjmp restores a caller's registers.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"

#include <setjmp.h>

static struct
{
  jmp_buf buffer;
  int guard;
} saved = { .guard = 12345 };

static void __attribute__ ((noipa)) clobber_and_jump (int value)
{
  __asm__ volatile("ldi 0,r4\n\tldi 0,r5\n\tldf 0.0,r6\n\tldf 0.0,r7\n"
		   "\tldi 0,ar4\n\tldi 0,ar5\n\tldi 0,ar6\n\tldi 0,ar7"
		   :
		   :
		   : "r4", "r5", "r6", "r7", "ar4", "ar5", "ar6", "ar7", "cc");
  longjmp (saved.buffer, value);
}

static int __attribute__ ((noipa)) round_trip (int value)
{
  switch (setjmp (saved.buffer))
    {
    case 0:
      clobber_and_jump (value);
      return -1;
    case 1:
      return 1;
    case 7:
      return 7;
    default:
      return -1;
    }
}

static volatile int seed = 3;

int
main (void)
{
  int a = seed, b = seed + 1, c = seed + 2, d = seed + 3, e = seed + 4;
  int f = seed + 5;
  float x = seed * 0.5f, y = seed * -0.25f;

  CHECK (round_trip (7) == 7 && round_trip (0) == 1);
  CHECK (a == 3 && b == 4 && c == 5 && d == 6 && e == 7 && f == 8);
  CHECK (x == 1.5f && y == -0.75f);
  CHECK (saved.guard == 12345);
  return 0;
}
