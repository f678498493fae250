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

/* Implement TARGET_MACHINE_DEPENDENT_REORG.  */

void
c4x_reorg ()
{
  compute_bb_for_insn ();
  cfun->machine->far_branches = too_long_for_branches_p ();

  if (optimize && !optimize_debug && TARGET_DELAYED_BRANCHES
      && !c4x_far_branches_p ())
    c4x_fill_delay_slots ();
  free_bb_for_insn ();

  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (JUMP_P (insn) && recog_memoized (insn) == CODE_FOR_repeat_end
	&& !repeat_block_ends_well_p (insn))
      emit_insn_before (gen_nop (), insn);
}
