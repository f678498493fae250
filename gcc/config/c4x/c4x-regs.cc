/* Register classes and modes of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"

/* Implement TARGET_CONDITIONAL_REGISTER_USAGE.  */

void
c4x_conditional_register_usage ()
{
  /* LAJ links through R11, and early C40s fail if it was just written.  */
  fixed_regs[R11_REGNUM] = 1;
  if (!TARGET_BK)
    fixed_regs[BK_REGNUM] = 1;
  if (TARGET_C4X)
    {
      reg_names[IE_REGNUM] = "die";
      reg_names[IF_REGNUM] = "iie";
      reg_names[IOF_REGNUM] = "iif";
    }
  else
    for (int regno = R8_REGNUM; regno <= R11_REGNUM; regno++)
      {
	fixed_regs[regno] = call_used_regs[regno] = 1;
	CLEAR_HARD_REG_BIT (accessible_reg_set, regno);
      }
}

/* Implement REGNO_REG_CLASS.  */

reg_class
c4x_regno_reg_class (unsigned int regno)
{
  int rclass = NO_REGS;
  while (!TEST_HARD_REG_BIT (reg_class_contents[rclass], regno))
    rclass++;
  return (reg_class) rclass;
}

/* Implement ADJUST_REG_ALLOC_ORDER.  */

void
c4x_adjust_reg_alloc_order ()
{
}

/* Implement HONOR_REG_ALLOC_ORDER.  */

bool
c4x_honor_reg_alloc_order ()
{
  return false;
}

/* Implement TARGET_HARD_REGNO_NREGS and TARGET_CLASS_MAX_NREGS.  */

unsigned int
c4x_hard_regno_nregs (unsigned int, machine_mode mode)
{
  if (mode == CCmode)
    return 1;
  return FLOAT_MODE_P (mode) && GET_MODE_INNER (mode) == HFmode
	     ? GET_MODE_NUNITS (mode)
	     : GET_MODE_SIZE (mode);
}

unsigned char
c4x_class_max_nregs (reg_class_t, machine_mode mode)
{
  return c4x_hard_regno_nregs (R0_REGNUM, mode);
}

/* Implement TARGET_HARD_REGNO_MODE_OK.  */

bool
c4x_hard_regno_mode_ok (unsigned int regno, machine_mode mode)
{
  switch (mode)
    {
    case E_QImode:
      return true;
    case E_QFmode:
    case E_HFmode:
      return EXT_REGNO_P (regno);
    case E_HImode:
      return EXT_REGNO_P (regno) && regno % 2 == 0;
    case E_CCmode:
      return regno == ST_REGNUM;
    default:
      return false;
    }
}

/* Implement TARGET_MODES_TIEABLE_P.  */

bool
c4x_modes_tieable_p (machine_mode mode1, machine_mode mode2)
{
  return mode1 == mode2;
}

/* Implement TARGET_CAN_CHANGE_MODE_CLASS.  A register holds a float eight bits
   higher than an integer, and a long double has no second word there.  */

bool
c4x_can_change_mode_class (machine_mode from, machine_mode to, reg_class_t)
{
  return from == to || (!FLOAT_MODE_P (from) && !FLOAT_MODE_P (to));
}

/* Return the view of the callee-saved register REGNO that a callee keeps.  */

machine_mode
c4x_saved_view (unsigned int regno)
{
  if (regno == R6_REGNUM || regno == R7_REGNUM)
    return QFmode;
  return QImode;
}

/* Implement TARGET_HARD_REGNO_CALL_PART_CLOBBERED.  */

bool
c4x_hard_regno_call_part_clobbered (unsigned int, unsigned int regno,
				    machine_mode mode)
{
  if (!EXT_REGNO_P (regno))
    return false;
  return (c4x_saved_view (regno) == QFmode ? mode != QFmode
					   : FLOAT_MODE_P (mode));
}

/* Implement TARGET_HARD_REGNO_SCRATCH_OK and HARD_REGNO_RENAME_OK.  An
   interrupt handler may change only what it saves.  */

bool
c4x_hard_regno_scratch_ok (unsigned int regno)
{
  return (!c4x_interrupt_function_p (current_function_decl)
	  || df_regs_ever_live_p (regno));
}

bool
c4x_hard_regno_rename_ok (unsigned int, unsigned int to)
{
  /* It may have saved only the integer view of an R register.  */
  return (c4x_hard_regno_scratch_ok (to)
	  && !(EXT_REGNO_P (to)
	       && c4x_interrupt_function_p (current_function_decl)));
}

/* Implement TARGET_PREFERRED_RELOAD_CLASS.  */

reg_class_t
c4x_preferred_reload_class (rtx x, reg_class_t rclass)
{
  if (FLOAT_MODE_P (GET_MODE (x)) && reg_class_subset_p (EXT_REGS, rclass))
    return EXT_REGS;
  return rclass;
}
