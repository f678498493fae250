/* The built-in functions that a test cannot run to an end.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do assemble } */
/* { dg-additional-options "-save-temps" } */

int woken;

void
wait (void)
{
  while (!woken)
    __builtin_c4x_idle ();
  __builtin_c4x_trap (5);
  __builtin_trap ();
}

/* { dg-final { scan-assembler {\tidle\n} } } */
/* { dg-final { scan-assembler {\ttrapu\t5\n} } } */
/* { dg-final { scan-assembler {\tcall\t___c4x_unexpected_interrupt\n} } } */
