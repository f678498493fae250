/* Helpers for the back end's passes over RTL loops.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_LOOPS_H
#define GCC_C4X_LOOPS_H

#include "cfgloop.h"

inline std::vector<basic_block>
c4x_loop_blocks (const class loop *loop)
{
  basic_block *body = get_loop_body (loop);
  std::vector<basic_block> blocks (body, body + loop->num_nodes);
  free (body);
  return blocks;
}

/* Return the real insns of BLOCK.  */

inline std::vector<rtx_insn *>
c4x_block_insns (basic_block block)
{
  std::vector<rtx_insn *> insns;
  rtx_insn *insn;
  FOR_BB_INSNS (block, insn)
    if (NONDEBUG_INSN_P (insn))
      insns.push_back (insn);
  return insns;
}

inline std::vector<rtx_insn *>
c4x_loop_insns (const class loop *loop)
{
  std::vector<rtx_insn *> insns;
  for (basic_block block : c4x_loop_blocks (loop))
    for (rtx_insn *insn : c4x_block_insns (block))
      insns.push_back (insn);
  return insns;
}

/* In c4x-immediates.cc.  */
extern rtx c4x_substitute_for_immediate (rtx, rtx);

/* In c4x-repeat.cc.  */
extern bool c4x_count_down_p (rtx_insn *);

#endif /* GCC_C4X_LOOPS_H */
