/* Keep apart the instructions that the TMS320C3x/C4x do not interlock.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The rules, for instructions that are never in a delay slot, are:

	C3x: an interlocked instruction needs two words after a write to IOF,
	and LDII, LDFI and SIGI need one after STII or STFI (SPRU031F 7.4)
	an interrupt can still be taken in the three words after its enable
	bit is cleared (SPRU031F 7.7.4)
	C4x: LDPK writes DP so early that the instruction before it would read
	the new value.

   A branch that is not delayed empties the pipeline, so only the words that
   come just before matter.  */

#include "c4x-includes.h"
#include "c4x-effects.h"

/* Return the volatile operation that INSN performs, or null.  */

static rtx
volatile_operation (rtx_insn *insn)
{
  rtx x = PATTERN (insn);
  if (GET_CODE (x) == PARALLEL)
    x = XVECEXP (x, 0, 0);
  if (GET_CODE (x) == SET)
    x = SET_SRC (x);
  return GET_CODE (x) == UNSPEC_VOLATILE ? x : NULL_RTX;
}

/* Return true if INSN is inline assembly that might name the register REGNO. */

static bool
asm_names_p (rtx_insn *insn, unsigned int regno)
{
  rtx body = PATTERN (insn);
  if (GET_CODE (body) == PARALLEL
      && GET_CODE (XVECEXP (body, 0, 0)) == ASM_INPUT)
    body = XVECEXP (body, 0, 0);
  if (rtx operands = extract_asm_operands (body))
    return strcasestr (ASM_OPERANDS_TEMPLATE (operands), reg_names[regno]);
  return (GET_CODE (body) == ASM_INPUT
	  && strcasestr (XSTR (body, 0), reg_names[regno]));
}

/* Return the number of the register that INSN changes, if it is IE, IF or IOF
   or one of the C4x's three in their place.  Otherwise return zero.  */

static unsigned int
control_register_changed (rtx_insn *insn)
{
  int code = recog_memoized (insn);
  if (code != CODE_FOR_write_enables && code != CODE_FOR_set_enables
      && code != CODE_FOR_clear_enables)
    return 0;
  return INTVAL (XVECEXP (PATTERN (insn), 0, 0));
}

static bool
changes_io_flags_p (rtx_insn *insn)
{
  return (control_register_changed (insn) == IOF_REGNUM
	  || asm_names_p (insn, IOF_REGNUM));
}

static bool
may_disable_interrupt_p (rtx_insn *insn)
{
  unsigned int regno = control_register_changed (insn);
  return (regno && recog_memoized (insn) != CODE_FOR_set_enables
	  && (regno == IE_REGNUM) == TARGET_C3X);
}

static bool
interlocked_p (rtx_insn *insn)
{
  rtx operation = volatile_operation (insn);
  return (operation
	  && (XINT (operation, 1) == UNSPECV_INTERLOCKED
	      || XINT (operation, 1) == UNSPECV_SIGNAL));
}

static bool
interlocked_store_p (rtx_insn *insn)
{
  return interlocked_p (insn) && insn_effects (insn).store_count;
}

static bool
loads_page_p (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  return (GET_CODE (set) == SET && GET_CODE (SET_SRC (set)) == HIGH
	  && REGNO (SET_DEST (set)) == DP_REGNUM);
}

static bool
reads_page_p (rtx_insn *insn)
{
  return ((insn_effects (insn).operands & reg_bit (DP_REGNUM))
	  || asm_names_p (insn, DP_REGNUM));
}

/* Put NOPs after INSN until no insn in the next WORDS words is a VICTIM.  */

static void
keep_away (rtx_insn *insn, int words, bool (*victim) (rtx_insn *))
{
  for (rtx_insn *next = next_active_insn (insn); next && words > 0;
       next = next_active_insn (next))
    {
      /* The end of a repeat block may lead back to anything.  */
      if (JUMP_TABLE_DATA_P (next) || GET_CODE (PATTERN (next)) == SEQUENCE)
	return;
      if (victim (next) || recog_memoized (next) == CODE_FOR_repeat_end)
	{
	  while (words-- > 0)
	    emit_insn_after (gen_nop (), insn);
	  return;
	}
      /* The length of inline assembly is only an upper bound.  */
      if (recog_memoized (next) >= 0)
	words -= get_attr_length (next);
    }
}

void
c4x_avoid_hazards ()
{
  bool interlocks = false;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    interlocks |= TARGET_C3X && NONJUMP_INSN_P (insn) && interlocked_p (insn);

  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (!NONJUMP_INSN_P (insn) || GET_CODE (PATTERN (insn)) == SEQUENCE)
      continue;
    else if (may_disable_interrupt_p (insn))
      for (int i = 0; i < 3; i++)
	emit_insn_after (gen_nop (), insn);
    else if (interlocks && changes_io_flags_p (insn))
      keep_away (insn, 2, interlocked_p);
    else if (interlocks && interlocked_store_p (insn))
      keep_away (insn, 1, [] (rtx_insn *next) {
	return interlocked_p (next) && !interlocked_store_p (next);
      });
    else if (TARGET_C4X && reads_page_p (insn))
      keep_away (insn, 1, loads_page_p);
}
