/* Legitimate addresses and constants of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"
#include "c4x-address.h"

/* Take apart the address X.  Return false if it is not indirect.  This looks
   only at the shape, not at register classes or ranges.

   An index is subtracted as (plus BASE (neg INDEX)), because the register
   allocator cannot take apart a MINUS.  For the same reason a circular step is
   wrapped up as a constant.  */

bool
indirect_address::parse (const_rtx x)
{
  *this = indirect_address ();
  rtx_code code = GET_CODE (x);
  if (GET_RTX_CLASS (code) == RTX_AUTOINC)
    update
	= (code == PRE_INC || code == PRE_DEC || code == PRE_MODIFY ? before
								    : after);
  switch (code)
    {
    case REG:
      base = const_cast<rtx> (x);
      return true;

    case PRE_INC:
    case POST_INC:
    case PRE_DEC:
    case POST_DEC:
      base = XEXP (x, 0);
      displacement = code == PRE_INC || code == POST_INC ? 1 : -1;
      return REG_P (base);

    case PRE_MODIFY:
    case POST_MODIFY:
      if (GET_CODE (XEXP (x, 1)) != PLUS
	  || !rtx_equal_p (XEXP (x, 0), XEXP (XEXP (x, 1), 0)))
	return false;
      x = XEXP (x, 1);
      break;

    case PLUS:
      break;

    default:
      return false;
    }

  base = XEXP (x, 0);
  rtx step = XEXP (x, 1);
  rtx wrap = GET_CODE (step) == CONST ? XEXP (step, 0) : step;
  if (GET_CODE (wrap) == UNSPEC && update == after)
    {
      reversed = XINT (wrap, 1) == UNSPEC_BIT_REVERSED;
      circular = !reversed;
      step = XVECEXP (wrap, 0, c4x_wrapping_step_p (wrap) ? 1 : 0);
    }
  if (CONST_INT_P (step))
    {
      displacement = INTVAL (step);
      return REG_P (base);
    }

  displacement = GET_CODE (step) == NEG ? -1 : 1;
  index = displacement < 0 ? XEXP (step, 0) : step;
  if (!REG_P (base) || !REG_P (index))
    return false;
  if (update == none && displacement > 0
      && (REGNO_OK_FOR_INDEX_P (REGNO (base))
	  || REGNO_OK_FOR_BASE_P (REGNO (index))))
    std::swap (base, index);
  return true;
}

/* Return the RTL for this address.  */

rtx
indirect_address::build () const
{
  if (displacement == 0)
    return base;

  if (!index && !circular && update != none && short_p ())
    {
      rtx_code code
	  = (update == before ? (displacement > 0 ? PRE_INC : PRE_DEC)
			      : (displacement > 0 ? POST_INC : POST_DEC));
      return gen_rtx_fmt_e (code, Pmode, base);
    }

  rtx step = (!index		 ? GEN_INT (displacement)
	      : displacement < 0 ? gen_rtx_NEG (Pmode, index)
				 : index);
  if (circular)
    step = gen_rtx_CONST (
	Pmode, gen_rtx_UNSPEC (Pmode, gen_rtvec (1, step), UNSPEC_RING));
  rtx sum = gen_rtx_PLUS (Pmode, base, step);
  if (update == none)
    return sum;
  return gen_rtx_fmt_ee (update == before ? PRE_MODIFY : POST_MODIFY, Pmode,
			 base, sum);
}

/* Return true if REG is, or unless STRICT may become, a member of RCLASS.  */

static bool
register_in_class_p (const_rtx reg, reg_class rclass, bool strict)
{
  int regno = REGNO (reg);
  if (!HARD_REGISTER_NUM_P (regno))
    {
      if (!strict)
	return true;
      regno = reg_renumber[regno];
    }
  return regno >= 0 && TEST_HARD_REG_BIT (reg_class_contents[rclass], regno);
}

/* Return true if the constant address X can be reached through DP.  In the
   small model DP never moves, so X must lie among the ordinary data.  In the
   big model it must not stray off the address space, which the linker would
   refuse even in code that never runs.  */

static bool
direct_address_p (rtx x)
{
  rtx symbol, offset;
  split_const (x, &symbol, &offset);
  if (GET_CODE (symbol) != SYMBOL_REF)
    return false;
  if (CONSTANT_POOL_ADDRESS_P (symbol)
      || (!TARGET_SMALL && IN_RANGE (INTVAL (offset), 0, 0xffff)))
    return true;
  if (SYMBOL_REF_FUNCTION_P (symbol)
      || (SYMBOL_REF_WEAK (symbol) && SYMBOL_REF_EXTERNAL_P (symbol)))
    return false;

  tree decl = SYMBOL_REF_DECL (symbol);
  if (!decl || !DECL_P (decl))
    return IN_RANGE (INTVAL (offset), 0, 0xffff);
  if (lookup_attribute ("section", DECL_ATTRIBUTES (decl)))
    return false;
  return (INTVAL (offset) == 0
	  || IN_RANGE (INTVAL (offset), 0,
		       MAX (int_size_in_bytes (TREE_TYPE (decl)) - 1, 0)));
}

/* Implement TARGET_LEGITIMATE_ADDRESS_P.  A symbol stands for itself until
   c4x-page.cc loads DP for it.  */

bool
c4x_legitimate_address_p (machine_mode mode, rtx x, bool strict)
{
  if (CONSTANT_P (x))
    return direct_address_p (x);
  if (GET_CODE (x) == LO_SUM)
    return REG_P (XEXP (x, 0)) && REGNO (XEXP (x, 0)) == DP_REGNUM;

  indirect_address address;
  if (!address.parse (x)
      || !register_in_class_p (address.base, ADDR_REGS, strict))
    return false;

  /* Longer values are moved a word at a time.  */
  int extra_words = MAX (GET_MODE_SIZE (mode) - 1, 0);
  if (extra_words && (address.index || address.update != address.none))
    return false;
  if (address.index)
    return register_in_class_p (address.index, INDEX_REGS, strict);
  return IN_RANGE (address.displacement, -max_displacement,
		   max_displacement - extra_words);
}

/* Implement TARGET_LEGITIMATE_CONSTANT_P.  Integers and addresses keep their
   value in view until the registers are allocated; see
   c4x_split_wide_constant.  */

bool
c4x_legitimate_constant_p (machine_mode mode, rtx x)
{
  return !FLOAT_MODE_P (mode) || c4x_short_float_p (x);
}

/* Return true if MEM satisfies constraint Q.  */

bool
c4x_short_indirect_p (const_rtx mem)
{
  indirect_address address;
  return address.parse (XEXP (mem, 0)) && address.short_p ();
}

/* Return true if MEM satisfies constraint R.  */

bool
c4x_near_indirect_p (const_rtx mem)
{
  indirect_address address;
  return (address.parse (XEXP (mem, 0)) && !address.index
	  && address.update == address.none
	  && IN_RANGE (address.displacement, 0, 31));
}
