/* Cleared memory holds the same float at every optimization level.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

void abort (void);

struct one
{
  float x;
};

struct mixed
{
  int n;
  float x[3];
  long double y;
};

static const union
{
  int word;
  float x;
} punned;

int
main (void)
{
  struct one a;
  struct mixed b;
  __builtin_memset (&a, 0, sizeof a);
  __builtin_memset (&b, 0, sizeof b);
  struct mixed c = b;
  if (a.x != 1 || b.x[1] != 1 || c.x[2] != 1 || c.y != 1 || punned.x != 1)
    abort ();
  return 0;
}
