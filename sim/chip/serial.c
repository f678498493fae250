/* The C3x's serial ports (SPRU031F, 12.2), a word at a time.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

enum
{
  CONTROL = 0,
  TIMER_CONTROL = 4,
  TIMER_PERIOD = 6,
  TRANSMIT_DATA = 8,
  RECEIVE_DATA = 12
};
enum
{
  RECEIVE_READY = 1 << 0,
  TRANSMIT_READY = 1 << 1,
  SHIFTER_EMPTY = 1 << 3,
  OVERRUN = 1 << 4,
  STATUS_BITS = RECEIVE_READY | TRANSMIT_READY | SHIFTER_EMPTY | OVERRUN
};

/* Most fields come in pairs, the transmitter's first.  */
enum side
{
  TRANSMITTER,
  RECEIVER
};
#define INTERNAL_CLOCK(side) BIT (6 + (side))
#define INTERRUPTS(side) BIT (23 + 2 * (side))
#define ENABLED(side) BIT (26 + (side))

#define DEFAULT_CYCLES_PER_BIT 8

struct serial
{
  struct peripheral unit;
  uint64_t next[2]; /* When each side next finishes a word.  */
  uint32_t shifter;
  uint64_t fraction; /* Of a cycle, left over by a recording's rate.  */
};

static unsigned
word_bits (const struct peripheral *self, enum side side)
{
  return 8 + 8 * field (self->registers[CONTROL] >> 2 * side, 19, 18);
}

static uint32_t
recording_rate (const struct peripheral *self)
{
  return self->input ? self->input->rate : 0;
}

/* Whether a recording's rate is what clocks SIDE.  */
static bool
follows_recording (const struct peripheral *self, enum side side)
{
  return !(self->registers[CONTROL] & INTERNAL_CLOCK (side))
	 && !self->chip->board->frame_cycles[self->number]
	 && recording_rate (self);
}

static uint64_t
word_cycles (const struct peripheral *self, enum side side)
{
  const struct c4x_board *board = self->chip->board;
  uint32_t external = follows_recording (self, side)
			  ? board->clock / recording_rate (self)
			  : board->frame_cycles[self->number];
  if (!(self->registers[CONTROL] & INTERNAL_CLOCK (side)))
    return external ? external
		    : word_bits (self, side) * DEFAULT_CYCLES_PER_BIT;

  /* The port's timer ticks every other cycle, and takes two periods for a
     bit when it makes a square wave.  */
  uint64_t period = field (self->registers[TIMER_PERIOD] >> 16 * side, 15, 0);
  bool square = self->registers[TIMER_CONTROL] >> 6 * side & BIT (2);
  return word_bits (self, side) * (period ? 2 * period << square : 2);
}

static void
reschedule (struct serial *port)
{
  schedule (&port->unit,
	    port->next[port->next[RECEIVER] < port->next[TRANSMITTER]]);
}

static void
become_ready (struct peripheral *self, enum side side)
{
  self->registers[CONTROL]
      |= side == RECEIVER ? RECEIVE_READY : TRANSMIT_READY;
  if (self->registers[CONTROL] & INTERRUPTS (side))
    signal_interrupt (self->chip, VECTOR_IE_XINT0 + 2 * self->number + side);
}

/* Start to send the waiting word, if there is one and the shifter is free.  */
static void
load_shifter (struct serial *port, uint64_t now)
{
  struct peripheral *self = &port->unit;
  uint32_t *control = &self->registers[CONTROL];
  if (port->next[TRANSMITTER] != NEVER || (*control & TRANSMIT_READY)
      || !(*control & ENABLED (TRANSMITTER)))
    return;
  port->shifter = self->registers[TRANSMIT_DATA];
  port->next[TRANSMITTER] = now + word_cycles (self, TRANSMITTER);
  *control &= ~SHIFTER_EMPTY;
  become_ready (self, TRANSMITTER);
}

static void
finish_sending (struct serial *port, uint64_t now)
{
  struct peripheral *self = &port->unit;
  unsigned bits = word_bits (self, TRANSMITTER);
  if (self->output)
    self->output->put (self->output, bits, word_cycles (self, TRANSMITTER),
		       field (port->shifter, bits - 1, 0));
  self->registers[CONTROL] |= SHIFTER_EMPTY;
  port->next[TRANSMITTER] = NEVER;
  load_shifter (port, now);
}

/* A recording overruns a slow program; other input waits for it.  */
static void
finish_receiving (struct serial *port, uint64_t now)
{
  struct peripheral *self = &port->unit;
  bool full = self->registers[CONTROL] & RECEIVE_READY;
  uint32_t word, rate = recording_rate (self);
  port->next[RECEIVER] = NEVER;
  if (full && !rate)
    return;

  enum c4x_input input
      = receive_word (self, word_bits (self, RECEIVER), &word);
  if (input == C4X_INPUT_LATER)
    port->next[RECEIVER] = now + self->retry_cycles;
  if (input != C4X_INPUT_WORD)
    return;
  port->next[RECEIVER] = now + word_cycles (self, RECEIVER);
  if (follows_recording (self, RECEIVER))
    {
      port->fraction += self->chip->board->clock % rate;
      port->next[RECEIVER] += port->fraction / rate;
      port->fraction %= rate;
    }
  if (full)
    self->registers[CONTROL] |= OVERRUN;
  else
    {
      self->registers[RECEIVE_DATA] = word;
      become_ready (self, RECEIVER);
    }
}

static void
start_receiving (struct serial *port)
{
  struct peripheral *self = &port->unit;
  if (port->next[RECEIVER] == NEVER
      && (self->registers[CONTROL] & ENABLED (RECEIVER)))
    port->next[RECEIVER]
	= self->chip->sim->cycles + word_cycles (self, RECEIVER);
  reschedule (port);
}

static void
serial_event (struct peripheral *self, uint64_t now)
{
  struct serial *port = (struct serial *) self;
  if (port->next[TRANSMITTER] <= now)
    finish_sending (port, now);
  if (port->next[RECEIVER] <= now)
    finish_receiving (port, now);
  reschedule (port);
}

static void
reset_serial (struct peripheral *self)
{
  struct serial *port = (struct serial *) self;
  self->registers[CONTROL] = TRANSMIT_READY;
  port->next[TRANSMITTER] = port->next[RECEIVER] = NEVER;
}

static uint32_t
read_serial (struct peripheral *self, unsigned offset, bool peek)
{
  if (offset == CONTROL)
    self->polls++;
  if (offset == RECEIVE_DATA && !peek)
    {
      self->registers[CONTROL] &= ~(RECEIVE_READY | OVERRUN);
      start_receiving ((struct serial *) self);
    }
  return self->registers[offset];
}

static void
write_serial (struct peripheral *self, unsigned offset, uint32_t value)
{
  enum
  {
    TIMER_GO_BITS = 0x41
  };
  struct serial *port = (struct serial *) self;
  uint32_t *control = &self->registers[CONTROL];
  if (offset == CONTROL)
    {
      *control = (value & ~STATUS_BITS) | (*control & STATUS_BITS);
      if (!(value & ENABLED (TRANSMITTER)))
	port->next[TRANSMITTER] = NEVER;
      if (!(value & ENABLED (RECEIVER)))
	{
	  port->next[RECEIVER] = NEVER;
	  *control &= ~(RECEIVE_READY | OVERRUN);
	}
      start_receiving (port);
    }
  else if (offset != RECEIVE_DATA)
    self->registers[offset]
	= offset == TIMER_CONTROL ? value & ~TIMER_GO_BITS : value;
  if (offset == TRANSMIT_DATA)
    *control &= ~TRANSMIT_READY;
  load_shifter (port, self->chip->sim->cycles);
  reschedule (port);
}

static void
drain_serial (struct peripheral *self)
{
  struct serial *port = (struct serial *) self;
  while (port->next[TRANSMITTER] != NEVER)
    finish_sending (port, port->next[TRANSMITTER]);
}

const struct model c3x_serial_model = { .size = sizeof (struct serial),
					.words = RECEIVE_DATA + 1,
					.reset = reset_serial,
					.read = read_serial,
					.write = write_serial,
					.event = serial_event,
					.drain = drain_serial };
