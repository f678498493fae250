/* Branches, calls, traps, returns and repeats, for the one-by-one model.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cpu/pipeline.h"

void
push_address (struct c4x_sim *sim, uint32_t address)
{
  uint32_t old_sp = REG (sim, SP)++;
  check_stack (sim, old_sp, true);
  store_word (sim, REG (sim, SP) & sim->address_mask, address, false);
}

static uint32_t
pop_address (struct c4x_sim *sim)
{
  uint32_t address
      = load_word (sim, REG (sim, SP)-- & sim->address_mask, false)
	& sim->address_mask;
  note_jump (sim, address);
  return address;
}

/* Leave RESUME where the routine that INSN enters expects it.  */
static void
leave_return_address (struct c4x_sim *sim, const struct insn *insn,
		      uint32_t resume)
{
  if (insn->delay)
    REG (sim, R11) = resume;
  else
    push_address (sim, resume);
  if (sim->stop < C4X_BAD_CODE)
    note_call (sim, insn->address, resume);
}

/* Carry out INSN, whose condition holds, and return where control goes.
   NEXT follows the instruction and its slots.  */
static uint32_t
take_flow (struct c4x_sim *sim, const struct insn *insn, uint32_t next)
{
  uint32_t operand = insn->b->bits, target = operand & sim->address_mask;
  switch (insn->flow)
    {
    case FLOW_CALL:
    case FLOW_LINK:
      leave_return_address (sim, insn, next);
      return target;
    case FLOW_TRAP:
    case FLOW_LINK_TRAP:
      mask_interrupts (sim);
      leave_return_address (sim, insn, next);
      return trap_address (sim, operand);
    case FLOW_RETI:
      unmask_interrupts (sim);
      return pop_address (sim);
    case FLOW_RETS:
      return pop_address (sim);
    case FLOW_RPTB:
      start_repeat (sim, next, target, false);
      return next;
    case FLOW_RPTS:
      REG (sim, RC) = operand;
      start_repeat (sim, next, next, true);
      return next;
    case FLOW_IDLE:
      REG (sim, ST) |= ST_GIE;
      sim->idle = sim->interrupt_due = true;
      return next;
    default:
      if (insn->b != &insn->immediate)
	note_jump (sim, target);
      return target;
    }
}

/* Set PC, or the target of a delayed instruction, as INSN directs.  */
void
change_flow (struct c4x_sim *sim, const struct insn *insn)
{
  uint32_t next = following_address (sim, insn);
  bool taken = condition_holds (sim, insn);
  sim->depth_in_slots = sim->call_depth;
  if (insn->flow == FLOW_DECREMENT)
    taken &= count_down (sim, insn);
  sim->target = taken ? take_flow (sim, insn, next) : next;
  sim->annulling = annuls_slots (insn, taken);
  REG (sim, PC)
      = insn->delay ? (insn->address + 1) & sim->address_mask : sim->target;
}

/* The high word is the target.  The low one is 0 when nothing is pending.  */
uint64_t
c4x_get_flow_state (const struct c4x_sim *sim)
{
  const struct pipeline *pipeline = &sim->pipeline;
  return (uint64_t) (pipeline->slots ? sim->target : 0) << 32
	 | sim->repeating_single << 6
	 | (pipeline->slots && sim->annulling) << 5 | pipeline->delay << 2
	 | pipeline->slots;
}

void
c4x_set_flow_state (struct c4x_sim *sim, uint64_t state)
{
  unsigned slots = field (state, 1, 0);
  if (!sim->pipeline.slots)
    sim->depth_in_slots = sim->call_depth;
  sim->target = state >> 32 & sim->address_mask;
  sim->repeating_single = field (state, 6, 6) && repeating (sim);
  sim->annulling = slots && field (state, 5, 5);
  sim->pipeline.delay = !slots		 ? DELAY_NONE
			: sim->annulling ? DELAY_ANNUL_TAKEN
					 : field (state, 4, 2);
  sim->pipeline.slots = slots;
}
