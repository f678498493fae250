/* Expansion of conditional loads on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"

/* Return true if an immediate mask covers the field of WIDTH at POSITION.  */

bool
c4x_low_field_p (rtx width, rtx position)
{
  return (INTVAL (width) > 0 && INTVAL (position) >= 0
	  && INTVAL (width) + INTVAL (position) <= 16);
}

/* Return true if a conditional load can choose between X and Y.  It overwrites
   one of them, and always reads the other.  */

bool
c4x_valid_select_p (rtx x, rtx y)
{
  return (reg_operand (x, VOIDmode) || reg_operand (y, VOIDmode)
	  || (CONSTANT_P (x) && CONSTANT_P (y)));
}

/* Return X as an immediate operand if it is one, and otherwise in a register
   of MODE.  */

static rtx
register_or_immediate (rtx x, machine_mode mode)
{
  if (reg_operand (x, mode) || signed_immediate_operand (x, mode))
    return x;
  return copy_to_mode_reg (mode, x);
}

/* Set DEST to IF_TRUE or IF_FALSE according to COMPARISON.  Return false if
   no one instruction can make that comparison.  */

bool
c4x_expand_select (rtx dest, rtx comparison, rtx if_true, rtx if_false)
{
  machine_mode mode = GET_MODE (dest);
  machine_mode tested = GET_MODE (XEXP (comparison, 0));
  if (tested != QImode && tested != QFmode && tested != HFmode)
    return false;

  rtx left = force_reg (tested,
			register_or_immediate (XEXP (comparison, 0), tested));
  rtx right = register_or_immediate (XEXP (comparison, 1), tested);
  if_true = register_or_immediate (if_true, mode);
  if_false = register_or_immediate (if_false, mode);

  rtx test = gen_rtx_fmt_ee (GET_CODE (comparison), VOIDmode, left, right);
  emit_insn (gen_rtx_SET (
      dest, gen_rtx_IF_THEN_ELSE (mode, test, if_true, if_false)));
  return true;
}

/* Set OPERANDS[0] to the minimum or maximum, as CODE says, of the others.  */

void
c4x_expand_extremum (rtx_code code, rtx *operands)
{
  rtx_code passed = (code == SMIN   ? GT
		     : code == SMAX ? LT
		     : code == UMIN ? GTU
				    : LTU);
  rtx limit = register_or_immediate (operands[2], GET_MODE (operands[0]));
  c4x_expand_select (operands[0],
		     gen_rtx_fmt_ee (passed, VOIDmode, operands[1], limit),
		     limit, operands[1]);
}
