/* Offer the immediate operands of inner loops to the register allocator.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* An instruction with an immediate operand overwrites its other one, which
   costs a copy if that is still needed.  With the constant in a register there
   is a three-operand form:

	top:	ldiu	r0,r1			ldiu	-27,bk
		lsh	-27,r1		=>  top:lsh3	bk,r0,r1

   This pass gives such constants pseudos, so that they compete for registers
   with the values of outer loops.  The allocator puts back those that lose. */

#include "c4x-includes.h"
#include "cfgloop.h"
#include "c4x-loops.h"

/* Return the immediate operand of the two-operand PATTERN as a register would
   have to hold it, and put REG in its place.  */

rtx
c4x_substitute_for_immediate (rtx pattern, rtx reg)
{
  rtx source = SET_SRC (pattern);
  rtx *operand;
  if (GET_CODE (source) == UNSPEC && XINT (source, 1) == UNSPEC_MULTIPLY_24)
    operand = &XVECEXP (source, 0, 1);
  else if (BINARY_P (source))
    operand = &XEXP (source, CONSTANT_P (XEXP (source, 0)) ? 0 : 1);
  else
    return NULL_RTX;

  rtx value = *operand;
  if (!CONSTANT_P (value)
      && !(MEM_P (value) && MEM_READONLY_P (value)
	   && CONSTANT_P (XEXP (value, 0))))
    return NULL_RTX;
  *operand = reg;
  if (GET_CODE (source) != LSHIFTRT && GET_CODE (source) != ASHIFTRT)
    return value;
  *operand = gen_rtx_NEG (QImode, reg);
  return CONST_INT_P (value) ? GEN_INT (-INTVAL (value)) : NULL_RTX;
}

/* Return true if INSN leaves alive a register that it reads.  */

static bool
keeps_operand_p (rtx_insn *insn)
{
  for (df_ref use = DF_INSN_USES (insn); use; use = DF_REF_NEXT_LOC (use))
    if (DF_REF_TYPE (use) == DF_REF_REG_USE
	&& !HARD_REGISTER_P (DF_REF_REG (use))
	&& !dead_or_set_regno_p (insn, DF_REF_REGNO (use)))
      return true;
  return false;
}

static void
lift_immediates (class loop *loop)
{
  std::vector<std::pair<rtx, rtx>> held;
  std::vector<rtx_insn *> insns = c4x_loop_insns (loop);
  if (std::any_of (insns.begin (), insns.end (),
		   [] (rtx_insn *insn) { return CALL_P (insn); }))
    return;

  for (rtx_insn *insn : insns)
    {
      if (GET_CODE (PATTERN (insn)) != SET
	  || !REG_P (SET_DEST (PATTERN (insn))) || !keeps_operand_p (insn))
	continue;

      rtx pattern = copy_insn (PATTERN (insn)), source = SET_SRC (pattern);
      machine_mode mode = GET_MODE (SET_DEST (pattern));
      rtx value = c4x_substitute_for_immediate (copy_insn (pattern), pc_rtx);
      if (!value || !CONSTANT_P (value)
	  || (TARGET_C4X && satisfies_constraint_J (value))
	  || (GET_CODE (source) == ASHIFT && value == const1_rtx)
	  || reg_mentioned_p (frame_pointer_rtx, source))
	continue;

      auto known = std::find_if (held.begin (), held.end (),
				 [&] (std::pair<rtx, rtx> entry) {
				   return rtx_equal_p (entry.first, value);
				 });
      rtx reg = known == held.end () ? gen_reg_rtx (mode) : known->second;
      c4x_substitute_for_immediate (pattern, reg);
      if (!validate_change (insn, &PATTERN (insn), pattern, false)
	  || known != held.end ())
	continue;

      held.push_back ({ value, reg });
      emit_insn_after (gen_move_insn (reg, value),
		       BB_END (loop_preheader_edge (loop)->src));
    }
}

static unsigned int
lift_all_immediates ()
{
  loop_optimizer_init (LOOPS_HAVE_PREHEADERS | LOOPS_HAVE_FALLTHRU_PREHEADERS);
  df_note_add_problem ();
  df_analyze ();
  for (class loop *loop : loops_list (cfun, LI_ONLY_INNERMOST))
    if (optimize_loop_for_speed_p (loop))
      lift_immediates (loop);
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
  return 0;
}

DEFINE_C4X_PASS (rtl, c4x_immediates, optimize >= 2 && TARGET_SPARE_REGISTERS,
		 lift_all_immediates)
