/* Bring the flags of the TMS320C3x/C4x into view.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Until now each branch and conditional load has carried its own comparison,
   and no insn has mentioned the flags.  This pass gives the comparisons insns
   of their own, and marks every insn that sets the flags:

	(set (pc) (if_then_else (lt r0 r1) ...))

   becomes

	(set st (compare r0 r1))
	(set (pc) (if_then_else (lt st 0) ...))

   A loop counter in an address register needs no flags; it gets DB.  */

#include "c4x-includes.h"
#include "c4x-effects.h"

bool
c4x_flags_visible_p ()
{
  return cfun && cfun->machine->flags_visible;
}

static rtx
flags_rtx ()
{
  return gen_rtx_REG (CCmode, ST_REGNUM);
}

/* Return the part of a pattern that says that it sets the flags.  */

rtx
c4x_flags_set_rtx ()
{
  return gen_rtx_SET (
      flags_rtx (),
      gen_rtx_UNSPEC (CCmode, gen_rtvec (1, const0_rtx), UNSPEC_FLAGS));
}

/* Return the form of the pattern SET that sets the flags.  */

rtx
c4x_with_flags (rtx set)
{
  return gen_rtx_PARALLEL (VOIDmode, gen_rtvec (2, set, c4x_flags_set_rtx ()));
}

/* Return the place of the condition in INSN, if it is a conditional branch or
   load.  */

rtx *
c4x_flags_test (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  if (GET_CODE (set) != SET || GET_CODE (SET_SRC (set)) != IF_THEN_ELSE)
    return NULL;
  return &XEXP (SET_SRC (set), 0);
}

/* Turn JUMP into DB if it tests a counter that DB could count down.  */

static bool
make_decrement_and_branch (rtx_insn *jump, rtx test)
{
  rtx counter = XEXP (test, 0);
  if (!TARGET_DB || GET_CODE (test) != GE || XEXP (test, 1) != const0_rtx
      || !REG_P (counter) || !ADDR_REGNO_P (REGNO (counter)))
    return false;

  basic_block block = BLOCK_FOR_INSN (jump);
  for (rtx_insn *insn = jump; insn != BB_HEAD (block);)
    {
      insn = PREV_INSN (insn);
      if (CALL_P (insn))
	break;
      if (!NONDEBUG_INSN_P (insn)
	  || !reg_mentioned_p (counter, PATTERN (insn)))
	continue;
      if (recog_memoized (insn) != CODE_FOR_count_down_24)
	break;

      delete_insn (insn);
      c4x_replace_pattern (
	  jump, gen_decrement_and_branch (counter, JUMP_LABEL (jump)));
      return true;
    }
  return false;
}

/* Emit before INSN the comparison in TEST.  Return what to test for then.  */

static rtx_code
emit_comparison (rtx_insn *insn, rtx test)
{
  rtx_code code = GET_CODE (test);
  rtx left = XEXP (test, 0), right = XEXP (test, 1);

  if (GET_CODE (left) == ZERO_EXTRACT)
    {
      HOST_WIDE_INT ones = (1 << INTVAL (XEXP (left, 1))) - 1;
      left = gen_rtx_AND (QImode, XEXP (left, 0),
			  GEN_INT (ones << INTVAL (XEXP (left, 2))));
    }
  else if (MEM_P (left) && REG_P (right))
    {
      std::swap (left, right);
      code = swap_condition (code);
    }

  emit_insn_before (
      gen_rtx_SET (flags_rtx (), gen_rtx_COMPARE (CCmode, left, right)), insn);
  return code;
}

/* Take the comparison at *TEST out of INSN.  */

static void
separate_comparison (rtx_insn *insn, rtx *test)
{
  if (JUMP_P (insn) && make_decrement_and_branch (insn, *test))
    return;

  rtx_code code = emit_comparison (insn, *test);
  rtx dest = SET_DEST (PATTERN (insn));
  rtx choice = SET_SRC (PATTERN (insn));
  rtx taken = XEXP (choice, 1), kept = XEXP (choice, 2);

  if (REG_P (dest) && !rtx_equal_p (kept, dest))
    {
      std::swap (taken, kept);
      code = reverse_condition (code);
    }

  rtx condition = gen_rtx_fmt_ee (code, VOIDmode, flags_rtx (), const0_rtx);
  choice = gen_rtx_IF_THEN_ELSE (GET_MODE (choice), condition, taken, kept);
  c4x_replace_pattern (insn, gen_rtx_SET (dest, choice));
}

/* Make INSN say that it sets the flags, if it does.  */

static void
mark_flags_setter (rtx_insn *insn)
{
  rtx body = PATTERN (insn);
  if (GET_CODE (body) == PARALLEL && c4x_instruction_pair_p (body))
    c4x_replace_pattern (
	insn, c4x_make_pair (XVECEXP (body, 0, 0), XVECEXP (body, 0, 1)));
  else if (GET_CODE (body) == SET && REG_P (SET_DEST (body))
	   && EXT_REGNO_P (REGNO (SET_DEST (body))))
    {
      attr_flags flags = get_attr_flags (insn);
      if (flags != FLAGS_KEPT && flags != FLAGS_OPTIONAL)
	c4x_replace_pattern (insn, c4x_with_flags (body));
    }
}

/* Return true if INSN copies a register to itself.  */

static bool
idle_copy_p (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  if (GET_CODE (set) != SET || !REG_P (SET_DEST (set)))
    return false;

  rtx source = SET_SRC (set);
  if (GET_CODE (source) == FLOAT_EXTEND)
    source = XEXP (source, 0);
  return REG_P (source) && REGNO (source) == REGNO (SET_DEST (set));
}

static unsigned int
show_flags ()
{
  cfun->machine->flags_visible = cfun->machine->pairs_allowed = true;
  split_all_insns ();

  for (rtx_insn *insn = get_insns (), *next; insn; insn = next)
    {
      next = NEXT_INSN (insn);
      /* Where these end up would depend on the debug insns around them.  */
      if (NOTE_P (insn) && NOTE_KIND (insn) == NOTE_INSN_DELETED
	  && PREV_INSN (insn) && next)
	remove_insn (insn);
      if (!NONDEBUG_INSN_P (insn) || recog_memoized (insn) < 0)
	continue;
      if (rtx *test = c4x_flags_test (insn))
	separate_comparison (insn, test);
      else if (idle_copy_p (insn))
	delete_insn (insn);
      else
	mark_flags_setter (insn);
    }
  return 0;
}

DEFINE_C4X_PASS (rtl, c4x_flags, true, show_flags)
