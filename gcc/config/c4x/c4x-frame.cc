/* Prologues and epilogues of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The frame is TI's.  Addresses rise toward the bottom of the page:

		later arguments
	AR3-2	first stacked argument
	AR3-1	return address		(an interrupt handler's ST follows it)
	AR3	the caller's AR3
	AR3+1	locals
		saved registers
	SP	outgoing arguments, and what alloca gave

   AR3 is never allocated, because whether a function needs stack slots is
   known only afterward.  A function that turns out to need none leaves it
   alone.  */

#include "c4x-includes.h"
#include "function-abi.h"
#include "c4x-effects.h"

/* Return true if the current function is entered by CALL and left by RETS.  */

bool
c4x_ordinary_function_p ()
{
  return (!c4x_interrupt_function_p (current_function_decl)
	  && !c4x_naked_function_p (current_function_decl));
}

/* Return true if the current function has to set up AR3.  */

static bool
frame_needed_p ()
{
  if (cfun->calls_alloca || crtl->accesses_prior_frames
      || cfun->has_nonlocal_label)
    return true;

  for (rtx_insn *insn = get_topmost_sequence ()->first; insn;
       insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn)
	&& reg_mentioned_p (hard_frame_pointer_rtx, PATTERN (insn)))
      return true;
  return false;
}

/* What the body of a handler changes besides the registers that it names.  */

struct handler_effects
{
  /* The registers that its callees change.  */
  reg_mask called = 0;

  /* Those whose exponent may change, which integer instructions leave.  */
  reg_mask floating = 0;

  bool needs_page = false;

  void scan (rtx_insn *);
  void scan_call (rtx_insn *);
};

void
handler_effects::scan_call (rtx_insn *insn)
{
  const function_abi callee = insn_callee_abi (insn);
  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if (callee.clobbers_at_least_part_of_reg_p (regno))
      {
	called |= reg_bit (regno);
	if (callee.clobbers_reg_p (QFmode, regno))
	  floating |= reg_bit (regno);
      }
}

void
handler_effects::scan (rtx_insn *insn)
{
  rtx pattern = PATTERN (insn);
  if (GET_CODE (pattern) == USE || GET_CODE (pattern) == CLOBBER)
    return;

  if (CALL_P (insn))
    scan_call (insn);
  else if (recog_memoized (insn) < 0 || get_attr_type (insn) == TYPE_CALL
	   || GET_CODE (pattern) == PARALLEL)
    /* These may do anything with the registers that they write.  */
    floating |= insn_effects (insn).results;

  needs_page |= recog_memoized (insn) < 0 || get_attr_type (insn) == TYPE_CALL;
  if (rtx set = single_set (insn))
    needs_page |= c4x_wide_constant_p (SET_SRC (set));

  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iterator, array, pattern, NONCONST)
    {
      const_rtx x = *iterator;
      if (REG_P (x) && FLOAT_MODE_P (GET_MODE (x)))
	floating |= reg_bit (REGNO (x));
      needs_page |= MEM_P (x) && CONSTANT_P (XEXP (x, 0));
    }
}

/* Return the registers that the current function names and might save.  */

static reg_mask
registers_named ()
{
  reg_mask named = 0;
  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if (df_regs_ever_live_p (regno) && !fixed_regs[regno]
	&& regno != HARD_FRAME_POINTER_REGNUM)
      named |= reg_bit (regno);
  return named;
}

/* Decide what the current function, a handler, saves besides ST.  */

static void
choose_handler_saves (machine_function *frame)
{
  handler_effects effects;
  for (rtx_insn *insn = get_topmost_sequence ()->first; insn;
       insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      effects.scan (insn);

  /* A library may use a register that this file's options reserve.  */
  reg_mask general = ((TARGET_C4X ? ext_regs : low_ext_regs) | addr_regs
		      | index_regs | repeat_regs | reg_bit (BK_REGNUM));
  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if (global_regs[regno])
      general &= ~reg_bit (regno);

  reg_mask saved = registers_named () | (effects.called & general);

  /* The epilogue finds the saved registers again with the help of AR1.  */
  if (cfun->calls_alloca)
    saved |= reg_bit (AR1_REGNUM);
  if (effects.needs_page && (!TARGET_SMALL || TARGET_PARANOID))
    saved |= reg_bit (DP_REGNUM);

  frame->saved_regs = saved;
  frame->whole_regs = saved & effects.floating & ext_regs;
}

/* Decide what the current function, an ordinary one, saves.  */

static void
choose_ordinary_saves (machine_function *frame)
{
  frame->saved_regs = registers_named ();
  frame->whole_regs = 0;
  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if (call_used_or_fixed_reg_p (regno))
      frame->saved_regs &= ~reg_bit (regno);
    else if (TARGET_PRESERVE_FLOAT && c4x_saved_view (regno) == QFmode)
      frame->whole_regs |= reg_bit (regno);
}

/* Return the registers that the body of the current function may change.  */

reg_mask
c4x_usable_regs ()
{
  reg_mask usable = cfun->machine->saved_regs;
  bool ordinary = c4x_ordinary_function_p ();
  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if (fixed_regs[regno])
      usable &= ~reg_bit (regno);
    else if (ordinary && call_used_or_fixed_reg_p (regno))
      usable |= reg_bit (regno);
  return usable;
}

/* Return what the prologue pushes above the locals, in order.  All 40 bits of
   a register take both views, the integer one first.  */

static std::vector<rtx>
saved_views ()
{
  bool handler = c4x_interrupt_function_p (current_function_decl);
  std::vector<rtx> views;

  /* DP comes first, so that LDPK seldom has to wait for its push.  */
  reg_mask saved = cfun->machine->saved_regs;
  if (saved & reg_bit (DP_REGNUM))
    views.push_back (gen_rtx_REG (QImode, DP_REGNUM));

  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if ((saved & reg_bit (regno)) && regno != DP_REGNUM)
      {
	bool as_float = !handler && c4x_saved_view (regno) == QFmode;
	bool both = cfun->machine->whole_regs & reg_bit (regno);
	if (both || !as_float)
	  views.push_back (gen_rtx_REG (QImode, regno));
	if (both || as_float)
	  views.push_back (gen_rtx_REG (QFmode, regno));
      }
  return views;
}

static void
add_frame_note (rtx_insn *insn, reg_note kind, rtx datum)
{
  RTX_FRAME_RELATED_P (insn) = 1;
  add_reg_note (insn, kind, datum);
}

/* Tell the unwinder that INSN moves SP by WORDS.  */

static void
note_stack_change (rtx_insn *insn, HOST_WIDE_INT words)
{
  rtx sp = stack_pointer_rtx;
  add_frame_note (insn, REG_CFA_ADJUST_CFA,
		  gen_rtx_SET (sp, plus_constant (Pmode, sp, words)));
}

/* Push REG.  POSITION is where it lands relative to AR3, or zero while the
   unwinder still counts from SP.  */

static void
save_register (rtx reg, HOST_WIDE_INT position)
{
  rtx_insn *insn = emit_insn (c4x_push_rtx (reg));
  rtx address = plus_constant (Pmode, hard_frame_pointer_rtx, position);

  /* Notes are read last first.  */
  if (position == 0)
    {
      note_stack_change (insn, 1);
      address = plus_constant (Pmode, stack_pointer_rtx, 1);
    }
  add_frame_note (insn, REG_CFA_OFFSET,
		  gen_rtx_SET (gen_frame_mem (GET_MODE (reg), address), reg));

  /* Keep it out of delay slots, where c4x-hazards.cc could not help it.  */
  if (REGNO (reg) == DP_REGNUM)
    emit_insn (gen_blockage ());
}

static void
restore_register (rtx reg, bool unwinding_from_sp)
{
  rtx_insn *insn = emit_insn (c4x_pop_rtx (reg));
  add_frame_note (insn, REG_CFA_RESTORE, reg);
  if (unwinding_from_sp)
    note_stack_change (insn, -1);
}

/* The most that one instruction adds to SP.  */
const HOST_WIDE_INT largest_step = 32767;

static rtx_insn *
adjust_stack (HOST_WIDE_INT words)
{
  return emit_insn (
      gen_addqi3 (stack_pointer_rtx, stack_pointer_rtx, GEN_INT (words)));
}

/* Make room for WORDS of locals.  A handler has no register to spare yet.  */

static void
allocate_locals (HOST_WIDE_INT words, bool handler)
{
  if (words > 3 * largest_step && !handler)
    {
      rtx size = gen_rtx_REG (Pmode, R0_REGNUM);
      emit_move_insn (size, gen_int_mode (words, Pmode));
      emit_insn (gen_addqi3 (stack_pointer_rtx, stack_pointer_rtx, size));
      return;
    }
  for (; words > 0; words -= largest_step)
    adjust_stack (MIN (words, largest_step));
}

/* Return true if the current function pushes a word that GCC does not count:
   the return address of a light helper, or bits that change their view.  */

static bool
borrows_stack_word_p ()
{
  for (rtx_insn *insn = get_topmost_sequence ()->first; insn;
       insn = NEXT_INSN (insn))
    if (NONJUMP_INSN_P (insn) && recog_memoized (insn) >= 0
	&& (get_attr_type (insn) == TYPE_CALL
	    || INSN_CODE (insn) == CODE_FOR_view_as_float
	    || INSN_CODE (insn) == CODE_FOR_view_as_integer
	    || INSN_CODE (insn) == CODE_FOR_c4x_to_ieee_bits))
      return true;
  return false;
}

/* Make the machine fit for compiled code, whatever a handler interrupted.  */

static void
prepare_handler ()
{
  if (cfun->machine->saved_regs & repeat_regs)
    emit_insn (gen_leave_repeat_mode ());

  /* Any constant of the pool lies in the small model's page.  */
  if (TARGET_SMALL && (cfun->machine->saved_regs & reg_bit (DP_REGNUM)))
    {
      rtx inside = XEXP (force_const_mem (QImode, const0_rtx), 0);
      rtx dp = gen_rtx_REG (QImode, DP_REGNUM);
      emit_insn (gen_rtx_SET (dp, gen_rtx_HIGH (Pmode, inside)));
      emit_use (dp);
      emit_insn (gen_blockage ());
    }
}

void
c4x_expand_prologue ()
{
  if (flag_stack_usage_info)
    current_function_static_stack_size = 0;
  if (c4x_naked_function_p (current_function_decl))
    {
      if (frame_needed_p ())
	error_at (DECL_SOURCE_LOCATION (current_function_decl),
		  "naked function %qD needs a stack frame",
		  current_function_decl);
      return;
    }

  machine_function *frame = cfun->machine;
  bool handler = c4x_interrupt_function_p (current_function_decl);
  frame->has_frame = !flag_omit_frame_pointer || frame_needed_p ();
  (handler ? choose_handler_saves : choose_ordinary_saves) (frame);
  HOST_WIDE_INT locals = get_frame_size ();
  if (!frame->has_frame)
    locals = 0;

  if (handler)
    note_stack_change (emit_insn (gen_save_status ()), 1);
  if (frame->has_frame)
    {
      save_register (hard_frame_pointer_rtx, 0);
      rtx_insn *insn
	  = emit_move_insn (hard_frame_pointer_rtx, stack_pointer_rtx);
      add_frame_note (insn, REG_CFA_ADJUST_CFA, NULL_RTX);
      allocate_locals (locals, handler);
    }

  HOST_WIDE_INT top = locals;
  for (rtx reg : saved_views ())
    {
      top++;
      save_register (reg, frame->has_frame ? top : 0);
    }
  if (handler)
    prepare_handler ();

  /* The return address counts too.  */
  if (flag_stack_usage_info)
    current_function_static_stack_size
	= 1 + handler + frame->has_frame + top + borrows_stack_word_p ();
}

/* Tell the unwinder that POP moves the return address into REG.  */

void
c4x_note_return_address_popped (rtx_insn *pop, rtx reg)
{
  add_frame_note (pop, REG_CFA_REGISTER, gen_rtx_SET (reg, pc_rtx));
  note_stack_change (pop, -1);
}

/* Remove the frame and return, in a way that lets the branch be delayed.  */

static void
leave_frame_and_return ()
{
  rtx fp = hard_frame_pointer_rtx;
  rtx target = gen_rtx_REG (Pmode, R2_REGNUM);
  HOST_WIDE_INT words = get_frame_size () + 2;

  rtx_insn *insn = emit_move_insn (
      target, gen_frame_mem (Pmode, plus_constant (Pmode, fp, -1)));
  add_frame_note (insn, REG_CFA_REGISTER, gen_rtx_SET (target, pc_rtx));

  insn = emit_move_insn (fp, gen_frame_mem (Pmode, fp));
  add_frame_note (insn, REG_CFA_RESTORE, fp);
  add_frame_note (insn, REG_CFA_DEF_CFA,
		  plus_constant (Pmode, stack_pointer_rtx, -words));

  note_stack_change (adjust_stack (-words), -words);
  emit_jump_insn (gen_return_through (target));
}

void
c4x_expand_epilogue (bool sibcall)
{
  if (c4x_naked_function_p (current_function_decl))
    return;

  bool has_frame = cfun->machine->has_frame;
  bool handler = c4x_interrupt_function_p (current_function_decl);
  std::vector<rtx> views = saved_views ();

  if (cfun->calls_alloca)
    {
      /* SP must not dip below the saved registers on its way to them.  */
      rtx top = gen_rtx_REG (Pmode, AR1_REGNUM);
      emit_move_insn (top,
		      gen_int_mode (get_frame_size () + views.size (), Pmode));
      emit_insn (gen_addqi3 (stack_pointer_rtx, hard_frame_pointer_rtx, top));
    }
  for (; !views.empty (); views.pop_back ())
    restore_register (views.back (), !has_frame);

  if (has_frame && !handler && !sibcall && TARGET_DELAYED_BRANCHES
      && optimize_function_for_speed_p (cfun) && optimize
      && get_frame_size () + 2 <= largest_step)
    return leave_frame_and_return ();

  if (has_frame)
    {
      if (get_frame_size () > 0)
	emit_move_insn (stack_pointer_rtx, hard_frame_pointer_rtx);
      restore_register (hard_frame_pointer_rtx, false);
      add_frame_note (get_last_insn (), REG_CFA_DEF_CFA,
		      plus_constant (Pmode, stack_pointer_rtx, -1 - handler));
    }

  if (handler)
    {
      note_stack_change (emit_insn (gen_restore_status ()), -1);
      emit_jump_insn (gen_return_from_interrupt ());
    }
  else if (!sibcall)
    emit_jump_insn (gen_return_from_subroutine ());
}

/* Implement EPILOGUE_USES.  */

bool
c4x_epilogue_uses (unsigned int regno)
{
  return regno <= R11_REGNUM && (cfun->machine->saved_regs & reg_bit (regno));
}

/* Implement RETURN_ADDR_RTX.  Callers need not have frames, so there is no
   chain to follow.  */

rtx
c4x_return_addr_rtx (int count)
{
  if (count != 0)
    return NULL_RTX;
  int above = 1 + c4x_interrupt_function_p (current_function_decl);
  return gen_frame_mem (Pmode,
			plus_constant (Pmode, hard_frame_pointer_rtx, -above));
}
