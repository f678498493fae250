/* What the TMS320C3x/C4x back end remembers about a function.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_FUNCTION_H
#define GCC_C4X_FUNCTION_H

struct GTY (()) machine_function
{
  /* The registers that the prologue saves, one bit each.  */
  unsigned int saved_regs;

  /* Those among them of which it saves all 40 bits.  */
  unsigned int whole_regs;

  /* The clique that -mno-aliases gave the arguments, or zero.  */
  unsigned short argument_clique;

  /* How many repeat blocks have been numbered.  */
  int repeat_blocks;

  /* Whether the prologue sets up AR3.  */
  bool has_frame;

  /* Whether parallel instructions may exist yet.  */
  bool pairs_allowed;

  /* Whether the insns name the flags and the data page.  */
  bool flags_visible;

  /* Whether the function is too long for 16-bit displacements.  */
  bool far_branches;
};

#endif /* GCC_C4X_FUNCTION_H */
