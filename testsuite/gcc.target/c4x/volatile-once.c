/* A volatile word is read once, and by an instruction of its own.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c3x_family } } */

/* After a store, a C3x may read an operand of a three-operand instruction
   twice.  A conditional load reads whatever its condition.  */

int
sum (volatile int *fifo, int *p, int wanted)
{
  p[1] = 0;
  int first = *fifo + *p;
  return wanted ? *fifo : first;
}

/* { dg-final { scan-assembler-times {\*ar2} 2 } } */
/* { dg-final { scan-assembler-times {\tldiu?\t\*ar2,} 2 } } */
