/* Expansion of the float operations that the TMS320C3x/C4x lack.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"

/* Return 2 to the power EXPONENT in MODE.  */

static rtx
power_of_two (machine_mode mode, int exponent)
{
  REAL_VALUE_TYPE value;
  real_2expN (&value, exponent, mode);
  return const_double_from_real_value (value, mode);
}

static rtx
emit_unary (rtx (*generate) (rtx, rtx), rtx x)
{
  rtx result = gen_reg_rtx (GET_MODE (x));
  emit_insn (generate (result, x));
  return result;
}

static rtx
emit_absolute (rtx x)
{
  return emit_unary (GET_MODE (x) == QFmode ? gen_absqf2 : gen_abshf2, x);
}

static rtx
multiply (rtx x, rtx y)
{
  return c4x_emit_binary (MULT, x, y);
}

/* Return IF_NEGATIVE if TESTED is below zero, and otherwise OTHERWISE.  */

static rtx
select_by_sign (rtx tested, rtx if_negative, rtx otherwise)
{
  rtx result = gen_reg_rtx (GET_MODE (otherwise));
  rtx zero = CONST0_RTX (GET_MODE (tested));
  c4x_expand_select (result, gen_rtx_LT (VOIDmode, tested, zero), if_negative,
		     otherwise);
  return result;
}

/* Return a first guess at the reciprocal of X.  The C4x's has 8 good bits.  On
   the C3x, inverting all bits but the sign gives 3.  */

static rtx
reciprocal_seed (rtx x)
{
  if (TARGET_C4X)
    return emit_unary (gen_rcpf, x);

  rtx bits = gen_reg_rtx (QImode), seed = gen_reg_rtx (QFmode);
  emit_insn (gen_view_as_integer (bits, x));
  bits = c4x_emit_binary (XOR, bits, gen_int_mode (0xff7fffff, QImode));
  emit_insn (gen_view_as_float (seed, bits));
  return seed;
}

/* Set OPERANDS[0] to the quotient of the others.

   Each Newton step doubles the good bits of the reciprocal.  On the C4x two
   reach about 29, so rounding gives the exact quotient whenever there is one.
   The C3x multiplies only 24, which leaves an error of a few units in the last
   place unless the library corrects it.  */

void
c4x_expand_float_divide (rtx *operands)
{
  rtx dividend = operands[1], divisor = operands[2];
  if (!optimize_insn_for_speed_p () || (TARGET_C3X && !flag_reciprocal_math))
    {
      emit_move_insn (operands[0], c4x_emit_light_helper ("__c4x_fdiv", QFmode,
							  dividend, divisor));
      return;
    }

  /* The reciprocal of 2^127 or more underflows.  Scaling both operands by
     roughly the divisor's inverse root keeps every step in range.  */
  if (!flag_reciprocal_math)
    {
      rtx scale = emit_unary (gen_rsqrf, emit_absolute (divisor));
      dividend = multiply (scale, dividend);
      divisor = multiply (scale, divisor);
    }

  rtx inverse = reciprocal_seed (divisor);
  for (int step = 0; step < (TARGET_C4X ? 2 : 3); step++)
    {
      rtx correction = gen_reg_rtx (QFmode);
      emit_insn (gen_subqf3 (correction, CONST2_RTX (QFmode),
			     multiply (divisor, inverse)));
      inverse = multiply (inverse, correction);
    }

  if (dividend == CONST1_RTX (QFmode) && flag_reciprocal_math)
    emit_move_insn (operands[0], inverse);
  else
    emit_insn (gen_round (operands[0], multiply (inverse, dividend)));
}

/* Set DEST to the square root of SOURCE, or to its reciprocal if INVERSE.

   Goldschmidt's iteration refines the root and half its reciprocal together,
   so nothing leaves the range of floats.  Two steps take the 8 good bits of
   RSQRF to about 29, and rounding gives the exact root whenever there is
   one.  */

void
c4x_expand_square_root (rtx dest, rtx source, bool inverse)
{
  rtx half = power_of_two (QFmode, -1);
  rtx three_halves
      = simplify_gen_binary (PLUS, QFmode, CONST1_RTX (QFmode), half);
  rtx seed = emit_unary (gen_rsqrf, source);
  rtx root = multiply (source, seed), half_inverse = multiply (seed, half);

  for (int step = 0; step < 2; step++)
    {
      rtx correction = gen_reg_rtx (QFmode);
      emit_insn (gen_subqf3 (correction, three_halves,
			     multiply (root, half_inverse)));
      root = multiply (root, correction);
      half_inverse = multiply (half_inverse, correction);
    }
  emit_insn (gen_round (
      dest,
      inverse ? c4x_emit_binary (PLUS, half_inverse, half_inverse) : root));
}

/* Convert the unsigned SOURCE to the float DEST.  An addition drops the bits
   that fall off the smaller operand, so 2^32 goes on in two halves.  */

void
c4x_expand_unsigned_float (rtx dest, rtx source)
{
  machine_mode mode = GET_MODE (dest);
  rtx value = gen_reg_rtx (mode);
  expand_float (value, source, 0);

  rtx half
      = select_by_sign (source, power_of_two (mode, 31), CONST0_RTX (mode));
  emit_move_insn (
      dest, c4x_emit_binary (PLUS, c4x_emit_binary (PLUS, value, half), half));
}

/* Convert the float SOURCE to the integer DEST: downward if FLOOR_P, and
   otherwise toward zero.  Adding the largest float below 1 to a negative
   number makes FIX round it up.  */

void
c4x_expand_fix (rtx dest, rtx source, bool floor_p)
{
  machine_mode mode = GET_MODE (source);
  if (!floor_p)
    {
      rtx last_place = power_of_two (mode, -significand_size (mode));
      rtx bias
	  = simplify_gen_binary (MINUS, mode, CONST1_RTX (mode), last_place);
      rtx biased = c4x_emit_binary (PLUS, source, force_reg (mode, bias));
      source = select_by_sign (source, biased, source);
    }
  emit_insn (mode == QFmode ? gen_floorqf_to_int (dest, source)
			    : gen_floorhf_to_int (dest, source));
}

/* Convert the float SOURCE to the unsigned DEST.  */

void
c4x_expand_unsigned_fix (rtx dest, rtx source)
{
  machine_mode mode = GET_MODE (source);
  rtx half = force_reg (mode, power_of_two (mode, 31));

  /* Numbers between -1 and 0 must give 0.  */
  source = emit_absolute (source);
  rtx excess = c4x_emit_binary (MINUS, source, half);
  rtx wrapped = c4x_emit_binary (MINUS, excess, half);
  c4x_expand_fix (dest, select_by_sign (excess, source, wrapped), true);
}
