/* Running instructions one at a time.  This is the complete model of the
   processor; translated blocks are a short cut for its common cases.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/bus.h"
#include "cpu/operand.h"
#include "cpu/pipeline.h"

/* The inline functions here are expanded for a null CHIP, and for each
   SHAPE, so that the common cases pay little for the rare ones.  */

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
write_operand (struct c4x_sim *sim, struct chip *chip, enum shape shape,
	       const struct reference *ref, uint32_t address, uint32_t word)
{
  struct page *page = sim->pages[address >> PAGE_BITS];
  if (!shape && sim->observer)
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
      sim->storm.races = (old & ~value & ST_GIE) && !sim->repeating_single;
      REG (sim, ST) = old;
      set_status (sim, value);
    }
  sim->interrupt_due = true;
  if (sim->chip)
    wake_dma (sim->chip);
}

ALWAYS_INLINE void
compute (struct c4x_sim *sim, enum shape shape, const struct insn *insn)
{
  if (!shape && UNLIKELY (insn->traits & TRAIT_CONTROL))
    compute_with_control (sim, insn);
  else
    computations[insn->operation](sim, insn);
}

static const uint8_t shape_accesses[][2] = {
  [SHAPE_REGISTERS] = { ACCESS_NONE, ACCESS_NONE },
  [SHAPE_LOAD] = { ACCESS_READ, ACCESS_NONE },
  [SHAPE_STORE] = { ACCESS_NONE, ACCESS_WRITE },
  [SHAPE_TWO_LOADS] = { ACCESS_READ, ACCESS_READ },
  [SHAPE_LOAD_AND_STORE] = { ACCESS_READ, ACCESS_WRITE },
};

/* Do all that INSN does, but for changing the flow.  Fail, with nothing
   changed, if it must wait for a port.  If both operands modify one
   register, the second update stands.  */
ALWAYS_INLINE bool
operate (struct c4x_sim *sim, struct chip *chip, enum shape shape,
	 const struct insn *insn)
{
  const struct reference *ref = insn->ref;
  enum access first = shape ? shape_accesses[shape][0] : ref[0].access;
  enum access second = shape ? shape_accesses[shape][1] : ref[1].access;
  struct location one = { 0, 0 }, two = { 0, 0 };
  if (first)
    one = locate (sim, &ref[0]);
  if (second)
    two = locate (sim, &ref[1]);
  if (second == ACCESS_READ)
    sim->latch[1] = loaded_value (
	&ref[1], read_operand (sim, chip, &ref[1], two.address));
  if (chip && first == ACCESS_READ && second == ACCESS_READ)
    await_first_read (sim, chip);
  if (first == ACCESS_READ)
    sim->latch[0] = loaded_value (
	&ref[0], read_operand (sim, chip, &ref[0], one.address));
  if (chip && (first == ACCESS_READ || second == ACCESS_READ)
      && UNLIKELY (sim->blocked))
    return false;

  if (first)
    *ref[0].update = one.updated;
  if (second)
    *ref[1].update = two.updated;

  /* Annulling cancels only the execute stage, which LDA and LDPK skip.  */
  if (!shape && UNLIKELY (sim->annulling)
      && !(insn->traits & TRAIT_EARLY_LOAD))
    return true;

  uint32_t word = second == ACCESS_WRITE ? stored_word (&ref[1]) : 0;
  compute (sim, shape, insn);
  if (second == ACCESS_WRITE)
    write_operand (sim, chip, shape, &ref[1], two.address, word);
  if (first == ACCESS_WRITE)
    {
      if (chip)
	chip->second_store = true;
      write_operand (sim, chip, shape, &ref[0], one.address,
		     stored_word (&ref[0]));
      if (chip)
	chip->second_store = false;
    }
  return true;
}

/* As above, and look after the registers that need it.  */
ALWAYS_INLINE bool
execute (struct c4x_sim *sim, struct chip *chip, enum shape shape,
	 const struct insn *insn)
{
  if (shape)
    return operate (sim, chip, shape, insn);

  uint32_t old_sp = REG (sim, SP);
  const struct reg *sp = &sim->reg[C4X_SP];
  if (UNLIKELY (insn->traits & TRAIT_CONTROL))
    REG (sim, ST) = c4x_get_register (sim, C4X_ST);
  if (insn->form != FORM_FLOW && !operate (sim, chip, shape, insn))
    return false;
  if (UNLIKELY (insn->traits & TRAIT_SETS_BK))
    forget_circle (sim);
  if ((insn->traits & (TRAIT_PUSH | TRAIT_SETS_SP)) && sp->bits != old_sp)
    check_stack (sim, old_sp,
		 (insn->traits & TRAIT_PUSH) || insn->a == sp
		     || (insn->operation == OP_ADDI && insn->b == sp));
  return true;
}

/* Choose the instruction after INSN.  SLOTS were to run before it.  */
ALWAYS_INLINE void
advance (struct c4x_sim *sim, enum shape shape, const struct insn *insn,
	 unsigned slots)
{
  if (!shape && insn->flow)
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

static enum shape
shape_of (const struct insn *insn)
{
  if (!(insn->traits
	& (TRAIT_RULED | TRAIT_CONTROL | TRAIT_PUSH | TRAIT_SETS_SP
	   | TRAIT_SETS_BK)))
    for (enum shape shape = SHAPE_REGISTERS; shape <= SHAPE_LOAD_AND_STORE;
	 shape++)
      if (insn->ref[0].access == shape_accesses[shape][0]
	  && insn->ref[1].access == shape_accesses[shape][1])
	return shape;
  return SHAPE_ANY;
}

/* Fill ENTRY for the instruction at PC; fail if there is no memory for
   one.  */
static bool
remember (struct c4x_sim *sim, struct decoded *entry, uint32_t pc)
{
  const struct page *page = touch_page (sim, pc);
  const struct region *region
      = page && sim->chip ? region_at (sim->chip, page, pc) : NULL;
  if (region && !region->holds_code)
    stop_run (sim, C4X_BAD_ACCESS, "there is no memory to run at 0x%x", pc);
  if (sim->stop >= C4X_BAD_CODE)
    return false;

  entry->word = &page->words[PAGE_OFFSET (pc)];
  entry->region = region;
  decode (sim, &entry->insn, pc, *entry->word);
  entry->has_breakpoint
      = page->marks[PAGE_OFFSET (pc)] & (C4X_BREAK | C4X_SERVICE);
  entry->shape = entry->has_breakpoint ? SHAPE_ANY : shape_of (&entry->insn);
  entry->sums_products
      = !entry->has_breakpoint && is_sum_of_products (sim, &entry->insn);
  return true;
}

/* Say whether the run may go on into the instruction of ENTRY.  */
ALWAYS_INLINE bool
admit (struct c4x_sim *sim, const struct decoded *entry)
{
  const char *rule = NULL;
  if (UNLIKELY (entry->has_breakpoint) && !sim->at_breakpoint)
    {
      sim->at_breakpoint = true;
      sim->stop = C4X_BREAKPOINT;
      return false;
    }
  if ((entry->insn.traits & TRAIT_RULED) || sim->pipeline.delay > DELAY_PLAIN)
    rule = broken_rule (sim, &sim->pipeline, &entry->insn);
  if (rule)
    stop_run (sim, C4X_BAD_CODE, "%s", rule);
  return !rule;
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
  sim->observer (sim->observer_data, event);
  *event = (struct c4x_event){ 0 };
}

ALWAYS_INLINE void
run_instruction (struct c4x_sim *sim, struct chip *chip, enum shape shape,
		 const struct decoded *entry)
{
  const struct insn *insn = &entry->insn;
  unsigned slots = sim->pipeline.slots, delay = sim->pipeline.delay;
  unsigned refill = shape ? 0 : insn->refill;
  uint32_t sp = shape ? 0 : REG (sim, SP);
  uint64_t start = sim->cycles;
  sim->at_breakpoint = false;
  if (chip)
    time_fetch (sim, chip, entry->region, insn->address,
		refill && insn->flow < FLOW_RPTB);
  uint64_t fetch_wait = sim->cycles - start;
  insert_bubbles (&sim->pipeline, fetch_wait);
  struct conflicts wait = issue (&sim->pipeline, insn);
  if (wait.registers | wait.data)
    {
      sim->cycles += wait.registers + wait.data;
      if (chip)
	pass_slots (chip, wait.registers + wait.data);
    }

  if (!shape && sim->observer)
    {
      sim->event.address = insn->address;
      sim->event.word = insn->word;
      sim->event.annulled = sim->annulling;
      sim->event.stalls[C4X_STALL_BRANCH] = refill;
      sim->event.stalls[C4X_STALL_REGISTER] = wait.registers;
      sim->event.stalls[C4X_STALL_FETCH] = fetch_wait;
    }
  if (UNLIKELY (!execute (sim, chip, shape, insn)))
    {
      sim->pipeline = (struct pipeline){ .slots = slots, .delay = delay };
      sim->event.stalls[C4X_STALL_IDLE] += sim->cycles - start;
      return;
    }
  advance (sim, shape, insn, slots);
  sim->cycles += 1 + refill;
  sim->instructions++;
  if (chip)
    pass_slots (chip, 1 + refill);
  if (!shape && sim->observer)
    report (sim, start);
  if (shape != SHAPE_REGISTERS && UNLIKELY (sim->stop >= C4X_BAD_CODE))
    {
      /* A debugger can unwind only if SP agrees with PC.  */
      REG (sim, PC) = insn->address;
      if (!shape)
	REG (sim, SP) = sp;
    }
}

/* Run the instruction at PC.  Under RPTS it may run until cycle LIMIT.  */
ALWAYS_INLINE void
run_next (struct c4x_sim *sim, struct chip *chip, uint64_t limit)
{
  uint32_t pc = REG (sim, PC);
  struct decoded *entry = &sim->decoded[pc % DECODED_INSNS];
  if (UNLIKELY (!entry->word || entry->insn.address != pc
		|| entry->insn.word != *entry->word)
      && !remember (sim, entry, pc))
    return;

  if (chip && UNLIKELY (chip->single_fetched) && entry->sums_products
      && sim->repeating_single && REG (sim, RE) == pc && !sim->observer
      && !sim->read_watches)
    run_products (sim, &entry->insn,
		  limit < chip->next_event ? limit : chip->next_event);

  switch (sim->observer || sim->pipeline.delay > DELAY_PLAIN ? SHAPE_ANY
							     : entry->shape)
    {
    case SHAPE_REGISTERS:
      run_instruction (sim, chip, SHAPE_REGISTERS, entry);
      break;
    case SHAPE_LOAD:
      run_instruction (sim, chip, SHAPE_LOAD, entry);
      break;
    case SHAPE_STORE:
      run_instruction (sim, chip, SHAPE_STORE, entry);
      break;
    case SHAPE_TWO_LOADS:
      run_instruction (sim, chip, SHAPE_TWO_LOADS, entry);
      break;
    case SHAPE_LOAD_AND_STORE:
      run_instruction (sim, chip, SHAPE_LOAD_AND_STORE, entry);
      break;
    default:
      if (admit (sim, entry))
	run_instruction (sim, chip, SHAPE_ANY, entry);
    }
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
      run_next (sim, chip, limit);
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
