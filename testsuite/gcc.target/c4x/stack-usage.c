/* -fstack-usage counts every word that a function pushes.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-additional-options "-fstack-usage -mregparm" } */

/* Two return addresses, AR3 and the locals.  */
int
divide (int a, int b)
{
  volatile int locals[10];
  locals[9] = a / b;
  return locals[9];
}

/* { dg-final { scan-stack-usage "divide\t13\tstatic" } } */
/* { dg-final { cleanup-stack-usage } } */
