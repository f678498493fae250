/* The C4x's communication ports.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

enum
{
  CONTROL,
  INPUT,
  OUTPUT
};
enum
{
  IS_INPUT = 1 << 2,
  HALT_INPUT = 1 << 3,
  HALT_OUTPUT = 1 << 4
};

#define FIFO_WORDS 8
#define CYCLES_PER_WORD 5

struct fifo
{
  uint32_t words[FIFO_WORDS];
  unsigned first;
  unsigned count;
};

struct comm
{
  struct peripheral unit;
  struct fifo in;
  struct fifo out;
  bool input_ended;
};

static void
enqueue (struct fifo *fifo, uint32_t word)
{
  fifo->words[(fifo->first + fifo->count++) % FIFO_WORDS] = word;
}

static uint32_t
dequeue (struct fifo *fifo)
{
  fifo->count--;
  return fifo->words[fifo->first++ % FIFO_WORDS];
}

static unsigned
level (const struct fifo *fifo)
{
  return fifo->count == FIFO_WORDS ? 15 : fifo->count;
}

static bool
can_send (const struct comm *port)
{
  return port->out.count && !(port->unit.registers[CONTROL] & HALT_OUTPUT);
}

static bool
can_receive (const struct comm *port)
{
  return port->in.count < FIFO_WORDS && !port->input_ended
	 && !(port->unit.registers[CONTROL] & HALT_INPUT);
}

/* Publish the port's state, and see that it moves a word by cycle NEXT.  */
static void
update (struct comm *port, uint64_t next)
{
  struct peripheral *self = &port->unit;
  struct chip *chip = self->chip;
  uint32_t levels = (port->in.count == FIFO_WORDS) | (port->in.count > 0) << 1
		    | (port->out.count < FIFO_WORDS) << 2
		    | (port->out.count == 0) << 3;
  chip->comm_levels = (chip->comm_levels & ~(0xfu << 4 * self->number))
		      | levels << 4 * self->number;
  chip->sim->interrupt_due = true;
  wake_dma (chip);
  if (next < self->due && (can_send (port) || can_receive (port)))
    schedule (self, next);
}

static void
send_word (struct comm *port)
{
  struct c4x_stream *output = port->unit.output;
  uint32_t word = dequeue (&port->out);
  port->unit.registers[CONTROL] &= ~IS_INPUT;
  if (output)
    output->put (output, 32, CYCLES_PER_WORD, word);
}

/* The link carries one word at a time, in either direction.  */
static void
comm_event (struct peripheral *self, uint64_t now)
{
  struct comm *port = (struct comm *) self;
  uint64_t delay = CYCLES_PER_WORD;
  uint32_t word;
  if (can_send (port))
    send_word (port);
  else if (can_receive (port))
    switch (receive_word (self, 32, &word))
      {
      case C4X_INPUT_WORD:
	enqueue (&port->in, word);
	self->registers[CONTROL] |= IS_INPUT;
	break;
      case C4X_INPUT_LATER:
	delay = self->retry_cycles;
	break;
      case C4X_INPUT_ENDED:
	port->input_ended = true;
	break;
      }
  update (port, now + delay);
}

static void
reset_comm (struct peripheral *self)
{
  self->registers[CONTROL] = self->number >= 3 ? IS_INPUT : 0;
  update ((struct comm *) self, self->chip->sim->cycles + CYCLES_PER_WORD);
}

static uint32_t
read_comm (struct peripheral *self, unsigned offset, bool peek)
{
  struct comm *port = (struct comm *) self;
  struct c4x_sim *sim = self->chip->sim;
  if (offset == CONTROL)
    {
      self->polls++;
      return self->registers[CONTROL] | level (&port->out) << 5
	     | level (&port->in) << 9;
    }
  if (offset != INPUT || peek)
    return offset == INPUT && port->in.count
	       ? port->in.words[port->in.first % FIFO_WORDS]
	       : 0;
  if (!port->in.count)
    {
      sim->blocked = true;
      if (!self->chip->dma_access)
	self->polls = UINT16_MAX;
      return 0;
    }
  uint32_t word = dequeue (&port->in);
  update (port, sim->cycles + CYCLES_PER_WORD);
  return word;
}

/* Wait for room in the output FIFO, as the processor does.  */
static bool
make_room (struct comm *port)
{
  struct peripheral *self = &port->unit;
  struct c4x_sim *sim = self->chip->sim;
  if (self->chip->dma_access)
    sim->blocked = true;
  else if (!can_send (port))
    stop_run (sim, C4X_ASLEEP, "the program waits to write to a halted port");
  else
    {
      if (self->due > sim->cycles)
	sim->cycles = self->due;
      self->due = NEVER;
      send_word (port);
    }
  return port->out.count < FIFO_WORDS;
}

static void
write_comm (struct peripheral *self, unsigned offset, uint32_t value)
{
  struct comm *port = (struct comm *) self;
  if (offset == CONTROL)
    self->registers[CONTROL] = (self->registers[CONTROL] & IS_INPUT)
			       | (value & (HALT_INPUT | HALT_OUTPUT));
  else if (offset == OUTPUT
	   && (port->out.count < FIFO_WORDS || make_room (port)))
    enqueue (&port->out, value);
  else
    return;
  update (port, self->chip->sim->cycles + CYCLES_PER_WORD);
}

static void
drain_comm (struct peripheral *self)
{
  while (can_send ((struct comm *) self))
    send_word ((struct comm *) self);
}

const struct model c4x_comm_port_model = { .size = sizeof (struct comm),
					   .words = OUTPUT + 1,
					   .reset = reset_comm,
					   .read = read_comm,
					   .write = write_comm,
					   .event = comm_event,
					   .drain = drain_comm };
