/* Target definitions for the generic parts of libgcc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#ifndef __ASSEMBLER__

#include "exception-state.h"

#define LIBGCC_SJLJ_CHAIN (__c4x_exception_state.context)

/* These spare longlong.h its table and its multiplication by halves.  */

#define count_leading_zeros(COUNT, X) ((COUNT) = __builtin_clz (X))

#define umul_ppmm(HIGH, LOW, A, B)                                            \
  do                                                                          \
    {                                                                         \
      UDWtype product_ = (UDWtype) (UWtype) (A) * (UWtype) (B);               \
      (HIGH) = product_ >> W_TYPE_SIZE;                                       \
      (LOW) = product_;                                                       \
    }                                                                         \
  while (0)

#endif
