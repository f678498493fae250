/* The library's entry points for creating, inspecting and running a processor.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"
#include "cpu/pipeline.h"

#include <libiberty/libiberty.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct c4x_sim *
c4x_create (const struct c4x_config *config)
{
  struct c4x_sim *sim = xcalloc (1, sizeof *sim);
  sim->config = *config;
  sim->address_mask = config->c4x ? UINT32_MAX : 0xffffff;
  sim->factor_mask = config->c4x ? UINT32_MAX : ~0xffu;
  sim->factor_bits = config->c4x ? 32 : 24;
  sim->one = 1;
  sim->bounds[WRAP_NONE]
      = (struct bounds){ sim->address_mask, sim->address_mask };
  sim->decoded = XCNEWVEC (struct decoded, DECODED_INSNS);
  sim->stack_peak = UINT32_MAX;
  for (unsigned i = 0; i < C4X_PC; i++)
    if (i < C4X_ST || i > C4X_IOF)
      c4x_set_register (sim, i, (uint64_t) config->fill << 32 | config->fill);
  c4x_reset (sim);
  return sim;
}

void
c4x_destroy (struct c4x_sim *sim)
{
  forget_blocks (sim);
  free (sim->blocks);
  free (sim->decoded);
  if (sim->chip)
    free_chip (sim->chip);
  free_pages (sim);
  free (sim);
}

void
c4x_reset (struct c4x_sim *sim)
{
  set_status (sim, 0);
  REG (sim, IE) = REG (sim, IF) = REG (sim, IOF) = 0;
  sim->storm.period = 0;
  sim->call_depth = sim->calls_lost = 0;

  /* A processor with no memory yet must not get any before it has a map.  */
  uint32_t vector = sim->chip ? reset_chip (sim->chip) : 0, start = 0;
  if (sim->page_count)
    c4x_peek (sim, vector, &start);
  c4x_set_register (sim, C4X_PC, start);
  sim->pipeline = (struct pipeline){ 0 };
  sim->idle = sim->at_breakpoint = sim->annulling = false;
}

/* End the run, unless a graver reason already does.  */
void
stop_run (struct c4x_sim *sim, enum c4x_stop why, const char *format, ...)
{
  if (sim->stop >= why)
    return;
  va_list arguments;
  va_start (arguments, format);
  vsnprintf (sim->message, sizeof sim->message, format, arguments);
  va_end (arguments);
  sim->stop = why;
}

/* Write VALUE to ST.  */
void
set_status (struct c4x_sim *sim, uint32_t value)
{
  /* SET COND is built into decoded instructions.  */
  if (sim->config.c4x && ((value ^ REG (sim, ST)) & ST_SET_COND))
    {
      forget_blocks (sim);
      for (unsigned i = 0; i < DECODED_INSNS; i++)
	forget_decoded (sim, i);
    }
  if ((value & ST_CC) && sim->chip)
    clear_cache (sim->chip);
  if (!(value & ST_RM))
    sim->repeating_single = false;

  REG (sim, ST) = value & ~ST_CC;
  sim->flags = (struct flags){ .result = (value & ST_N ? INT64_MIN : 0)
					 + !(value & ST_Z),
			       .carry = value & ST_C,
			       .range = value & (ST_V | ST_UF),
			       .sticky = value & (ST_LV | ST_LUF) };
  sim->interrupt_due = true;
}

/* SP has changed from OLD_SP.  It GREW unless it was simply loaded, which is
   how a program moves to another stack.  */
void
check_stack (struct c4x_sim *sim, uint32_t old_sp, bool grew)
{
  uint32_t sp = REG (sim, SP);
  if (sp - sim->stack_base < sim->stack_words)
    {
      if (sp - sim->stack_base >= c4x_peak_stack (sim))
	sim->stack_peak = sp;
    }
  else if (grew && sp > old_sp && sim->stack_words
	   && old_sp + 1 - sim->stack_base <= sim->stack_words)
    stop_run (sim, C4X_BAD_ACCESS, "stack overflow: the stack has %u words",
	      sim->stack_words);
}

void
c4x_guard_stack (struct c4x_sim *sim, uint32_t base, uint32_t words)
{
  sim->stack_base = base;
  sim->stack_words = words;
  sim->stack_peak = base - 1;
  check_stack (sim, 0, false);
}

uint32_t
c4x_peak_stack (const struct c4x_sim *sim)
{
  return sim->stack_peak + 1 - sim->stack_base;
}

/* Whether translated blocks may run next.  They know only ideal memory, and
   stop for nothing.  */
static bool
blocks_allowed (const struct c4x_sim *sim)
{
  return !sim->pipeline.slots && !sim->interrupt_due && !sim->idle
	 && !sim->at_breakpoint;
}

enum c4x_stop
c4x_run (struct c4x_sim *sim, uint64_t limit)
{
  bool every_step
      = sim->chip || sim->observer || sim->storm.period || sim->read_watches;
  sim->stop = C4X_RUNNING;
  while (!sim->stop && sim->cycles < limit)
    {
      if (sim->interrupt_due && !every_step)
	dismiss_interrupts (sim);
      if (!every_step && blocks_allowed (sim))
	run_blocks (sim, limit);
      if (sim->cycles < limit)
	step_until (sim, every_step ? limit : 0);
    }
  return sim->stop ? sim->stop : C4X_LIMIT;
}

enum c4x_stop
c4x_step (struct c4x_sim *sim)
{
  sim->stop = C4X_RUNNING;
  step_until (sim, 0);
  return sim->stop;
}

bool
c4x_is_c4x (const struct c4x_sim *sim)
{
  return sim->config.c4x;
}

const char *
c4x_stop_message (const struct c4x_sim *sim)
{
  return sim->message;
}

uint32_t
c4x_watched_address (const struct c4x_sim *sim)
{
  return sim->watched_address;
}

uint64_t
c4x_cycles (const struct c4x_sim *sim)
{
  return sim->cycles;
}

uint64_t
c4x_instructions (const struct c4x_sim *sim)
{
  return sim->instructions;
}

bool
c4x_is_extended (unsigned number)
{
  return number <= C4X_R7 || (number >= C4X_R8 && number <= C4X_R11);
}

const char *
c4x_register_name (bool c4x, unsigned number)
{
  static const char *const names[C4X_REGISTERS]
      = { "r0",	 "r1",	"r2",  "r3",  "r4",  "r5",  "r6",   "r7",  "ar0",
	  "ar1", "ar2", "ar3", "ar4", "ar5", "ar6", "ar7",  "dp",  "ir0",
	  "ir1", "bk",	"sp",  "st",  "die", "iie", "iif",  "rs",  "re",
	  "rc",	 "r8",	"r9",  "r10", "r11", "pc",  "ivtp", "tvtp" };
  static const char *const c3x_names[] = { "ie", "if", "iof" };
  if (number >= C4X_REGISTERS || (!c4x && number > C4X_RC && number != C4X_PC))
    return NULL;
  return !c4x && number >= C4X_IE && number <= C4X_IOF
	     ? c3x_names[number - C4X_IE]
	     : names[number];
}

uint64_t
c4x_get_register (const struct c4x_sim *sim, unsigned number)
{
  if (number == C4X_ST)
    return (REG (sim, ST) & ~ST_FLAGS) | packed_flags (sim);
  return (uint64_t) (uint8_t) sim->reg[number].exponent << 32
	 | sim->reg[number].bits;
}

void
c4x_set_register (struct c4x_sim *sim, unsigned number, uint64_t value)
{
  if (number == C4X_ST)
    {
      set_status (sim, value);
      return;
    }
  if (number == C4X_PC)
    {
      value &= sim->address_mask;
      /* Moving PC abandons a delayed branch and ends a wait.  */
      if (value != REG (sim, PC))
	{
	  sim->pipeline = (struct pipeline){ 0 };
	  sim->idle = sim->at_breakpoint = sim->annulling = false;
	}
    }
  sim->reg[number]
      = (struct reg){ value,
		      c4x_is_extended (number) ? (int8_t) (value >> 32) : 0 };
  sim->interrupt_due = true;
  forget_circle (sim);
  if (number == C4X_SP)
    check_stack (sim, value, false);
}

uint32_t
c4x_call_depth (const struct c4x_sim *sim)
{
  return sim->pipeline.slots ? sim->depth_in_slots : sim->call_depth;
}

bool
c4x_call_site (const struct c4x_sim *sim, uint32_t level, uint32_t *address)
{
  uint32_t depth = c4x_call_depth (sim);
  if ((uint64_t) level + sim->calls_lost >= depth)
    return false;
  *address = sim->calls[(depth - 1 - level) % CALLS_KEPT].site;
  return true;
}

void
c4x_observe (struct c4x_sim *sim, c4x_observer *observer, void *data)
{
  sim->observer = observer;
  sim->observer_data = data;
}
