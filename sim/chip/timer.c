/* The timers (SPRU031F, 12.1), and a board's periodic interrupts.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

enum
{
  CONTROL = 0,
  COUNTER = 4,
  PERIOD = 8
};
enum
{
  GO = 1 << 6,
  RUN = 1 << 7,
  SQUARE_WAVE = 1 << 8,
  INTERNAL_CLOCK = 1 << 9,
  STATUS = 1 << 11
};

#define CYCLES_PER_TICK 2

struct timer
{
  struct peripheral unit;
  uint64_t counted_to; /* The cycle for which COUNTER is right.  */
};

/* Nothing drives the pin, so an external clock stands still.  */
static bool
running (const struct peripheral *self)
{
  return (~self->registers[CONTROL] & (RUN | INTERNAL_CLOCK)) == 0;
}

static uint64_t
uncounted_ticks (const struct peripheral *self)
{
  return running (self) ? (self->chip->sim->cycles
			   - ((const struct timer *) self)->counted_to)
			      / CYCLES_PER_TICK
			: 0;
}

static void
count_from (struct peripheral *self, uint64_t now)
{
  uint32_t ticks = self->registers[PERIOD] - self->registers[COUNTER];
  ((struct timer *) self)->counted_to = now;
  schedule (self, running (self)
		      ? now + CYCLES_PER_TICK * (uint64_t) (ticks ? ticks : 1)
		      : NEVER);
}

static void
reset_timer (struct peripheral *self)
{
  if (self->chip->sim->config.c4x)
    self->periodic_vector = self->number ? VECTOR_IIE_TINT1 : VECTOR_IIE_TINT0;
  else
    self->periodic_vector = VECTOR_IE_TINT0 + self->number;
}

static void
reach_period (struct peripheral *self, uint64_t now)
{
  uint32_t *control = &self->registers[CONTROL];
  if (*control & SQUARE_WAVE)
    *control ^= STATUS;
  if (!(*control & SQUARE_WAVE) || (*control & STATUS))
    signal_interrupt (self->chip, self->periodic_vector);
  self->registers[COUNTER] = 0;
  count_from (self, now);
}

/* A stalled instruction can come after an event that has yet to run.  */
static void
catch_up (struct peripheral *self)
{
  while (self->due <= self->chip->sim->cycles)
    reach_period (self, self->due);
}

static uint32_t
read_timer (struct peripheral *self, unsigned offset, bool peek)
{
  (void) peek;
  catch_up (self);
  return self->registers[offset]
	 + (offset == COUNTER ? uncounted_ticks (self) : 0);
}

static void
write_timer (struct peripheral *self, unsigned offset, uint32_t value)
{
  uint32_t *registers = self->registers;
  catch_up (self);
  uint64_t ticks = uncounted_ticks (self);
  uint64_t now = running (self) ? ((struct timer *) self)->counted_to
				      + CYCLES_PER_TICK * ticks
				: self->chip->sim->cycles;
  registers[COUNTER] += ticks;
  if (offset == CONTROL && (value & GO))
    registers[COUNTER] = registers[CONTROL] = 0;
  if (offset == CONTROL)
    value = (value & ~(GO | STATUS)) | (registers[CONTROL] & STATUS);
  registers[offset] = value;
  count_from (self, now);
}

const struct model c4x_timer_model = { .size = sizeof (struct timer),
				       .words = PERIOD + 1,
				       .reset = reset_timer,
				       .read = read_timer,
				       .write = write_timer,
				       .event = reach_period };

static void
reset_pulse (struct peripheral *self)
{
  const struct board_pulse *pulse = &self->chip->board->pulses[self->number];
  self->periodic_vector = pulse->vector;
  schedule (self, self->chip->sim->cycles + pulse->period);
}

static void
send_pulse (struct peripheral *self, uint64_t now)
{
  signal_interrupt (self->chip, self->periodic_vector);
  schedule (self, now + self->chip->board->pulses[self->number].period);
}

const struct model pulse_model = { .size = sizeof (struct peripheral),
				   .reset = reset_pulse,
				   .event = send_pulse };
