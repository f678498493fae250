/* Helpers for the back end's passes over RTL loops.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_LOOPS_H
#define GCC_C4X_LOOPS_H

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

/* A loop of one block, and whether it has been made a repeat block.  */

struct c4x_inner_loop
{
  class loop *loop;
  bool repeats;
};

/* In c4x-pipeline.cc.  */
extern void c4x_pipeline_loops (const std::vector<c4x_inner_loop> &);

#endif /* GCC_C4X_LOOPS_H */
