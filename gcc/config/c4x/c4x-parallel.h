/* The halves of the parallel instructions of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_PARALLEL_H
#define GCC_C4X_PARALLEL_H

/* An operation, as a half of a parallel instruction would perform it.  */

struct pair_half
{
  enum half_kind
  {
    unpairable,
    store,
    load,
    unary,
    /* These and all below have two sources.  */
    binary,
    multiply,
    sum
  };

  explicit pair_half (rtx set);

  half_kind kind = unpairable;
  const char *mnemonic = NULL;
  bool is_float = false;
  bool commutative = false;
  rtx dest;

  /* In the order of the operator, so a shift's count is second.  */
  rtx sources[2] = {};

  int source_count () const { return kind >= binary ? 2 : 1; }
};

#endif /* GCC_C4X_PARALLEL_H */
