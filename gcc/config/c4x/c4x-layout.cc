/* The last changes to TMS320C3x/C4x code, which need its final order.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"
#include "c4x-effects.h"

bool
c4x_far_branches_p ()
{
  return cfun && cfun->machine->far_branches;
}

/* Return true if some branch might not reach its target in 16 bits, allowing
   for delay slots that are yet to be filled.  */

static bool
too_long_for_branches_p ()
{
  HOST_WIDE_INT words = 0;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      words += get_attr_length (insn) + (NONJUMP_INSN_P (insn) ? 0 : 4);
  return words > 32000;
}

/* Return true if a repeat block can end as the one before END does.  The last
   word must be an ordinary instruction that every pass runs, and no delay slot
   (SPRU031F 7.1.5).  */

static bool
repeat_block_ends_well_p (rtx_insn *end)
{
  for (rtx_insn *insn = PREV_INSN (end);; insn = PREV_INSN (insn))
    if (LABEL_P (insn))
      return false;
    else if (active_insn_p (insn))
      return (NONJUMP_INSN_P (insn) && GET_CODE (PATTERN (insn)) != SEQUENCE
	      && insn_effects (insn).plain);
}

/* Use RPTS for the repeat block that START opens, if that has one word and is
   over soon enough for interrupts to wait.  It leaves the bus free, and takes
   the count as an operand.  */

static void
repeat_single_word (rtx_insn *start)
{
  rtx_insn *body = next_active_insn (start), *end = next_active_insn (body);
  if (!NONJUMP_INSN_P (body) || !insn_effects (body).plain
      || recog_memoized (end) != CODE_FOR_repeat_end
      || !repeat_block_ends_well_p (end))
    return;
  extract_insn (start);
  if (c4x_rpts_limit != INT_MAX
      && INTVAL (recog_data.operand[1]) >= c4x_rpts_limit)
    return;

  rtx count = gen_rtx_REG (QImode, RC_REGNUM);
  for (rtx_insn *insn = prev_nonnote_nondebug_insn_bb (start);
       insn && NONJUMP_INSN_P (insn);
       insn = prev_nonnote_nondebug_insn_bb (insn))
    if (reg_mentioned_p (count, PATTERN (insn)))
      {
	rtx set = PATTERN (insn);
	if (GET_CODE (set) == SET && rtx_equal_p (SET_DEST (set), count)
	    && satisfies_constraint_L (SET_SRC (set)))
	  {
	    count = SET_SRC (set);
	    delete_insn (insn);
	  }
	break;
      }
  c4x_replace_pattern (start, gen_repeat_single (count));
}

/* Implement TARGET_MACHINE_DEPENDENT_REORG.  */

void
c4x_reorg ()
{
  compute_bb_for_insn ();
  if (optimize)
    c4x_fold_wrapping_steps ();
  cfun->machine->far_branches = too_long_for_branches_p ();

  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONJUMP_INSN_P (insn)
	&& recog_memoized (insn) == CODE_FOR_repeat_block)
      repeat_single_word (insn);

  if (optimize && !optimize_debug && TARGET_DELAYED_BRANCHES
      && !c4x_far_branches_p ())
    c4x_fill_delay_slots ();
  free_bb_for_insn ();
  c4x_avoid_hazards ();

  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (JUMP_P (insn) && recog_memoized (insn) == CODE_FOR_repeat_end
	&& !repeat_block_ends_well_p (insn))
      emit_insn_before (gen_nop (), insn);
}
