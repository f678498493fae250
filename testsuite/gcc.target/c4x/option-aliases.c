/* -fargument-noalias lets a load pass a store through another argument.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-additional-options "-fargument-noalias -fdump-tree-optimized" } */

int
separate (int *p, int *q, int i)
{
  p[i] = 17;
  q[i + 1] = 2;
  return p[i];
}

/* This then needs no second loop for arrays that overlap.  */
void
scale (float *to, const float *from, float factor, int n)
{
  for (int i = 0; i < n; i++)
    to[i] = from[i] * factor;
}

/* { dg-final { scan-assembler-times {\trpt} 1 } } */
/* { dg-final { scan-assembler {\|\|} } } */
/* { dg-final { scan-tree-dump "return 17;" "optimized" } } */
