/* Run counted inner loops as repeat blocks on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A repeat block loops back for nothing:

	top:	...				ldiu	r4,rc
		subi	1,r4		=>	rptb	end-1
		bge	top			...
					end:

   The first pass here claims RC, RS and RE before registers are allocated.
   The second waits for the order of the blocks, since the hardware needs the
   end of the loop to lie after its start.  */

#include "c4x-includes.h"
#include "cfghooks.h"
#include "cfgloop.h"
#include "c4x-effects.h"
#include "c4x-loops.h"

/* Return true if INSN could disturb a repeat block.  */

static bool
disturbs_repeat_p (rtx_insn *insn)
{
  if (CALL_P (insn) || asm_noperands (PATTERN (insn)) >= 0
      || GET_CODE (PATTERN (insn)) == ASM_INPUT)
    return true;
  for (int regno = RS_REGNUM; regno <= RC_REGNUM; regno++)
    if (reg_mentioned_p (gen_rtx_REG (QImode, regno), PATTERN (insn)))
      return true;
  return false;
}

bool
c4x_count_down_p (rtx_insn *insn)
{
  return (recog_memoized (insn) == CODE_FOR_count_down
	  || recog_memoized (insn) == CODE_FOR_count_down_24);
}

/* Return the insn that counts down COUNTER, provided that nothing else in LOOP
   but JUMP uses it, and that LOOP is otherwise fit to repeat.  */

static rtx_insn *
find_count_down (class loop *loop, rtx counter, rtx_insn *jump)
{
  rtx_insn *found = NULL;
  for (basic_block block : c4x_loop_blocks (loop))
    for (rtx_insn *insn : c4x_block_insns (block))
      if (disturbs_repeat_p (insn))
	return C4X_DECLINE ("insn %d may use the repeat registers",
			    INSN_UID (insn)),
	       nullptr;
      else if (insn != jump && reg_mentioned_p (counter, PATTERN (insn)))
	{
	  rtx set = single_set (insn);
	  if (found || !c4x_count_down_p (insn)
	      || block != BLOCK_FOR_INSN (jump) || SET_DEST (set) != counter
	      || XVECEXP (SET_SRC (set), 0, 0) != counter)
	    return C4X_DECLINE ("it is not counted"), nullptr;
	  found = insn;
	}
  return found;
}

/* Make LOOP a repeat block if it can be one.  */

static bool
make_repeat_block (class loop *loop)
{
  edge exit = single_exit (loop);
  if (!exit || exit->src != loop->latch)
    return C4X_DECLINE ("it does not leave only at the bottom");

  rtx_insn *jump = BB_END (loop->latch);
  rtx *test = JUMP_P (jump) ? c4x_flags_test (jump) : NULL;
  rtx_code stays = exit->flags & EDGE_FALLTHRU ? GE : LT;
  if (!test || GET_CODE (*test) != stays || XEXP (*test, 1) != const0_rtx
      || !REG_P (XEXP (*test, 0)))
    return C4X_DECLINE ("it is not counted");

  rtx counter = XEXP (*test, 0);
  rtx_insn *count_down = find_count_down (loop, counter, jump);
  if (!count_down)
    return false;
  if (REGNO_REG_SET_P (DF_LR_IN (exit->dest), REGNO (counter))
      || (c4x_reg_mask (DF_LR_IN (loop->header)) & repeat_regs))
    return C4X_DECLINE (
	"the counter or the repeat registers are needed later");

  rtx number = GEN_INT (cfun->machine->repeat_blocks++);
  rtx limit = XVECEXP (SET_SRC (single_set (count_down)), 0, 1);
  basic_block preheader = loop_preheader_edge (loop)->src;
  emit_insn_after (gen_move_insn (gen_rtx_REG (QImode, RC_REGNUM), counter),
		   BB_END (preheader));
  emit_insn_after (gen_repeat_start (number, limit), BB_END (preheader));
  delete_insn (count_down);

  if (stays == LT)
    {
      invert_jump (as_a<rtx_jump_insn *> (jump), block_label (loop->header),
		   0);
      exit->flags |= EDGE_FALLTHRU;
      loop_latch_edge (loop)->flags &= ~EDGE_FALLTHRU;
    }
  c4x_replace_pattern (jump, gen_repeat_end (number, JUMP_LABEL (jump)));
  C4X_DUMP ("  made a repeat block");
  return true;
}

static unsigned int
make_repeat_blocks ()
{
  loop_optimizer_init (LOOPS_HAVE_PREHEADERS | LOOPS_HAVE_FALLTHRU_PREHEADERS
		       | LOOPS_HAVE_RECORDED_EXITS);
  df_analyze ();
  for (class loop *loop : loops_list (cfun, LI_ONLY_INNERMOST))
    {
      C4X_DUMP ("loop at block %d", loop->header->index);
      make_repeat_block (loop);
    }
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
  return 0;
}

DEFINE_C4X_PASS (rtl, c4x_repeat, optimize >= 2 && TARGET_RPTB,
		 make_repeat_blocks)

/* Make the repeat block that JUMP ends an ordinary loop.  */

static void
undo_repeat_block (rtx_insn *jump)
{
  rtx rc = gen_rtx_REG (QImode, RC_REGNUM);
  emit_insn_before (gen_count_down (rc, rc, GEN_INT (INT_MAX)), jump);
  rtx choice = SET_SRC (XVECEXP (PATTERN (jump), 0, 0));
  PUT_CODE (XEXP (choice, 0), GE);
  c4x_replace_pattern (jump, gen_rtx_SET (pc_rtx, choice));
}

/* Put RPTB right before the repeat block that JUMP ends, so that it runs on
   every way into the loop.  RC is at most LIMIT there.  */

static void
open_repeat_block (rtx_insn *jump, rtx limit)
{
  edge back = BRANCH_EDGE (BLOCK_FOR_INSN (jump));
  basic_block top = back->dest, before = top->prev_bb;
  rtx_insn *after = block_label (FALLTHRU_EDGE (back->src)->dest);

  if (EDGE_COUNT (top->preds) != 2 || !single_succ_p (before)
      || single_succ (before) != top || before == ENTRY_BLOCK_PTR_FOR_FN (cfun)
      || JUMP_P (BB_END (before)))
    {
      before = top;
      top = split_block_after_labels (before)->dest;
      redirect_edge_and_branch (BRANCH_EDGE (BLOCK_FOR_INSN (jump)), top);
    }

  rtx_insn *start
      = emit_insn_after (gen_repeat_block (after, limit), BB_END (before));
  add_reg_note (start, REG_LABEL_OPERAND, after);
  LABEL_NUSES (after)++;
}

static unsigned int
place_repeat_blocks ()
{
  auto_vec<rtx> limits;
  limits.safe_grow_cleared (cfun->machine->repeat_blocks);
  std::vector<std::pair<rtx_insn *, bool>> ends;
  hash_set<rtx> labels_passed;

  for (rtx_insn *insn = get_insns (), *next; insn; insn = next)
    {
      next = NEXT_INSN (insn);
      if (LABEL_P (insn))
	labels_passed.add (insn);
      else if (!NONDEBUG_INSN_P (insn))
	continue;
      else if (recog_memoized (insn) == CODE_FOR_repeat_end)
	ends.push_back ({ insn, labels_passed.contains (JUMP_LABEL (insn)) });
      else if (recog_memoized (insn) == CODE_FOR_repeat_start)
	{
	  extract_insn (insn);
	  limits[INTVAL (recog_data.operand[0])] = recog_data.operand[1];
	  delete_insn (insn);
	}
    }

  for (const auto &end : ends)
    {
      extract_insn (end.first);
      rtx limit = limits[INTVAL (recog_data.operand[0])];
      if (end.second && limit)
	open_repeat_block (end.first, limit);
      else
	{
	  C4X_DUMP ("jump %d ends a loop that starts later",
		    INSN_UID (end.first));
	  undo_repeat_block (end.first);
	}
    }
  return 0;
}

DEFINE_C4X_PASS (rtl, c4x_place_repeat, cfun->machine->repeat_blocks,
		 place_repeat_blocks)

/* Implement TARGET_CANNOT_COPY_INSN_P.  A repeat block has one end.  */

bool
c4x_cannot_copy_insn_p (rtx_insn *insn)
{
  return (NONDEBUG_INSN_P (insn)
	  && (recog_memoized (insn) == CODE_FOR_repeat_start
	      || recog_memoized (insn) == CODE_FOR_repeat_end));
}
