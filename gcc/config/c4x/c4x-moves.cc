/* Expansion and splitting of moves on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"

/* Return true if X is a float that the 16-bit immediate format holds exactly:
   one with a 4-bit exponent and an 11-bit fraction.  */

bool
c4x_short_float_p (const_rtx x)
{
  if (!CONST_DOUBLE_AS_FLOAT_P (x))
    return false;
  if (x == CONST0_RTX (GET_MODE (x)))
    return true;

  long words[2];
  real_to_target (words, CONST_DOUBLE_REAL_VALUE (x), HFmode);
  return (IN_RANGE (sext_hwi (words[0] >> 24, 8), -7, 7)
	  && (words[1] & 0xfffff) == 0);
}

/* Return true if no one instruction loads the integer or address X.  */

bool
c4x_wide_constant_p (rtx x)
{
  return (CONSTANT_P (x) && GET_CODE (x) != HIGH && !CONST_DOUBLE_P (x)
	  && !satisfies_constraint_I (x)
	  && !(TARGET_C4X && satisfies_constraint_N (x)));
}

/* Load DEST with the wide constant X.  The pool is the quickest source unless
   DP has to be loaded first.  */

void
c4x_split_wide_constant (rtx dest, rtx x)
{
  if (!TARGET_SMALL && CONST_INT_P (x))
    {
      HOST_WIDE_INT value = INTVAL (x);
      if (value > 0 && pow2p_hwi (value + 1))
	{
	  emit_move_insn (dest, constm1_rtx);
	  emit_insn (
	      gen_lshrqi3 (dest, dest, GEN_INT (31 - floor_log2 (value))));
	  return;
	}

      int shift = MIN (ctz_hwi (value), 16);
      bool shifted_p = IN_RANGE (value >> shift, -32768, 32767);
      if (shifted_p || TARGET_C4X || optimize_insn_for_speed_p ())
	{
	  shift = shifted_p ? shift : 16;
	  HOST_WIDE_INT low = value & ((1 << shift) - 1);
	  if (TARGET_C4X && !shifted_p)
	    emit_move_insn (dest, GEN_INT (value - low));
	  else
	    {
	      emit_move_insn (dest, GEN_INT (value >> shift));
	      emit_insn (gen_ashlqi3 (dest, dest, GEN_INT (shift)));
	    }
	  if (low)
	    emit_insn (gen_iorqi3 (dest, dest, GEN_INT (low)));
	  return;
	}
    }

  /* TI's assembler has no operators for the halves of an address.  */
  if (!TARGET_SMALL && TARGET_C4X && !TARGET_TI)
    {
      emit_insn (gen_rtx_SET (dest, gen_rtx_HIGH (Pmode, x)));
      emit_insn (
	  gen_rtx_SET (dest, gen_rtx_LO_SUM (Pmode, dest, copy_rtx (x))));
    }
  else
    {
      /* The pool preserves a label, and that counts as a use of it.  */
      if (GET_CODE (x) == LABEL_REF && LABEL_P (label_ref_label (x)))
	LABEL_NUSES (label_ref_label (x))++;
      emit_move_insn (dest, force_const_mem (QImode, x));
    }
}

/* Return true if X is a subreg that registers cannot honour.  */

bool
c4x_punning_subreg_p (const_rtx x)
{
  /* A complex number is never in a register, so its parts are in memory.  */
  return (SUBREG_P (x) && REG_P (SUBREG_REG (x))
	  && GET_MODE_INNER (GET_MODE (SUBREG_REG (x))) != GET_MODE (x)
	  && !c4x_can_change_mode_class (GET_MODE (SUBREG_REG (x)),
					 GET_MODE (x), ALL_REGS));
}

/* Return true if one instruction can move OPERANDS[1] to OPERANDS[0].  */

bool
c4x_valid_move_p (rtx *operands)
{
  return (!MEM_P (operands[0]) || register_operand (operands[1], VOIDmode)
	  || (TARGET_C4X && satisfies_constraint_K (operands[1])));
}

/* Return true if the C4x's LDA can load DEST from SOURCE, which makes DEST
   ready for addressing a cycle sooner.  */

bool
c4x_early_load_p (const_rtx dest, const_rtx source)
{
  const reg_mask reach = (addr_regs | index_regs | reg_bit (BK_REGNUM)
			  | reg_bit (SP_REGNUM) | reg_bit (DP_REGNUM));
  return (TARGET_C4X && REG_P (dest) && (reach & reg_bit (REGNO (dest)))
	  && !rtx_equal_p (dest, source)
	  && !(side_effects_p (source) && reg_mentioned_p (dest, source)));
}

rtx
c4x_push_rtx (rtx reg)
{
  rtx top = gen_rtx_PRE_INC (Pmode, stack_pointer_rtx);
  return gen_rtx_SET (gen_rtx_MEM (GET_MODE (reg), top), reg);
}

rtx
c4x_pop_rtx (rtx reg)
{
  rtx top = gen_rtx_POST_DEC (Pmode, stack_pointer_rtx);
  return gen_rtx_SET (reg, gen_rtx_MEM (GET_MODE (reg), top));
}

/* Move the bits of SOURCE to DEST, one a float and the other an integer.  */

void
c4x_split_view_change (rtx dest, rtx source)
{
  if (MEM_P (dest))
    emit_move_insn (adjust_address (dest, GET_MODE (source), 0), source);
  else if (MEM_P (source))
    emit_move_insn (dest, adjust_address (source, GET_MODE (dest), 0));
  else
    {
      emit_insn (c4x_push_rtx (source));
      emit_insn (c4x_pop_rtx (dest));
    }
}

/* Move a long double between a register and memory.  */

void
c4x_split_long_double_move (rtx dest, rtx source)
{
  if (MEM_P (dest))
    {
      emit_insn (
	  gen_store_upper_word (adjust_address (dest, QFmode, 0), source));
      emit_insn (
	  gen_store_mantissa (adjust_address (dest, QImode, 1), source));
    }
  else
    {
      emit_insn (gen_extendqfhf2 (dest, adjust_address (source, QFmode, 0)));
      emit_insn (
	  gen_load_mantissa (dest, dest, adjust_address (source, QImode, 1)));
    }
}

/* Push VALUE, a long long or a long double.  */

static void
push_two_words (rtx value)
{
  rtx words[2];
  if (GET_MODE (value) == HFmode)
    {
      value = force_reg (HFmode, value);
      words[0] = gen_reg_rtx (QFmode);
      words[1] = gen_reg_rtx (QImode);
      emit_insn (gen_store_upper_word (words[0], value));
      emit_insn (gen_store_mantissa (words[1], value));
    }
  else
    for (int i = 0; i < 2; i++)
      words[i] = copy_to_mode_reg (QImode,
				   operand_subword_force (value, i, HImode));

  for (rtx word : words)
    emit_insn (c4x_push_rtx (word));
}

/* Move the long long SOURCE to DEST.  Pairs of registers never overlap in
   part, and hold no addresses.  */

void
c4x_expand_two_word_move (rtx dest, rtx source)
{
  if (REG_P (dest) && !reload_completed
      && !reg_overlap_mentioned_p (dest, source))
    emit_clobber (dest);

  for (int i = 0; i < 2; i++)
    emit_move_insn (operand_subword (dest, i, 1, HImode),
		    operand_subword_force (source, i, HImode));
}

/* Return a stack slot that holds the register under SUBREG, and set *PART to
   the piece of it that SUBREG names.  */

static rtx
spill_for_subreg (rtx subreg, rtx *part)
{
  rtx whole = SUBREG_REG (subreg);
  int words = MAX (GET_MODE_SIZE (GET_MODE (whole)),
		   GET_MODE_SIZE (GET_MODE (subreg)));
  rtx slot = assign_stack_temp (BLKmode, words);

  *part = adjust_address (slot, GET_MODE (subreg), SUBREG_BYTE (subreg));
  slot = adjust_address (slot, GET_MODE (whole), 0);
  emit_move_insn (slot, whole);
  return slot;
}

/* Return the word that SUBREG names, in the view of the register under it, or
   null if that register has no such word.  */

static rtx
native_word (rtx subreg)
{
  rtx whole = SUBREG_REG (subreg);
  machine_mode mode = GET_MODE (whole);
  if (GET_MODE_SIZE (GET_MODE (subreg)) != 1)
    return NULL_RTX;
  if (mode == QFmode)
    return whole;
  if (FLOAT_MODE_P (mode))
    return NULL_RTX;
  return simplify_gen_subreg (QImode, whole, mode, SUBREG_BYTE (subreg));
}

static void
emit_view_change (rtx dest, rtx source)
{
  emit_insn (GET_MODE (dest) == QFmode ? gen_view_as_float (dest, source)
				       : gen_view_as_integer (dest, source));
}

/* Return a plain operand with the value of the punning SUBREG.  */

static rtx
read_punning_subreg (rtx subreg)
{
  rtx value = gen_reg_rtx (GET_MODE (subreg));
  if (rtx word = native_word (subreg))
    emit_view_change (value, word);
  else
    {
      rtx part;
      spill_for_subreg (subreg, &part);
      emit_move_insn (value, part);
    }
  return value;
}

static void
write_punning_subreg (rtx subreg, rtx value)
{
  value = copy_to_mode_reg (GET_MODE (subreg), value);
  if (rtx word = native_word (subreg))
    emit_view_change (word, value);
  else
    {
      rtx part;
      rtx slot = spill_for_subreg (subreg, &part);
      emit_move_insn (part, value);
      emit_move_insn (SUBREG_REG (subreg), slot);
    }
}

/* Prepare OPERANDS for a move in MODE.  Return true if that made the move.  */

bool
c4x_expand_move (rtx *operands, machine_mode mode)
{
  if (!can_create_pseudo_p () || lra_in_progress)
    return false;

  if (c4x_punning_subreg_p (operands[1]))
    operands[1] = read_punning_subreg (operands[1]);

  if (c4x_punning_subreg_p (operands[0]))
    write_punning_subreg (operands[0], operands[1]);
  else if (push_operand (operands[0], mode) && GET_MODE_SIZE (mode) == 2)
    push_two_words (operands[1]);
  else if (push_operand (operands[0], mode))
    emit_insn (c4x_push_rtx (force_reg (mode, operands[1])));
  else
    {
      if (mode != HImode && !c4x_valid_move_p (operands))
	operands[1] = force_reg (mode, operands[1]);
      return false;
    }
  return true;
}
