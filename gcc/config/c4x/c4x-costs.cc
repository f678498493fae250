/* Costs on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Every instruction is one word and one cycle, and a memory operand is as
   quick as a register.  */

#include "c4x-includes.h"

/* Implement BRANCH_COST.  */

int
c4x_branch_cost (bool speed)
{
  return speed ? 1 + delay_slots : 1;
}

/* Return how many instructions it takes to have the constant X ready as an
   operand of OUTER.  */

static int
constant_instructions (rtx x, rtx_code outer)
{
  bool logic = outer == AND || outer == IOR || outer == XOR;
  if (logic ? (satisfies_constraint_L (x)
	       || (outer == AND && satisfies_constraint_M (x)))
	    : signed_immediate_operand (x, VOIDmode))
    return 0;
  return TARGET_SMALL || !c4x_wide_constant_p (x) ? 1 : 2;
}

/* Return the instructions that the integer operation X, of MODE, takes.  */

static int
integer_instructions (rtx x, machine_mode mode, bool speed)
{
  const int helper_call = 3;
  bool two_words = GET_MODE_SIZE (mode) > 1;

  switch (GET_CODE (x))
    {
    case MULT:
      if (two_words)
	return (GET_CODE (XEXP (x, 0)) != ZERO_EXTEND
			&& GET_CODE (XEXP (x, 0)) != SIGN_EXTEND
		    ? (speed ? 50 : 8)
		: TARGET_C4X ? 2
		: speed	     ? 24
			     : 2 * helper_call);
      if (TARGET_C4X || TARGET_MPYI)
	return 1;
      return !speed ? helper_call : CONST_INT_P (XEXP (x, 1)) ? 7 : 12;

    case TRUNCATE:
    case SMUL_HIGHPART:
    case UMUL_HIGHPART:
      return TARGET_C4X ? 1 : speed ? 17 : helper_call;

    case DIV:
    case UDIV:
    case MOD:
    case UMOD:
      return speed ? (two_words ? 400 : 50) : (two_words ? 8 : helper_call);

    case ASHIFT:
    case ASHIFTRT:
    case LSHIFTRT:
      return two_words ? 4 : 1;

    case ROTATE:
    case ROTATERT:
      return two_words ? 8 : 1;

    case SMIN:
    case SMAX:
    case UMIN:
    case UMAX:
      return 2;

    default:
      return two_words ? 2 : 1;
    }
}

/* Implement TARGET_RTX_COSTS.  */

bool
c4x_rtx_costs (rtx x, machine_mode mode, int outer, int, int *total,
	       bool speed)
{
  switch (GET_CODE (x))
    {
    case CONST_INT:
    case CONST_DOUBLE:
    case CONST:
    case SYMBOL_REF:
    case LABEL_REF:
      *total = COSTS_N_INSNS (constant_instructions (x, (rtx_code) outer));
      return true;

    case MEM:
      /* A little, so that a value in a register is not loaded again.  */
      *total = (outer == SET ? COSTS_N_INSNS (GET_MODE_SIZE (mode)) : 1);
      return true;

    case SET:
    case SUBREG:
      return false;

    case TRUNCATE:
      if (GET_CODE (XEXP (x, 0)) != LSHIFTRT)
	return false;
      *total = COSTS_N_INSNS (integer_instructions (x, mode, speed));
      return true;

    default:
      if (!FLOAT_MODE_P (mode))
	*total = COSTS_N_INSNS (integer_instructions (x, mode, speed));
      else if (GET_CODE (x) == DIV)
	*total = COSTS_N_INSNS (!speed ? 3 : TARGET_C3X ? 32 : 12);
      else
	*total = COSTS_N_INSNS (1);
      return false;
    }
}

/* Implement TARGET_INSN_COST.  */

int
c4x_insn_cost (rtx_insn *insn, bool speed)
{
  if (recog_memoized (insn) < 0)
    return pattern_cost (PATTERN (insn), speed);
  return COSTS_N_INSNS (MAX (get_attr_length (insn), 1));
}

/* Implement TARGET_ADDRESS_COST.  */

int
c4x_address_cost (rtx, machine_mode, addr_space_t, bool)
{
  return 1;
}

/* Implement TARGET_MEMORY_MOVE_COST, where a register move costs 2.  A stack
   slot is no slower, but it needs a frame.  */

int
c4x_memory_move_cost (machine_mode mode, reg_class_t, bool)
{
  return 4 * GET_MODE_SIZE (mode);
}
