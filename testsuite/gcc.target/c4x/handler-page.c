/* A paranoid handler sets DP, and LDPK keeps away from the push.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c4x_family } } */
/* { dg-additional-options "-msmall -mparanoid" } */

volatile int flag;

void
c_int03 (void)
{
  flag = 1;
}

/* { dg-final { scan-assembler {push\tdp\n\tnop\n\tldpk} } } */
/* { dg-final { scan-assembler {pop\tdp\n\tpop\tst\n\treti} } } */
