/* Move copies off the back edge of inner loops.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* When the old value of a variable is needed after a loop, leaving SSA form
   puts the variable's update in a block of its own, after the test:

	top:	s = ...				top:	s = ...
		if (done) goto out;			t = x;
		x = s;			=>		x = s;
		goto top;				if (!done) goto top;
	out:						x = t;

   Such a loop can be neither a repeat block nor pipelined.  Often some
   register holds the old value already, and no new copy is needed.  */

#include "c4x-includes.h"
#include "cfgcleanup.h"
#include "cfghooks.h"
#include "cfgloop.h"
#include "c4x-loops.h"

static bool
pseudo_copy_p (const rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  return (GET_CODE (set) == SET && REG_P (SET_DEST (set))
	  && !HARD_REGISTER_P (SET_DEST (set))
	  && (REG_P (SET_SRC (set)) || CONSTANT_P (SET_SRC (set))));
}

/* Return a register that holds the value of REG at JUMP, and will keep it
   while the insns MOVED run.  */

static rtx
second_home (rtx reg, rtx_insn *jump, const std::vector<rtx_insn *> &moved)
{
  for (rtx_insn *insn : c4x_block_insns (BLOCK_FOR_INSN (jump)))
    if (pseudo_copy_p (insn) && SET_SRC (PATTERN (insn)) == reg)
      {
	rtx other = SET_DEST (PATTERN (insn));
	if (!modified_between_p (reg, insn, jump)
	    && !modified_between_p (other, insn, jump)
	    && std::none_of (
		moved.begin (), moved.end (),
		[&] (rtx_insn *later) { return reg_set_p (other, later); }))
	  return other;
      }

  rtx copy = gen_reg_rtx (GET_MODE (reg));
  emit_insn_before (gen_move_insn (copy, reg), jump);
  return copy;
}

static bool
empty_latch (class loop *loop)
{
  const unsigned int copy_limit = 4;
  edge exit = single_exit (loop);
  if (!exit || !single_pred_p (loop->latch) || !single_succ_p (loop->latch)
      || single_pred (loop->latch) != exit->src)
    return false;

  rtx_insn *jump = BB_END (exit->src);
  std::vector<rtx_insn *> copies = c4x_block_insns (loop->latch);
  if (!any_condjump_p (jump) || copies.size () > copy_limit)
    return false;
  for (rtx_insn *copy : copies)
    if (!pseudo_copy_p (copy)
	|| reg_mentioned_p (SET_DEST (PATTERN (copy)), PATTERN (jump)))
      return C4X_DECLINE ("insn %d must follow the test", INSN_UID (copy));

  for (rtx_insn *copy : copies)
    {
      rtx reg = SET_DEST (PATTERN (copy));
      if (REGNO_REG_SET_P (DF_LR_IN (exit->dest), REGNO (reg)))
	insert_insn_on_edge (
	    gen_move_insn (reg, second_home (reg, jump, copies)), exit);
    }
  for (rtx_insn *copy : copies)
    {
      emit_insn_before (copy_insn (PATTERN (copy)), jump);
      delete_insn (copy);
    }
  return true;
}

static unsigned int
empty_latches ()
{
  loop_optimizer_init (LOOPS_HAVE_PREHEADERS | LOOPS_HAVE_RECORDED_EXITS);
  df_analyze ();
  bool changed = false;
  if (optimize_function_for_speed_p (cfun))
    for (class loop *loop : loops_list (cfun, LI_ONLY_INNERMOST))
      changed |= empty_latch (loop);
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);

  if (changed)
    {
      commit_edge_insertions ();
      cleanup_cfg (0);
    }
  return 0;
}

DEFINE_C4X_PASS (rtl, c4x_latch, optimize >= 2 && TARGET_RPTB, empty_latches)
