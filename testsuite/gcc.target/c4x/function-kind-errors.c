/* What handlers and naked functions cannot have.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

/* clang-format off */
volatile int sink;
int c_int02 (void) { return sink; } /* { dg-warning "result of interrupt handler" } */
__attribute__ ((naked)) void stacked (long long x) { sink = x; } /* { dg-error "needs a stack frame" } */
interrupt void given (int x) { sink = x; } /* { dg-error "cannot take arguments" } */
int variable __attribute__ ((interrupt)); /* { dg-warning "only applies to functions" } */
