/* The C4x's built-in functions refuse what they cannot do.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c4x_family } } */
/* { dg-additional-options "-mno-bk" } */

#include <intrin.h>

/* clang-format off */
void bare (void) { __builtin_c4x_sigi (); } /* { dg-error "needs a C3x" } */
int octet (int x) { return __builtin_c4x_lb (x, 4); } /* { dg-error "out of range" } */
int half (int x) { return __builtin_c4x_mh (x, x, 2); } /* { dg-error "out of range" } */
void table (void) { __builtin_c4x_set_control (C4X_IVTP, 512); } /* { dg-error "out of range" } */
int *ring (int *p) { return __builtin_c4x_circular_add (p, 1, 8); } /* { dg-error "needs the BK register" } */
