/* Expansion of the integer operations that the TMS320C3x/C4x lack.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"

/* Emit X CODE Y, in the mode of whichever is not a plain integer, and return
   the result.  */

rtx
c4x_emit_binary (rtx_code code, rtx x, rtx y)
{
  machine_mode mode = GET_MODE (CONST_INT_P (x) ? y : x);
  if (mode == VOIDmode)
    return simplify_gen_binary (code, QImode, x, y);
  return expand_simple_binop (mode, code, x, y, NULL_RTX, code == LSHIFTRT,
			      OPTAB_DIRECT);
}

/* Call the light helper NAME of libgcc on X and Y, which have MODE, and return
   its result.  R1 holds its second result, if it has one.  */

rtx
c4x_emit_light_helper (const char *name, machine_mode mode, rtx x, rtx y)
{
  rtx symbol = init_one_libfunc (name);
  rtx r0 = gen_rtx_REG (mode, R0_REGNUM);

  assemble_external_libcall (symbol);
  emit_move_insn (r0, x);
  emit_move_insn (gen_rtx_REG (mode, R1_REGNUM), y);
  emit_insn (gen_light_helper (mode, symbol));
  return copy_to_reg (r0);
}

/* Rotate OPERANDS[1] left by OPERANDS[2] if single steps beat two shifts.  */

bool
c4x_expand_rotate (rtx *operands)
{
  const int most_steps = 3;
  int count = INTVAL (operands[2]) & 31;
  bool left = count <= most_steps;
  int steps = left ? count : 32 - count;
  if (steps > most_steps)
    return false;

  rtx value = operands[1];
  while (steps-- > 0)
    {
      rtx next = gen_reg_rtx (QImode);
      emit_insn (left ? gen_rotate_left (next, value)
		      : gen_rotate_right (next, value));
      value = next;
    }
  emit_move_insn (operands[0], value);
  return true;
}

/* Emit one MPYI, which on the C3x reads only the low 24 bits of X and Y.  */

rtx
c4x_emit_multiply_24 (rtx x, rtx y)
{
  if (TARGET_C4X)
    return c4x_emit_binary (MULT, x, y);
  if (CONST_INT_P (x))
    std::swap (x, y);
  if (x == const0_rtx || y == const0_rtx)
    return const0_rtx;

  rtx product = gen_reg_rtx (QImode);
  if (!source_operand (y, QImode))
    y = copy_to_mode_reg (QImode, y);
  emit_insn (gen_multiply_24 (product, copy_to_mode_reg (QImode, x), y));
  return product;
}

static rtx
low_half (rtx x)
{
  return c4x_emit_binary (AND, x, GEN_INT (0xffff));
}

static rtx
high_half (rtx x, rtx_code shift = LSHIFTRT)
{
  return c4x_emit_binary (shift, x, GEN_INT (16));
}

/* Emit the 32-bit product of X and Y on the C3x, where Y fits in 24 bits if
   NARROW.  The upper bits of an operand cannot reach the low half of a cross
   product, so they need no masking there.  */

static rtx
emit_full_multiply (rtx x, rtx y, bool narrow)
{
  rtx cross = c4x_emit_multiply_24 (high_half (x), y);
  if (!narrow)
    {
      cross = c4x_emit_binary (PLUS, cross,
			       c4x_emit_multiply_24 (x, high_half (y)));
      y = low_half (y);
    }
  cross = c4x_emit_binary (ASHIFT, cross, GEN_INT (16));
  return c4x_emit_binary (PLUS, cross, c4x_emit_multiply_24 (low_half (x), y));
}

/* Set OPERANDS[0] to the product of the others, the last of which is known to
   fit in 24 bits if NARROW.  */

void
c4x_expand_c3x_multiply (rtx *operands, bool narrow)
{
  rtx x = operands[1];
  rtx y = CONST_INT_P (operands[2]) ? operands[2]
				    : force_reg (QImode, operands[2]);
  narrow |= CONST_INT_P (y) && IN_RANGE (INTVAL (y), -0x800000, 0x7fffff);

  rtx product;
  if (TARGET_MPYI && (narrow || !CONST_INT_P (y)))
    product = c4x_emit_multiply_24 (x, y);
  else if (optimize_function_for_size_p (cfun))
    product = c4x_emit_light_helper ("__c4x_mul", QImode, x, y);
  else
    product = emit_full_multiply (x, y, narrow);
  emit_move_insn (operands[0], product);
}

/* Set OPERANDS[0] to the upper word of the product of the others, signed or
   not as CODE says.  */

void
c4x_expand_c3x_high_product (rtx_code code, rtx *operands)
{
  bool is_signed = code == SMUL_HIGHPART;
  rtx x = operands[1], y = operands[2];
  if (optimize_function_for_size_p (cfun))
    {
      const char *name = is_signed ? "__c4x_smulh" : "__c4x_umulh";
      emit_move_insn (operands[0], c4x_emit_light_helper (name, QImode, x, y));
      return;
    }

  /* Add the four partial products in an order that cannot overflow.  */
  rtx_code shift = is_signed ? ASHIFTRT : LSHIFTRT;
  rtx x_low = low_half (x), x_high = high_half (x, shift);
  rtx y_low = low_half (y), y_high = high_half (y, shift);
  auto multiply_add = [] (rtx a, rtx b, rtx addend) {
    return c4x_emit_binary (PLUS, c4x_emit_multiply_24 (a, b), addend);
  };

  rtx carry = high_half (c4x_emit_multiply_24 (x_low, y_low));
  rtx first = multiply_add (x_high, y_low, carry);
  rtx second = multiply_add (x_low, y_high, low_half (first));
  rtx top = multiply_add (x_high, y_high, high_half (first, shift));
  emit_move_insn (operands[0],
		  c4x_emit_binary (PLUS, top, high_half (second, shift)));
}

/* Set the long long DEST to the words LOW and HIGH.  */

static void
assemble_two_words (rtx dest, rtx low, rtx high)
{
  if (REG_P (dest))
    emit_clobber (dest);
  emit_move_insn (operand_subword (dest, 0, 1, HImode), low);
  emit_move_insn (operand_subword (dest, 1, 1, HImode), high);
}

/* Set OPERANDS[0] to the whole product of the others, extended by CODE.  */

void
c4x_expand_widening_multiply (rtx_code code, rtx *operands)
{
  rtx x = operands[1], y = operands[2];
  rtx high = gen_reg_rtx (QImode);
  rtx low = gen_reg_rtx (QImode);

  emit_insn (code == SIGN_EXTEND ? gen_smulqi3_highpart (high, x, y)
				 : gen_umulqi3_highpart (high, x, y));
  if (TARGET_MPYI && TARGET_C3X)
    low = emit_full_multiply (x, y, false);
  else
    emit_insn (gen_mulqi3 (low, x, y));
  assemble_two_words (operands[0], low, high);
}

/* Divide OPERANDS[1] by OPERANDS[2], signed or not as CODE says.  The quotient
   goes to OPERANDS[0] and the remainder to OPERANDS[3].  */

void
c4x_expand_divmod (rtx_code code, rtx *operands)
{
  const char *name = code == DIV ? "__c4x_divmod" : "__c4x_udivmod";
  rtx quotient
      = c4x_emit_light_helper (name, QImode, operands[1], operands[2]);
  emit_move_insn (operands[3], gen_rtx_REG (QImode, R1_REGNUM));
  emit_move_insn (operands[0], quotient);
}

/* Set the long long OPERANDS[0] to the sum or difference of the others.  */

void
c4x_expand_two_word_sum (rtx_code code, rtx *operands)
{
  rtx x[2], y[2], result[2];
  for (int i = 0; i < 2; i++)
    {
      x[i] = copy_to_mode_reg (QImode,
			       operand_subword_force (operands[1], i, HImode));
      y[i] = operand_subword_force (operands[2], i, HImode);
      if (!signed_immediate_operand (y[i], QImode))
	y[i] = copy_to_mode_reg (QImode, y[i]);
      result[i] = gen_reg_rtx (QImode);
    }

  auto generate = code == PLUS ? gen_add_two_words : gen_sub_two_words;
  emit_insn (generate (result[0], result[1], x[0], x[1], y[0], y[1]));
  assemble_two_words (operands[0], result[0], result[1]);
}
