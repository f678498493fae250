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
  if (!flag_omit_frame_pointer || cfun->calls_alloca
      || crtl->accesses_prior_frames || cfun->has_nonlocal_label)
    return true;

  for (rtx_insn *insn = get_topmost_sequence ()->first; insn;
       insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn)
	&& reg_mentioned_p (hard_frame_pointer_rtx, PATTERN (insn)))
      return true;
  return false;
}

/* Return the registers, besides ST, that the current function must save.  */

static reg_mask
registers_to_save ()
{
  bool handler = c4x_interrupt_function_p (current_function_decl);
  reg_mask saved = 0;

  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    {
      if (fixed_regs[regno] || regno == HARD_FRAME_POINTER_REGNUM)
	continue;
      bool scratch = call_used_or_fixed_reg_p (regno);
      if (df_regs_ever_live_p (regno) && (handler || !scratch))
	saved |= reg_bit (regno);
      /* A callee keeps only one view of R4 to R8.  */
      if (handler && !crtl->is_leaf && (scratch || EXT_REGNO_P (regno)))
	saved |= reg_bit (regno);
    }

  if (handler && !crtl->is_leaf && TARGET_C4X)
    saved |= reg_bit (R11_REGNUM);
  /* The epilogue finds the saved registers again with the help of AR1.  */
  if (handler && cfun->calls_alloca)
    saved |= reg_bit (AR1_REGNUM);
  if (handler && (!TARGET_SMALL || TARGET_PARANOID))
    saved |= reg_bit (DP_REGNUM);
  return saved;
}

/* Return the registers that the body of the current function may change.  */

reg_mask
c4x_usable_regs ()
{
  reg_mask usable = cfun->machine->saved_regs & ~reg_bit (DP_REGNUM)
		    & ~reg_bit (R11_REGNUM);
  if (c4x_ordinary_function_p ())
    for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
      if (call_used_or_fixed_reg_p (regno) && !fixed_regs[regno])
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

  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if (cfun->machine->saved_regs & reg_bit (regno))
      {
	bool as_float = c4x_saved_view (regno) == QFmode;
	bool both = handler ? EXT_REGNO_P (regno)
			    : as_float && TARGET_PRESERVE_FLOAT;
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
}

static void
restore_register (rtx reg, bool unwinding_from_sp)
{
  rtx_insn *insn = emit_insn (c4x_pop_rtx (reg));
  add_frame_note (insn, REG_CFA_RESTORE, reg);
  if (unwinding_from_sp)
    note_stack_change (insn, -1);
}

/* Add WORDS to SP, in steps that need no register.  Return the last insn.  */

static rtx_insn *
adjust_stack (HOST_WIDE_INT words)
{
  const HOST_WIDE_INT limit = 32767;
  rtx_insn *insn = NULL;
  while (words != 0)
    {
      HOST_WIDE_INT step = MAX (-limit, MIN (words, limit));
      insn = emit_insn (
	  gen_addqi3 (stack_pointer_rtx, stack_pointer_rtx, GEN_INT (step)));
      words -= step;
    }
  return insn;
}

/* Make the machine fit for compiled code, whatever a handler interrupted.  */

static void
prepare_handler ()
{
  if (cfun->machine->saved_regs & repeat_regs)
    emit_insn (gen_leave_repeat_mode ());

  /* Any constant of the pool lies in the small model's page.  */
  if (TARGET_SMALL && TARGET_PARANOID)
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
    return;

  machine_function *frame = cfun->machine;
  frame->has_frame = frame_needed_p ();
  frame->saved_regs = registers_to_save ();
  bool handler = c4x_interrupt_function_p (current_function_decl);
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
      adjust_stack (locals);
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
    current_function_static_stack_size = 1 + handler + frame->has_frame + top;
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
      && optimize_function_for_speed_p (cfun) && optimize)
    return leave_frame_and_return ();

  if (has_frame)
    {
      adjust_stack (-get_frame_size ());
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
