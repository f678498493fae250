/* Under -mno-aliases an argument may still lead to a named variable.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-mno-aliases" } */

#include "check.h"

static int named;

static OPAQUE int
through_both (int *p, int *q)
{
  named = 1;
  *q = 5;
  *p = 2;
  return named + *q;
}

static OPAQUE int
through_either (int *p, int *q, int which)
{
  int *chosen = which ? p : q;
  *p = *q = 1;
  *chosen = 3;
  return *p + 10 * *q;
}

int
main (void)
{
  int x, y;
  CHECK (through_both (&named, &x) == 7);
  CHECK (through_either (&x, &y, 1) == 13 && through_either (&x, &y, 0) == 31);
  return 0;
}
