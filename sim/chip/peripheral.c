/* What all peripherals share: registers, events, interrupts and streams.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

#include <libiberty/libiberty.h>
#include <libiberty/safe-ctype.h>
#include <string.h>
#include <strings.h>

#define RETRY_CYCLES 2000

struct peripheral *
add_peripheral (struct chip *chip, const struct model *model, const char *name,
		uint32_t base)
{
  struct peripheral *p = xcalloc (1, model->size);
  char last = name[strlen (name) - 1];
  *p = (struct peripheral){ .model = model,
			    .chip = chip,
			    .name = name,
			    .base = base,
			    .number = ISDIGIT (last) ? last - '0' : 0,
			    .next = chip->peripherals };
  return chip->peripherals = p;
}

struct peripheral *
find_peripheral (const struct chip *chip, const char *name)
{
  struct peripheral *p = chip->peripherals;
  while (p && strcasecmp (p->name, name) != 0)
    p = p->next;
  return p;
}

static struct peripheral *
peripheral_at (const struct chip *chip, uint32_t address)
{
  struct peripheral *p = chip->peripherals;
  while (p && address - p->base >= p->model->words)
    p = p->next;
  return p;
}

/* Reserved addresses read as 0, and ignore writes.  */
uint32_t
read_register (struct chip *chip, uint32_t address, bool peek)
{
  struct peripheral *p = peripheral_at (chip, address);
  if (!p)
    return 0;
  return p->model->read ? p->model->read (p, address - p->base, peek)
			: p->registers[address - p->base];
}

void
write_register (struct chip *chip, uint32_t address, uint32_t value)
{
  struct peripheral *p = peripheral_at (chip, address);
  if (!p)
    return;
  p->polls = 0;
  p->model->write (p, address - p->base, value);
}

void
schedule (struct peripheral *self, uint64_t cycle)
{
  self->due = cycle;
  if (cycle < self->chip->next_event)
    self->chip->next_event = cycle;
}

/* Run, in order, the events whose time has come.  */
void
run_events (struct chip *chip)
{
  for (;;)
    {
      struct peripheral *first = chip->peripherals;
      for (struct peripheral *p = first; p; p = p->next)
	if (p->due < first->due)
	  first = p;
      uint64_t now = chip->next_event = first->due;
      if (now > chip->sim->cycles)
	return;
      first->due = NEVER;
      first->model->event (first, now);
    }
}

void
signal_interrupt (struct chip *chip, unsigned vector)
{
  raise_interrupt (chip->sim, vector);
  for (struct peripheral *p = chip->peripherals; p; p = p->next)
    if (p->model->signal)
      p->model->signal (p, vector);
  wake_dma (chip);
}

/* Something has changed that a DMA channel may be waiting for.  */
void
wake_dma (struct chip *chip)
{
  for (struct peripheral *p = chip->peripherals; p; p = p->next)
    if (p->waiting)
      {
	p->waiting = false;
	schedule (p, chip->sim->cycles + 1);
      }
}

/* Whether any coming event could end the processor's wait.  */
bool
chip_can_wake (const struct chip *chip)
{
  const struct c4x_sim *sim = chip->sim;
  bool ticking = false, dma_waits = false;
  for (const struct peripheral *p = chip->peripherals; p; p = p->next)
    {
      dma_waits |= p->waiting;
      if (p->due == NEVER)
	continue;
      if (!p->periodic_vector
	  || (sim->idle && interrupt_enabled (sim, p->periodic_vector)))
	return true;
      ticking = true;
    }
  return ticking && dma_waits;
}

/* Ask the stream of port SELF for a word.  */
enum c4x_input
receive_word (struct peripheral *self, unsigned bits, uint32_t *word)
{
  /* A program that reads the status this often is doing nothing else.  */
  enum
  {
    BUSY_POLLS = 16
  };
  struct chip *chip = self->chip;
  bool patient = chip->sim->idle || self->polls >= BUSY_POLLS;
  self->polls = 0;

  /* A patient stream sleeps a little, and about as much time passes here.  */
  self->retry_cycles = patient
			   ? chip->board->clock / (1000 / C4X_PATIENT_WAIT_MS)
			   : RETRY_CYCLES;
  enum c4x_input result
      = self->input ? self->input->get (self->input, bits, patient, word)
		    : C4X_INPUT_ENDED;
  if (result == C4X_INPUT_ENDED && self->input && self->input->rate
      && !chip->recording_end)
    chip->recording_end = chip->sim->cycles + 1;
  return result;
}

uint64_t
c4x_recording_end (const struct c4x_sim *sim)
{
  return sim->chip ? sim->chip->recording_end : 0;
}

static char *
connect_stream (struct c4x_sim *sim, const char *port,
		struct c4x_stream *stream, bool output)
{
  if (!sim->chip)
    return xasprintf ("%s: only a device has ports", port);
  struct peripheral *p = find_peripheral (sim->chip, port);
  if (!p || !p->model->drain)
    return xasprintf ("the %s has no port called %s", sim->chip->device->name,
		      port);
  struct c4x_stream **end = output ? &p->output : &p->input;
  if (*end)
    return xasprintf ("%s is connected twice", port);
  *end = stream;
  return NULL;
}

char *
c4x_connect_input (struct c4x_sim *sim, const char *port,
		   struct c4x_stream *stream)
{
  return connect_stream (sim, port, stream, false);
}

char *
c4x_connect_output (struct c4x_sim *sim, const char *port,
		    struct c4x_stream *stream)
{
  return connect_stream (sim, port, stream, true);
}

void
c4x_drain_ports (struct c4x_sim *sim)
{
  for (struct peripheral *p = sim->chip ? sim->chip->peripherals : NULL; p;
       p = p->next)
    if (p->model->drain)
      p->model->drain (p);
}
