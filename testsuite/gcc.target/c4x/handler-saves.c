/* A handler saves no more than it changes.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c4x_family } } */
/* { dg-additional-options "-mbig" } */

/* ST, one view of one register, and an address register.  */
interrupt void
count (void)
{
  ++*(volatile int *) 0x100;
}

/* { dg-final { scan-assembler-times {\tpush\t} 3 } } */
/* { dg-final { scan-assembler-not {pushf|dp} } } */
/* { dg-final { scan-assembler-times {\treti} 1 } } */
