/* What an allocated insn does, and what that costs in the pipeline.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"
#include "c4x-address.h"
#include "c4x-effects.h"

/* Return the hardware registers among the live registers REGS.  */

reg_mask
c4x_reg_mask (const_bitmap regs)
{
  reg_mask mask = 0;
  unsigned int regno;
  bitmap_iterator iterator;
  EXECUTE_IF_SET_IN_BITMAP (regs, 0, regno, iterator)
    {
      if (regno > R11_REGNUM)
	break;
      mask |= reg_bit (regno);
    }
  return mask;
}

/* Return what INSN does apart from setting the flags, if that is one set.  */

rtx
c4x_main_set (const rtx_insn *insn)
{
  rtx body = PATTERN (insn);
  if (GET_CODE (body) == PARALLEL && XVECLEN (body, 0) == 2
      && rtx_equal_p (XVECEXP (body, 0, 1), c4x_flags_set_rtx ()))
    body = XVECEXP (body, 0, 0);
  return GET_CODE (body) == SET ? body : NULL_RTX;
}

/* Return true if PATTERN, which has only hard registers, is an instruction. */

bool
c4x_valid_pattern_p (rtx pattern)
{
  rtx_insn *insn = make_insn_raw (pattern);
  if (recog_memoized (insn) < 0)
    return false;
  extract_insn (insn);
  return constrain_operands (1, get_enabled_alternatives (insn));
}

/* Give INSN the new PATTERN, which the caller knows to be valid.  */

void
c4x_replace_pattern (rtx_insn *insn, rtx pattern)
{
  PATTERN (insn) = pattern;
  INSN_CODE (insn) = -1;
  recog_data.insn = NULL;
  df_insn_rescan (insn);
}

/* Make the debug insn INSN say that its variable is nowhere to be found.  */

void
c4x_forget_location (rtx_insn *insn)
{
  INSN_VAR_LOCATION_LOC (insn) = gen_rtx_UNKNOWN_VAR_LOC ();
  df_insn_rescan (insn);
}

static reg_mask
mask_of (const_rtx reg)
{
  if (REGNO (reg) > R11_REGNUM)
    return 0;
  return reg_range (REGNO (reg), END_REGNO (reg) - 1);
}

void
insn_effects::scan_memory (rtx mem, bool store)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iterator, array, XEXP (mem, 0), NONCONST)
    {
      const_rtx x = *iterator;
      if (REG_P (x))
	addressed |= mask_of (x);
      else if (GET_RTX_CLASS (GET_CODE (x)) == RTX_AUTOINC)
	defs |= mask_of (XEXP (x, 0));
    }

  indirect_address address;
  if (address.parse (XEXP (mem, 0)) && address.circular)
    addressed |= reg_bit (BK_REGNUM);
  if (CONSTANT_P (XEXP (mem, 0)))
    addressed |= reg_bit (DP_REGNUM);
  is_volatile |= MEM_VOLATILE_P (mem);

  int &count = store ? store_count : load_count;
  if (count < 2)
    (store ? stores : loads)[count++] = mem;
}

void
insn_effects::scan_source (rtx source)
{
  subrtx_var_iterator::array_type array;
  FOR_EACH_SUBRTX_VAR (iterator, array, source, NONCONST)
    {
      rtx x = *iterator;
      if (GET_CODE (x) == CALL)
	{
	  scan_source (XEXP (XEXP (x, 0), 0));
	  iterator.skip_subrtxes ();
	}
      else if (MEM_P (x))
	{
	  scan_memory (x, false);
	  iterator.skip_subrtxes ();
	}
      else if (REG_P (x))
	operands |= mask_of (x);
    }
}

void
insn_effects::scan_pattern (rtx x)
{
  if (GET_CODE (x) == PARALLEL)
    {
      for (int i = 0; i < XVECLEN (x, 0); i++)
	scan_pattern (XVECEXP (x, 0, i));
      return;
    }
  if (GET_CODE (x) != SET && GET_CODE (x) != CLOBBER)
    return scan_source (x);

  rtx dest = XEXP (x, 0);
  if (MEM_P (dest))
    scan_memory (dest, true);
  else if (REG_P (dest))
    results |= mask_of (dest);
  if (GET_CODE (x) == CLOBBER)
    return;

  rtx source = SET_SRC (x);
  scan_source (source);
  if (TARGET_C4X && GET_CODE (source) == HIGH && REGNO (dest) == DP_REGNUM)
    address_delay = 0;
  else if (OBJECT_P (source) && c4x_early_load_p (dest, source))
    address_delay = 1;
}

insn_effects::insn_effects (rtx_insn *the_insn) : insn (the_insn)
{
  scan_pattern (PATTERN (insn));

  bool known = !DEBUG_INSN_P (insn) && recog_memoized (insn) >= 0;
  attr_type type = known ? get_attr_type (insn) : TYPE_FIXED;
  plain = (type == TYPE_PLAIN && !volatile_insn_p (PATTERN (insn))
	   && !find_reg_note (insn, REG_EH_REGION, NULL_RTX));

  if (INSN_CODE (insn) == CODE_FOR_decrement_and_branch
      || c4x_wrapping_step (insn))
    {
      addressed = operands;
      defs |= results;
      operands = results = 0;
    }
  else if (type == TYPE_CALL
	   || INSN_CODE (insn) == CODE_FOR_return_from_subroutine)
    addressed |= reg_bit (SP_REGNUM);

  uses = operands | addressed;
  defs |= results;

  /* Code that we cannot see.  */
  if (type == TYPE_CALL || (!known && asm_noperands (PATTERN (insn)) >= 0)
      || GET_CODE (PATTERN (insn)) == ASM_INPUT)
    defs |= flags_reg | (TARGET_SMALL ? 0 : reg_bit (DP_REGNUM));
}

/* Return true if this insn and EARLIER might touch one word in a way that
   fixes their order.  The answer holds only while no register in their
   addresses changes between them.  */

bool
insn_effects::memory_conflict_p (const insn_effects &earlier) const
{
  if (is_volatile && earlier.is_volatile)
    return true;

  for (int i = 0; i < earlier.store_count; i++)
    {
      rtx stored = earlier.stores[i];
      for (int j = 0; j < load_count; j++)
	if (true_dependence (stored, VOIDmode, loads[j]))
	  return true;
      for (int j = 0; j < store_count; j++)
	if (output_dependence (stored, stores[j]))
	  return true;
    }
  for (int i = 0; i < earlier.load_count; i++)
    for (int j = 0; j < store_count; j++)
      if (anti_dependence (earlier.loads[i], stores[j]))
	return true;
  return false;
}

/* Return true if ACCESS must stay on its side of the insn MOVER because that
   moves SP.  An interrupt overwrites whatever lies above SP.  */

static bool
guarded_by_stack_p (const insn_effects &mover, const insn_effects &access)
{
  return (cfun->machine->has_frame && (mover.defs & reg_bit (SP_REGNUM))
	  && (access.addressed & addr_regs));
}

/* Return true if this insn cannot be moved before EARLIER, leaving aside the
   registers in IGNORED.  */

bool
insn_effects::must_follow (const insn_effects &earlier, reg_mask ignored) const
{
  reg_mask shared = (earlier.defs & (uses | defs)) | (earlier.uses & defs);
  return ((shared & ~ignored) || guarded_by_stack_p (*this, earlier)
	  || guarded_by_stack_p (earlier, *this)
	  || (RTX_FRAME_RELATED_P (insn) && RTX_FRAME_RELATED_P (earlier.insn))
	  || memory_conflict_p (earlier));
}

/* Return true if ADDRESS is certain to be that of a variable or constant.  */

static bool
static_or_frame_address_p (rtx address)
{
  indirect_address indirect;
  if (indirect.parse (address))
    return (REGNO (indirect.base) == HARD_FRAME_POINTER_REGNUM
	    && !indirect.index
	    && IN_RANGE (indirect.displacement, 0, get_frame_size ())
	    && !crtl->shrink_wrapped);

  if (GET_CODE (address) == LO_SUM)
    address = XEXP (address, 1);
  return GET_CODE (address) == SYMBOL_REF && !SYMBOL_REF_WEAK (address);
}

/* Return true if running the insn when the program would not have can change
   nothing but the registers that it writes.  A stray read could empty a
   FIFO.  */

bool
insn_effects::harmless_p () const
{
  if (!plain || store_count || is_volatile || c4x_wrapping_step (insn)
      || RTX_FRAME_RELATED_P (insn)
      || (defs & ~flags_reg & ~reg_bit (DP_REGNUM) & ~c4x_usable_regs ()))
    return false;
  for (int i = 0; i < load_count; i++)
    if (!static_or_frame_address_p (XEXP (loads[i], 0)))
      return false;
  return true;
}

/* Return REGS and all registers that the interlock confuses with them.  The
   C3x watches whole groups (SPRU031F 8.2.2).  */

static reg_mask
interlocked_with (reg_mask regs)
{
  const reg_mask group = addr_regs | index_regs | reg_bit (BK_REGNUM);
  return TARGET_C3X && (regs & group) ? regs | group : regs;
}

/* Return how many cycles NEXT would wait if it were issued now.  */

int
pipeline_state::stalls (const insn_effects &next) const
{
  if (next.addressed & m_busy[1])
    return 2;
  if (next.addressed & m_busy[0])
    return 1;
  return m_stores && next.load_count && m_stores + next.load_count > 2;
}

void
pipeline_state::advance ()
{
  m_busy[0] = m_busy[1];
  m_busy[1] = 0;
}

/* Issue NEXT and return the cycles that it takes, stalls included.  */

int
pipeline_state::issue (const insn_effects &next)
{
  int cycles = 1 + stalls (next);
  for (int i = 0; i < cycles; i++)
    advance ();

  if (next.address_delay > 0)
    m_busy[next.address_delay - 1] |= interlocked_with (next.results);
  m_busy[0]
      |= interlocked_with (next.operands & (addr_regs | reg_bit (SP_REGNUM)));
  m_stores = next.store_count;
  return cycles;
}
