/* Pipeline timing with ideal memory (SPRU031F, chapter 8), and the control
   state that both ways of running code maintain.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CPU_PIPELINE_H
#define CPU_PIPELINE_H

#include "cpu/machine.h"

#define DELAY_SLOTS 3
#define DATA_ACCESSES_PER_CYCLE 2

void derive_hazards (const struct c4x_sim *sim, struct insn *insn);

/* Let COUNT cycles pass with no instruction issued.  */
ALWAYS_INLINE void
insert_bubbles (struct pipeline *pipeline, unsigned count)
{
  if (count == 0)
    return;
  pipeline->held[0] = count == 1 ? pipeline->held[1] : 0;
  pipeline->held[1] = 0;
  pipeline->stores = 0;
}

struct conflicts
{
  unsigned registers;
  unsigned data;
};

/* Pass INSN through PIPELINE, and return the cycles that it waits.  */
ALWAYS_INLINE struct conflicts
issue (struct pipeline *pipeline, const struct insn *insn)
{
  struct conflicts wait = { 0, 0 };
  if (insn->needs & pipeline->held[0])
    wait.registers = insn->needs & pipeline->held[1] ? 2 : 1;
  else if (pipeline->stores + insn->loads > DATA_ACCESSES_PER_CYCLE)
    wait.data = 1;
  insert_bubbles (pipeline, wait.registers + wait.data);

  pipeline->held[0] = pipeline->held[1] | insn->holds[0];
  pipeline->held[1] = insn->holds[1];
  pipeline->stores = insn->stores;
  pipeline->recent = pipeline->recent >> RECENT_SHIFT | insn->recent;
  if (insn->refill)
    *pipeline = (struct pipeline){ 0 };
  else if (insn->delay)
    {
      pipeline->slots = DELAY_SLOTS;
      pipeline->delay = insn->delay;
    }
  else if (pipeline->slots && --pipeline->slots == 0)
    pipeline->delay = DELAY_NONE;
  return wait;
}

/* The address after INSN and its delay slots.  */
ALWAYS_INLINE uint32_t
following_address (const struct c4x_sim *sim, const struct insn *insn)
{
  return (insn->address + 1 + (insn->delay ? DELAY_SLOTS : 0))
	 & sim->address_mask;
}

ALWAYS_INLINE bool
annuls_slots (const struct insn *insn, bool taken)
{
  return insn->delay == (taken ? DELAY_ANNUL_TAKEN : DELAY_ANNUL_UNTAKEN);
}

/* Decrement the counter of DBcond; say whether it allows the branch.  */
ALWAYS_INLINE bool
count_down (const struct c4x_sim *sim, const struct insn *insn)
{
  uint32_t mask = sim->address_mask, old = insn->dst->bits,
	   count = (old - 1) & mask;
  insn->dst->bits = (old & ~mask) | count;
  return count <= mask >> 1;
}

ALWAYS_INLINE void
start_repeat (struct c4x_sim *sim, uint32_t start, uint32_t end, bool single)
{
  REG (sim, RS) = start;
  REG (sim, RE) = end;
  REG (sim, ST) |= ST_RM;
  sim->repeating_single = single;
}

/* End a pass through the repeat block; say whether another follows.  */
ALWAYS_INLINE bool
repeat_again (struct c4x_sim *sim)
{
  if ((int32_t) --REG (sim, RC) >= 0)
    return true;
  REG (sim, ST) &= ~ST_RM;
  sim->repeating_single = false;
  return false;
}

/* Record a call from SITE that will return to RESUME.  */
ALWAYS_INLINE void
note_call (struct c4x_sim *sim, uint32_t site, uint32_t resume)
{
  sim->calls[sim->call_depth++ % CALLS_KEPT]
      = (struct call){ site, resume, REG (sim, SP) };
  if (UNLIKELY (sim->call_depth - sim->calls_lost > CALLS_KEPT))
    sim->calls_lost++;
}

/* A computed jump to TARGET ends the innermost call if that is where it
   resumes.  Otherwise, as after longjmp, it ends those whose stack is
   gone.  */
ALWAYS_INLINE void
note_jump (struct c4x_sim *sim, uint32_t target)
{
  while (sim->call_depth > sim->calls_lost)
    {
      const struct call *call
	  = &sim->calls[(sim->call_depth - 1) % CALLS_KEPT];
      bool resumes = call->resume == target;
      if (!resumes && call->sp <= REG (sim, SP))
	return;
      sim->call_depth--;
      if (resumes)
	return;
    }
  sim->call_depth = sim->calls_lost = 0;
}

#endif
