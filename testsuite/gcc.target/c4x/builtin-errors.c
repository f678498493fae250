/* Built-in functions refuse what their instructions cannot do.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c3x_family } } */

#include <intrin.h>

/* clang-format off */
float seed (float x) { return __builtin_c4x_rcpf (x); } /* { dg-error "needs a C4x" } */
int variable (int n) { return __builtin_c4x_read_control (n); } /* { dg-error "must be a constant" } */
void stack_pointer (void) { __builtin_c4x_write_control (20, 0); } /* { dg-error "out of range" } */
void reserved (void) { __builtin_c4x_trap (28); } /* { dg-error "out of range" } */
int *step (int *p) { return __builtin_c4x_circular_add (p, 9, 8); } /* { dg-error "out of range" } */
int *ring (int *p) { return __builtin_c4x_circular_add (p, 1, 65536); } /* { dg-error "out of range" } */
