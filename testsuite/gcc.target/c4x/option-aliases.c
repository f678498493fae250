/* -mno-aliases lets a load pass a store through another argument.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-additional-options "-mno-aliases -fdump-tree-optimized" } */

int
separate (int *p, int *q, int i)
{
  p[i] = 17;
  q[i + 1] = 2;
  return p[i];
}

/* { dg-final { scan-tree-dump "return 17;" "optimized" } } */
