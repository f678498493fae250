/* Running instructions one at a time.  This is the complete model of the
   processor; translated blocks are a short cut for its common cases.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/bus.h"
#include "cpu/operand.h"
#include "cpu/pipeline.h"

/* Functions that take a CHIP are expanded once for a null one, so that flat
   memory pays nothing for buses.  */

ALWAYS_INLINE uint32_t
read_operand (struct c4x_sim *sim, struct chip *chip,
	      const struct reference *ref, uint32_t address)
{
  const struct page *page = sim->pages[address >> PAGE_BITS];
  if (UNLIKELY (!page || page->marks[PAGE_OFFSET (address)]))
    return load_word (sim, address, ref->is_float);
  if (chip)
    {
      const struct region *region = region_at (chip, page, address);
      if (UNLIKELY (!region->plain_reads))
	return load_word (sim, address, ref->is_float);
      time_read (sim, region, address);
    }
  return page->words[PAGE_OFFSET (address)];
}

ALWAYS_INLINE void
write_operand (struct c4x_sim *sim, struct chip *chip,
	       const struct reference *ref, uint32_t address, uint32_t word)
{
  struct page *page = sim->pages[address >> PAGE_BITS];
  if (UNLIKELY (sim->observer))
    {
      sim->event.store[sim->event.stores].address = address;
      sim->event.store[sim->event.stores++].value = word;
    }
  if (UNLIKELY (!page || page->marks[PAGE_OFFSET (address)]
		|| (chip && !region_at (chip, page, address)->plain_writes)))
    {
      store_word (sim, address, word, ref->is_float);
      return;
    }
  if (chip)
    time_write (sim, region_at (chip, page, address), address);
  page->words[PAGE_OFFSET (address)] = word;
}

/* Compute for an instruction that names ST or an interrupt register.  */
static void
compute_with_control (struct c4x_sim *sim, const struct insn *insn)
{
  uint32_t old = REG (sim, ST);
  computations[insn->operation](sim, insn);
  if (insn->writes & BIT (C4X_ST))
    {
      uint32_t value = REG (sim, ST);
      /* RM cannot be set for a loop that has no passes left.  */
      if (!(old & ST_RM) && REG (sim, RC) + 1 <= 1)
	value &= ~ST_RM;
      REG (sim, ST) = old;
      set_status (sim, value);
    }
  sim->interrupt_due = true;
  if (sim->chip)
    wake_dma (sim->chip);
}

ALWAYS_INLINE void
compute (struct c4x_sim *sim, const struct insn *insn)
{
  if (UNLIKELY (insn->traits & TRAIT_CONTROL))
    compute_with_control (sim, insn);
  else
    computations[insn->operation](sim, insn);
}

/* Do all that an instruction with memory operands does, but for changing the
   flow.  If both modify one register, the second update stands.  */
ALWAYS_INLINE void
execute_with_memory (struct c4x_sim *sim, struct chip *chip,
		     const struct insn *insn)
{
  const struct reference *first = &insn->ref[0], *second = &insn->ref[1];
  struct location one = { 0, 0 }, two = { 0, 0 };
  if (second->access)
    {
      two = locate (sim, second);
      if (second->access == ACCESS_READ)
	sim->latch[1] = loaded_value (
	    second, read_operand (sim, chip, second, two.address));
    }
  if (first->access)
    {
      one = locate (sim, first);
      if (first->access == ACCESS_READ)
	{
	  if (chip && second->access == ACCESS_READ)
	    await_first_read (sim, chip);
	  sim->latch[0] = loaded_value (
	      first, read_operand (sim, chip, first, one.address));
	}
      if (chip && UNLIKELY (sim->blocked))
	return;
      *first->update = one.updated;
    }
  if (chip && UNLIKELY (sim->blocked))
    return;
  if (second->access)
    *second->update = two.updated;
  if (UNLIKELY (sim->annulling))
    return;

  uint32_t word = second->access == ACCESS_WRITE ? stored_word (second) : 0;
  compute (sim, insn);
  if (second->access == ACCESS_WRITE)
    write_operand (sim, chip, second, two.address, word);
  if (UNLIKELY (first->access == ACCESS_WRITE))
    {
      if (chip)
	chip->second_store = true;
      write_operand (sim, chip, first, one.address, stored_word (first));
      if (chip)
	chip->second_store = false;
    }
}

ALWAYS_INLINE void
execute (struct c4x_sim *sim, struct chip *chip, const struct insn *insn)
{
  uint32_t old_sp = REG (sim, SP);
  if (UNLIKELY (insn->traits & TRAIT_CONTROL))
    REG (sim, ST) = c4x_get_register (sim, C4X_ST);
  if (insn->ref[0].access | insn->ref[1].access)
    execute_with_memory (sim, chip, insn);
  else if (!UNLIKELY (sim->annulling))
    compute (sim, insn);
  if (UNLIKELY (insn->traits & (TRAIT_PUSH | TRAIT_SETS_SP))
      && REG (sim, SP) != old_sp)
    check_stack (
	sim, old_sp,
	(insn->traits & TRAIT_PUSH) || insn->a == &sim->reg[C4X_SP]
	    || (insn->operation == OP_ADDI && insn->b == &sim->reg[C4X_SP]));
}

/* Choose the instruction after INSN.  SLOTS were to run before it.  */
ALWAYS_INLINE void
advance (struct c4x_sim *sim, const struct insn *insn, unsigned slots)
{
  if (insn->flow)
    change_flow (sim, insn);
  else if (slots == 1)
    {
      REG (sim, PC) = sim->target;
      sim->annulling = false;
    }
  else if (repeating (sim)
	   && insn->address == (REG (sim, RE) & sim->address_mask)
	   && repeat_again (sim))
    REG (sim, PC) = REG (sim, RS) & sim->address_mask;
  else
    REG (sim, PC) = (insn->address + 1) & sim->address_mask;
}

/* The instruction at PC in PAGE, or null if the run stops before it.  */
ALWAYS_INLINE const struct insn *
next_insn (struct c4x_sim *sim, const struct page *page, uint32_t pc)
{
  if (UNLIKELY (page->marks[PAGE_OFFSET (pc)] & (C4X_BREAK | C4X_SERVICE))
      && !sim->at_breakpoint)
    {
      sim->at_breakpoint = true;
      sim->stop = C4X_BREAKPOINT;
      return NULL;
    }
  sim->at_breakpoint = false;

  struct insn *insn = &sim->decoded[pc % DECODED_INSNS];
  uint32_t word = page->words[PAGE_OFFSET (pc)];
  if (UNLIKELY (insn->address != pc || insn->word != word || !insn->dst))
    decode (sim, insn, pc, word);
  if ((insn->traits & TRAIT_RULED) || sim->pipeline.delay > DELAY_PLAIN)
    {
      const char *rule = broken_rule (sim, &sim->pipeline, insn);
      if (rule)
	{
	  stop_run (sim, C4X_BAD_CODE, "%s", rule);
	  return NULL;
	}
    }
  return insn;
}

/* Tell the observer of the cycles since START, of which STALLS has all but
   those of data accesses.  */
static void
report (struct c4x_sim *sim, uint64_t start)
{
  struct c4x_event *event = &sim->event;
  uint64_t *stalls = event->stalls;
  stalls[C4X_STALL_DATA]
      = sim->cycles - start - !event->interrupt - stalls[C4X_STALL_BRANCH]
	- stalls[C4X_STALL_REGISTER] - stalls[C4X_STALL_FETCH];
  event->slots_follow = sim->pipeline.slots;
  sim->observer (sim->observer_data, event);
  *event = (struct c4x_event){ 0 };
}

ALWAYS_INLINE void
run_instruction (struct c4x_sim *sim, struct chip *chip)
{
  uint32_t pc = REG (sim, PC);
  const struct page *page = sim->pages[pc >> PAGE_BITS];
  if (UNLIKELY (!page) && !(page = touch_page (sim, pc)))
    return;
  const struct region *region = chip ? region_at (chip, page, pc) : NULL;
  if (chip && UNLIKELY (!region->holds_code))
    {
      stop_run (sim, C4X_BAD_ACCESS, "there is no memory to run at 0x%x", pc);
      return;
    }
  const struct insn *insn = next_insn (sim, page, pc);
  if (UNLIKELY (!insn))
    return;

  uint64_t start = sim->cycles;
  if (chip)
    time_fetch (sim, chip, region, insn);
  uint64_t fetch_wait = sim->cycles - start;
  struct pipeline pipeline = sim->pipeline;
  unsigned slots = pipeline.slots;
  insert_bubbles (&pipeline, fetch_wait);
  struct conflicts wait = issue (&pipeline, insn);
  sim->cycles += wait.registers + wait.data;
  if (chip)
    pass_slots (chip, wait.registers + wait.data);

  if (UNLIKELY (sim->observer))
    {
      sim->event.address = pc;
      sim->event.word = insn->word;
      sim->event.annulled = sim->annulling;
      sim->event.stalls[C4X_STALL_BRANCH] = insn->refill;
      sim->event.stalls[C4X_STALL_REGISTER] = wait.registers;
      sim->event.stalls[C4X_STALL_FETCH] = fetch_wait;
    }
  execute (sim, chip, insn);
  if (chip && UNLIKELY (sim->blocked))
    {
      sim->event.stalls[C4X_STALL_IDLE] += sim->cycles - start;
      return;
    }
  sim->pipeline = pipeline;
  advance (sim, insn, slots);
  sim->cycles += 1 + insn->refill;
  sim->instructions++;
  if (chip)
    pass_slots (chip, 1 + insn->refill);
  if (UNLIKELY (sim->observer))
    report (sim, start);
  if (UNLIKELY (sim->stop >= C4X_BAD_CODE))
    REG (sim, PC) = pc;
}

/* Let time pass, but not beyond LIMIT, for a processor that waits.  */
static void
wait_for_event (struct c4x_sim *sim, uint64_t limit)
{
  if (!sim->chip || !chip_can_wake (sim->chip))
    {
      stop_run (sim, C4X_ASLEEP,
		sim->blocked
		    ? "the program waits for a port that has no more input"
		    : "the processor is idle, and nothing can wake it");
      return;
    }
  uint64_t until
      = limit && limit < sim->chip->next_event ? limit : sim->chip->next_event;
  if (until <= sim->cycles)
    return;
  sim->event.stalls[C4X_STALL_IDLE] += until - sim->cycles;
  sim->cycles = until;
}

/* Take an interrupt or wait for one.  Return false if an instruction is to
   run instead.  */
static bool
attend (struct c4x_sim *sim, uint64_t limit)
{
  uint64_t start = sim->cycles;
  uint32_t pc = REG (sim, PC);
  if (take_interrupt (sim))
    {
      if (sim->observer)
	{
	  sim->event.address = pc;
	  sim->event.interrupt = true;
	  sim->event.stalls[C4X_STALL_BRANCH] = sim->cycles - start;
	  report (sim, start);
	}
      return true;
    }
  if (sim->idle)
    wait_for_event (sim, limit);
  return sim->idle;
}

ALWAYS_INLINE void
step_on (struct c4x_sim *sim, struct chip *chip, uint64_t limit)
{
  do
    {
      if (chip && UNLIKELY (sim->cycles >= chip->next_event))
	run_events (chip);
      if (UNLIKELY (sim->interrupt_due) && attend (sim, limit))
	continue;
      run_instruction (sim, chip);
      if (chip && UNLIKELY (sim->blocked))
	{
	  wait_for_event (sim, limit);
	  sim->blocked = false;
	  sim->at_breakpoint = true;
	}
    }
  while (!sim->stop && sim->cycles < limit);
}

void
step_until (struct c4x_sim *sim, uint64_t limit)
{
  if (sim->chip)
    step_on (sim, sim->chip, limit);
  else
    step_on (sim, NULL, limit);
}
