/* Every operation as a function, for code that has no handler of its own.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cpu/float.h"

#define OPERATION(NAME, function)                                             \
  static void compute_##function (struct c4x_sim *sim,                        \
				  const struct insn *insn)                    \
  {                                                                           \
    op_##function (sim, insn, *insn->a, *insn->b);                            \
  }
#include "cpu/operations.def"
#undef OPERATION

computation *const computations[OPERATIONS] = {
#define OPERATION(NAME, function) compute_##function,
#include "cpu/operations.def"
#undef OPERATION
};
