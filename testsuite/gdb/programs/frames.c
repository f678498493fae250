/* Functions with every kind of frame, called in a chain.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdlib.h>

#define KEPT __attribute__ ((noipa))

volatile int sink;

int assembly (void);

KEPT int
leaf (int n)
{
  return n + sink;
}

KEPT int
stacked (int a, long long b, int c)
{
  return leaf (a) + b + c;
}

KEPT int
chooses (int n)
{
  switch (n)
    {
    case 0:
      return leaf (5) + 1;
    case 1:
      return stacked (1, 2, 3) + 2;
    case 2:
      return leaf (7) * 3;
    case 3:
      return leaf (8) - 4;
    case 4:
      return leaf (9) ^ 5;
    case 5:
      return leaf (2) | 6;
    default:
      abort ();
    }
}

KEPT int
grows (int n)
{
  volatile int *space = n ? __builtin_alloca (n) : &sink;
  *space = n;
  return chooses (1) + *space;
}

KEPT int
recurses (int depth)
{
  float kept = depth;
  return (depth ? recurses (depth - 1) : grows (5)) * kept + 1;
}

KEPT int
callback (void)
{
  return recurses (1) + 1;
}

__attribute__ ((interrupt)) void
handler (void)
{
}

int
main (void)
{
  return assembly () < 0;
}
