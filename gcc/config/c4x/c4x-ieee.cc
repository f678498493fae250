/* Conversion to and from IEEE's single format on the TMS320C3x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* These give the results of the C4x's TOIEEE and FRIEEE (SPRU031F, tables 5-1
   and 5-2).  TI's word is an exponent of 8 bits with no bias, then a sign and
   a fraction that together are a two's complement number.  */

#include "c4x-includes.h"

const int fraction_bits = 23;
const int exponent_bias = 127;
const int fraction_mask = (1 << fraction_bits) - 1;

static rtx
apply (rtx_code code, rtx x, unsigned int constant)
{
  return c4x_emit_binary (code, x, gen_int_mode (constant, QImode));
}

/* Return IF_TRUE if X stands in the relation CODE to LIMIT, else IF_FALSE.  */

static rtx
choose (rtx x, rtx_code code, int limit, rtx if_true, rtx if_false)
{
  rtx result = gen_reg_rtx (QImode);
  c4x_expand_select (result,
		     gen_rtx_fmt_ee (code, VOIDmode, x, GEN_INT (limit)),
		     if_true, if_false);
  return result;
}

/* Set the integer DEST to IEEE's bits for the float SOURCE.  */

void
c4x_expand_to_ieee (rtx dest, rtx source)
{
  rtx bits = gen_reg_rtx (QImode);
  emit_insn (gen_view_as_integer (bits, source));

  rtx exponent
      = apply (PLUS, apply (ASHIFTRT, bits, fraction_bits + 1), exponent_bias);
  rtx mantissa = apply (ASHIFT, bits, 8);
  rtx fraction = gen_reg_rtx (QImode);
  emit_insn (gen_absqi2 (fraction, apply (ASHIFTRT, mantissa, 8)));

  /* A negative power of two carries from the fraction into the exponent.  */
  rtx magnitude = c4x_emit_binary (
      PLUS, apply (ASHIFT, exponent, fraction_bits), fraction);
  rtx result
      = c4x_emit_binary (IOR, magnitude, apply (AND, mantissa, 1u << 31));
  emit_move_insn (dest, choose (exponent, LE, 0, const0_rtx, result));
}

/* Set the float DEST to the number for which the integer SOURCE has IEEE's
   bits.  */

void
c4x_expand_from_ieee (rtx dest, rtx source)
{
  const int exponent_unit = 2 << fraction_bits;
  rtx biased = apply (AND, apply (LSHIFTRT, source, fraction_bits), 0xff);
  rtx fraction = apply (AND, source, fraction_mask);

  rtx negated = choose (
      fraction, EQ, 0, GEN_INT (-exponent_unit / 2),
      c4x_emit_binary (MINUS, force_reg (QImode, GEN_INT (exponent_unit)),
		       fraction));
  rtx exponent = apply (ASHIFT, apply (PLUS, biased, -exponent_bias),
			fraction_bits + 1);
  rtx bits = c4x_emit_binary (PLUS, exponent,
			      choose (source, LT, 0, negated, fraction));

  /* The most negative float's word is the one after the largest's.  */
  rtx extreme = apply (PLUS, apply (LSHIFTRT, source, 31), 0x7f7fffff);
  bits = choose (biased, EQ, 0xff, extreme, bits);
  bits = choose (biased, EQ, 0, gen_int_mode (1u << 31, QImode), bits);
  emit_insn (gen_view_as_float (dest, bits));
}
