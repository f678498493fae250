/* The C3x's DMA channels (SPRU031F, 12.3).

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

enum
{
  CONTROL = 0,
  SOURCE = 4,
  DESTINATION = 6,
  COUNT = 8
};
enum
{
  START_RESET,
  START_HOLD,
  START_FINISH_WORD,
  START_RUN
};
enum
{
  STATUS_MASK = 3 << 2,
  STATUS_MID_WORD = 1 << 2,
  SYNC_READ = 1 << 8,
  SYNC_WRITE = 1 << 9,
  STOP_AT_ZERO = 1 << 10,
  INTERRUPT_AT_ZERO = 1 << 11
};

#define ADDRESS_MASK 0xffffff

struct channel
{
  struct peripheral unit;
  uint32_t word;
  bool holds_word; /* It has been read, but not yet written.  */
  bool triggered; /* An interrupt has allowed the next access.  */
  bool latched; /* One came whose flag the processor may clear.  */
  bool finished;
};

/* The bits of IF that IE routes to this channel.  */
static uint32_t
trigger_flags (const struct peripheral *self)
{
  uint32_t enables = REG (self->chip->sim, IE) >> 16;
  if (self->chip->device->id != C32)
    return enables & 0x7ff;
  if (self->number == 0)
    return (enables & 0x31f) | (enables & BIT (10)) << 1;
  return enables >> 12 | (enables & BIT (5)) | (enables & 0xc0) << 2
	 | (enables & BIT (11)) >> 1;
}

static void
note_interrupt (struct peripheral *self, unsigned vector)
{
  if ((trigger_flags (self) & BIT (vector - 1))
      && interrupt_enabled (self->chip->sim, vector))
    ((struct channel *) self)->latched = true;
}

/* Accept an interrupt, clearing its flag unless the processor wants it
   too.  */
static bool
take_trigger (struct channel *channel)
{
  struct c4x_sim *sim = channel->unit.chip->sim;
  uint32_t flags
      = REG (sim, IF) & trigger_flags (&channel->unit) & ~REG (sim, IE);
  bool taken = flags || channel->latched;
  REG (sim, IF) &= ~(flags & -flags);
  channel->latched = false;
  return taken;
}

static bool
running (const struct channel *channel)
{
  unsigned start = field (channel->unit.registers[CONTROL], 1, 0);
  return !channel->finished
	 && (start == START_RUN
	     || (start == START_FINISH_WORD && channel->holds_word));
}

static void
count_word (struct channel *channel)
{
  struct peripheral *self = &channel->unit;
  self->registers[COUNT] = (self->registers[COUNT] - 1) & ADDRESS_MASK;
  if (self->registers[COUNT])
    return;
  channel->finished = self->registers[CONTROL] & STOP_AT_ZERO;
  if (self->registers[CONTROL] & INTERRUPT_AT_ZERO)
    signal_interrupt (self->chip, VECTOR_IE_DINT0 + self->number);
}

static void
access_next (struct peripheral *self, uint64_t now)
{
  struct channel *channel = (struct channel *) self;
  uint32_t control = self->registers[CONTROL];
  bool write = channel->holds_word;
  if (!running (channel))
    return;
  if ((control & (write ? SYNC_WRITE : SYNC_READ)) && !channel->triggered
      && !(channel->triggered = take_trigger (channel)))
    {
      self->waiting = true;
      return;
    }

  uint32_t *address = &self->registers[write ? DESTINATION : SOURCE];
  if (!dma_transfer (self, now, *address, &channel->word, write))
    return;
  unsigned steps = control >> (write ? 6 : 4);
  *address = (*address + (steps & 1) - (steps >> 1 & 1)) & ADDRESS_MASK;
  channel->triggered = false;
  channel->holds_word = !write;
  if (write)
    count_word (channel);
}

static uint32_t
read_channel (struct peripheral *self, unsigned offset, bool peek)
{
  const struct channel *channel = (struct channel *) self;
  (void) peek;
  if (offset != CONTROL)
    return self->registers[offset];
  return self->registers[CONTROL]
	 | (running (channel)	  ? STATUS_MASK
	    : channel->holds_word ? STATUS_MID_WORD
				  : 0);
}

static void
write_channel (struct peripheral *self, unsigned offset, uint32_t value)
{
  struct channel *channel = (struct channel *) self;
  self->registers[offset]
      = value & (offset == CONTROL ? ~(uint32_t) STATUS_MASK : ADDRESS_MASK);
  if (offset == CONTROL && field (value, 1, 0) == START_RESET)
    channel->holds_word = channel->triggered = channel->latched = false;
  if (offset == CONTROL || (offset == COUNT && value))
    channel->finished = false;
  self->waiting = false;
  if (running (channel) && self->due == NEVER)
    schedule (self, self->chip->sim->cycles + 2);
}

const struct model c3x_dma_model = { .size = sizeof (struct channel),
				     .words = COUNT + 1,
				     .read = read_channel,
				     .write = write_channel,
				     .event = access_next,
				     .signal = note_interrupt };
