/* Interrupts, traps and the interrupt storm.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"
#include "cpu/pipeline.h"

#include <inttypes.h>

#define ENTRY_CYCLES 4
#define C3X_TRAP_VECTOR 0x20
#define C3X_SOURCES 0xfff

/* Where the C4x keeps the flag and the enable bit of each vector.  The
   communication ports have no flag: they interrupt while their state
   lasts.  */
static uint32_t
c4x_flag (unsigned vector)
{
  if (vector == VECTOR_NONE_NMI)
    return BIT (16);
  if (vector == VECTOR_IIE_TINT0)
    return BIT (24);
  if (vector < VECTOR_IIF_IIOF0 + 4)
    return BIT (4 * (vector - VECTOR_IIF_IIOF0) + 2);
  return vector >= VECTOR_IIE_DINT0 ? BIT (25 + vector - VECTOR_IIE_DINT0) : 0;
}

bool
interrupt_enabled (const struct c4x_sim *sim, unsigned vector)
{
  if (!sim->config.c4x)
    return REG (sim, IE) & BIT (vector - 1);
  if (vector == VECTOR_NONE_NMI)
    return true;
  if (vector == VECTOR_IIE_TINT0)
    return REG (sim, IIE) & 1;
  if (vector < VECTOR_IIE_ICFULL0)
    return REG (sim, IIF) & c4x_flag (vector) << 1;
  return REG (sim, IIE) & BIT (1 + vector - VECTOR_IIE_ICFULL0);
}

void
raise_interrupt (struct c4x_sim *sim, unsigned vector)
{
  if (sim->config.c4x)
    REG (sim, IIF) |= c4x_flag (vector);
  else
    REG (sim, IF) |= BIT (vector - 1);
  sim->interrupt_due = true;
}

/* The vector of the most urgent interrupt that may be taken, or 0.  */
static unsigned
waiting_vector (const struct c4x_sim *sim)
{
  bool open = REG (sim, ST) & ST_GIE;
  if (!sim->config.c4x)
    return open ? __builtin_ffs (REG (sim, IE) & REG (sim, IF) & C3X_SOURCES)
		: 0;

  uint32_t flags = REG (sim, IIF), pins = flags >> 1 & flags & 0x4444;
  if (flags & c4x_flag (VECTOR_NONE_NMI))
    return VECTOR_NONE_NMI;
  if (!open)
    return 0;
  uint32_t levels = sim->chip ? sim->chip->comm_levels : 0;
  uint32_t ready
      = REG (sim, IIE)
	& ((flags >> 24 & 1) | levels << 1 | (flags & ~(BIT (25) - 1)));
  if (ready & 1)
    return VECTOR_IIE_TINT0;
  if (pins)
    return VECTOR_IIF_IIOF0 + __builtin_ctz (pins) / 4;
  return ready ? VECTOR_IIE_ICFULL0 + __builtin_ctz (ready) - 1 : 0;
}

/* Where entry OFFSET of the C3x's table leads.  */
static uint32_t
c3x_handler (struct c4x_sim *sim, unsigned offset)
{
  if (sim->chip && sim->chip->branch_table)
    return sim->chip->branch_table + offset;
  uint32_t table = sim->chip && sim->chip->device->id == C32
		       ? REG (sim, IF) >> 16 << 8
		       : 0;
  return load_word (sim, table + offset, false) & sim->address_mask;
}

uint32_t
trap_address (struct c4x_sim *sim, unsigned number)
{
  return sim->config.c4x ? load_word (sim, REG (sim, TVTP) + number, false)
			 : c3x_handler (sim, C3X_TRAP_VECTOR + number);
}

/* The C4x keeps GIE and CF in PGIE and PCF, and freezes its cache.  */
void
mask_interrupts (struct c4x_sim *sim)
{
  uint32_t status = REG (sim, ST);
  if (sim->config.c4x)
    status = (status & ~(ST_PGIE | ST_PCF)) | (status & ST_GIE) << 1
	     | (status & ST_CF) >> 1 | ST_CF;
  REG (sim, ST) = status & ~ST_GIE;
}

void
unmask_interrupts (struct c4x_sim *sim)
{
  uint32_t status = REG (sim, ST);
  REG (sim, ST) = sim->config.c4x
		      ? (status & ~(ST_GIE | ST_CF)) | (status & ST_PGIE) >> 1
			    | (status & ST_PCF) << 1
		      : status | ST_GIE;
  sim->interrupt_due = true;
}

static void
enter_handler (struct c4x_sim *sim, uint32_t handler)
{
  uint32_t pc = REG (sim, PC);
  mask_interrupts (sim);
  push_address (sim, pc);
  sim->pipeline = (struct pipeline){ 0 };
  sim->cycles += ENTRY_CYCLES;
  sim->idle = false;
  if (sim->stop >= C4X_BAD_CODE)
    {
      REG (sim, SP)--;
      return;
    }
  note_call (sim, pc, pc);
  REG (sim, PC) = handler;
}

void
c4x_start_storm (struct c4x_sim *sim, uint32_t handler, uint32_t period)
{
  sim->storm = (struct storm){ .handler = handler,
			       .period = period,
			       .due = sim->instructions + period };
  REG (sim, ST) |= ST_GIE;
  sim->interrupt_due = true;
}

/* Check that the storm's handler has left the registers as it found them.  */
static void
check_restored (struct c4x_sim *sim)
{
  const uint64_t *saved = sim->storm.saved;
  for (unsigned i = 0; i < C4X_PC; i++)
    {
      uint64_t value = c4x_get_register (sim, i), changed = value ^ saved[i];
      if (i == C4X_ST)
	changed &= ~(uint64_t) (ST_PGIE | ST_PCF
				| (saved[C4X_RC] == 0 ? ST_RM : 0));
      if (changed && (i < C4X_IE || i > C4X_IOF))
	stop_run (sim, C4X_BAD_CODE,
		  "the interrupt handler changed %s from 0x%" PRIx64
		  " to 0x%" PRIx64,
		  c4x_register_name (sim->config.c4x, i), saved[i], value);
    }
}

/* Move the storm on; return true if it interrupts or stops the run.  */
static bool
run_storm (struct c4x_sim *sim, bool races)
{
  struct storm *storm = &sim->storm;

  /* An interrupt can be accepted while the instruction that clears GIE is
     still in the pipeline, and its return then sets GIE again.  Only RPTS
     prevents that (SPRU031F, 7.7.4).  */
  bool due = sim->idle || sim->instructions >= storm->due;
  if (races && due && !storm->in_handler)
    REG (sim, ST) |= ST_GIE;
  if (!(REG (sim, ST) & ST_GIE))
    return false;
  if (storm->in_handler)
    {
      /* The handler may call the very code that it interrupted.  */
      if (REG (sim, PC) != storm->saved[C4X_PC]
	  || REG (sim, SP) > storm->saved[C4X_SP])
	return false;
      storm->in_handler = false;
      storm->due = sim->instructions + storm->period;
      check_restored (sim);
      return sim->stop;
    }
  if (!due)
    return false;
  for (unsigned i = 0; i < C4X_REGISTERS; i++)
    storm->saved[i] = c4x_get_register (sim, i);
  storm->in_handler = true;
  enter_handler (sim, storm->handler);
  return true;
}

/* Stop looking for an interrupt, if none can be taken.  */
void
dismiss_interrupts (struct c4x_sim *sim)
{
  sim->interrupt_due = sim->idle || sim->storm.period || waiting_vector (sim);
}

/* Enter a handler if an interrupt is ready and nothing holds it off.  */
bool
take_interrupt (struct c4x_sim *sim)
{
  bool races = sim->storm.races;
  sim->storm.races = false;
  if (sim->pipeline.slots || sim->repeating_single || sim->at_breakpoint)
    return false;
  unsigned vector = waiting_vector (sim);
  if (!vector)
    {
      dismiss_interrupts (sim);
      return sim->storm.period && run_storm (sim, races);
    }
  if (sim->config.c4x)
    {
      REG (sim, IIF) &= ~c4x_flag (vector);
      enter_handler (sim, load_word (sim, REG (sim, IVTP) + vector, false));
    }
  else
    {
      REG (sim, IF) &= ~BIT (vector - 1);
      enter_handler (sim, c3x_handler (sim, vector));
    }
  return true;
}
