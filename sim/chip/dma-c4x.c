/* The C4x's DMA channels.

   In split mode a channel is two: the primary half writes to a communication
   port, and the auxiliary half reads from it.  Each half has its own bit or
   field of most controls, the auxiliary half's second.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"
#include "cpu/operand.h"

enum
{
  CONTROL,
  SOURCE,
  SOURCE_STEP,
  COUNT,
  DESTINATION,
  DESTINATION_STEP,
  LINK,
  AUXILIARY_COUNT,
  AUXILIARY_LINK
};
enum transfer_mode
{
  ENDLESS,
  STOP_AT_ZERO,
  RELOAD_AT_ZERO,
  RELOAD_ON_RESTART
};
enum
{
  START_RESET,
  START_HOLD,
  START_FINISH_WORD,
  START_RUN
};
enum half_number
{
  PRIMARY,
  AUXILIARY
};

#define SYNCHRONIZED(write) BIT (6 + (write))
#define STATIC_LINK(half) BIT (8 + (half))
#define BIT_REVERSED(write) BIT (12 + (write))
#define SPLIT BIT (14)
#define INTERRUPT_AT_ZERO(half) BIT (18 + (half))
#define COUNT_FLAG(half) BIT (20 + (half))
#define START_SHIFT(half) (22 + 2 * (half))
#define STATUS_SHIFT(half) (26 + 2 * (half))
#define READ_ONLY_BITS (3u << 20 | 0xfu << 26)

struct half
{
  uint32_t word;
  bool holds_word; /* It has been read, but not yet written.  */
  bool must_reload; /* The link pointer's words come next...  */
  unsigned reloaded; /* ...and this many have come.  */
};

struct channel
{
  struct peripheral unit;
  struct half halves[2];
  bool triggered[2]; /* For a read, and for a write.  */
  enum half_number turn;
};

/* The vector that DIE selects to pace reads or writes, or 0.  */
static unsigned
trigger_vector (const struct peripheral *self, bool write)
{
  unsigned n = self->number, die = REG (self->chip->sim, DIE);
  unsigned choice = n < 2 ? field (die >> (4 * n + 2 * write), 1, 0)
			  : field (die >> (6 * n - 4 + 3 * write), 2, 0);
  if (choice <= 1)
    return choice ? VECTOR_IIE_ICRDY0 + 4 * n + write : 0;
  if (n < 2)
    return choice == 2 ? VECTOR_IIF_IIOF0 + 2 * n + write : VECTOR_IIE_TINT0;
  return choice < 6    ? VECTOR_IIF_IIOF0 + choice - 2
	 : choice == 6 ? VECTOR_IIE_TINT0
		       : VECTOR_IIE_TINT1;
}

static void
note_interrupt (struct peripheral *self, unsigned vector)
{
  for (unsigned write = 0; write < 2; write++)
    if (trigger_vector (self, write) == vector)
      ((struct channel *) self)->triggered[write] = true;
}

static bool
is_triggered (const struct channel *channel, bool write)
{
  unsigned port_state
      = trigger_vector (&channel->unit, write) - VECTOR_IIE_ICFULL0;
  return channel->triggered[write]
	 || (port_state < 24
	     && (channel->unit.chip->comm_levels & BIT (port_state)));
}

static bool
running (const struct channel *channel, enum half_number half)
{
  uint32_t control = channel->unit.registers[CONTROL];
  unsigned start = field (control >> START_SHIFT (half), 1, 0);
  return (half == PRIMARY || (control & SPLIT))
	 && (start == START_RUN
	     || (start == START_FINISH_WORD
		 && channel->halves[half].holds_word));
}

static void
set_start (struct channel *channel, enum half_number half, unsigned start)
{
  uint32_t *control = &channel->unit.registers[CONTROL];
  *control
      = (*control & ~(3u << START_SHIFT (half))) | start << START_SHIFT (half);
}

static void
set_control (struct channel *channel, uint32_t value)
{
  uint32_t *control = &channel->unit.registers[CONTROL];
  if ((value ^ *control) & SPLIT)
    channel->halves[PRIMARY].reloaded = channel->halves[AUXILIARY].reloaded
	= 0;
  *control = (value & ~READ_ONLY_BITS) | (*control & READ_ONLY_BITS);
}

/* Read the next register from the link pointer.  The new control word takes
   effect last, so that it cannot upset the others' arrival.  */
static bool
reload (struct channel *channel, enum half_number number, uint64_t now)
{
  static const uint8_t orders[3][7]
      = { { CONTROL, SOURCE, SOURCE_STEP, COUNT, LINK },
	  { CONTROL, DESTINATION, DESTINATION_STEP, AUXILIARY_COUNT,
	    AUXILIARY_LINK },
	  { CONTROL, SOURCE, SOURCE_STEP, COUNT, DESTINATION, DESTINATION_STEP,
	    LINK } };
  struct half *half = &channel->halves[number];
  uint32_t *registers = channel->unit.registers, word;
  unsigned link = number ? AUXILIARY_LINK : LINK;
  unsigned target
      = orders[registers[CONTROL] & SPLIT ? number : 2][half->reloaded];
  if (!dma_transfer (&channel->unit, now, registers[link], &word, false))
    return false;

  registers[link] += !(registers[CONTROL] & STATIC_LINK (number));
  half->reloaded++;
  *(target == CONTROL ? &half->word : &registers[target]) = word;
  if (target == link)
    {
      /* The other half keeps its own start field.  */
      unsigned other
	  = field (registers[CONTROL] >> START_SHIFT (!number), 1, 0);
      bool split = registers[CONTROL] & SPLIT;
      set_control (channel, half->word);
      if (split)
	set_start (channel, !number, other);
      *half = (struct half){ 0 };
    }
  return true;
}

static void
count_word (struct channel *channel, enum half_number half)
{
  struct peripheral *self = &channel->unit;
  uint32_t *control = &self->registers[CONTROL];
  *control &= ~COUNT_FLAG (half);
  if (--self->registers[half ? AUXILIARY_COUNT : COUNT])
    return;

  enum transfer_mode mode = field (*control >> 2 * half, 3, 2);
  *control |= COUNT_FLAG (half);
  channel->halves[half].must_reload = mode >= RELOAD_AT_ZERO;
  if (mode == STOP_AT_ZERO || mode == RELOAD_ON_RESTART)
    set_start (channel, half, START_FINISH_WORD);
  if (*control & INTERRUPT_AT_ZERO (half))
    signal_interrupt (self->chip, VECTOR_IIE_DINT0 + self->number);
}

/* The data register of the port that a split channel uses.  */
static uint32_t
port_register (const struct peripheral *self, bool write)
{
  const struct peripheral *port1 = find_peripheral (self->chip, "COMM1");
  return port1->base + 0x10 * (field (self->registers[CONTROL], 17, 15) - 1)
	 + 1 + write;
}

/* Make the next access of one half; fail if it cannot yet.  */
static bool
access_for (struct channel *channel, enum half_number number, uint64_t now)
{
  struct peripheral *self = &channel->unit;
  struct half *half = &channel->halves[number];
  uint32_t *registers = self->registers;
  bool write = half->holds_word, split = registers[CONTROL] & SPLIT;
  if (half->must_reload)
    return reload (channel, number, now);

  bool at_port = split && write == (number == PRIMARY);
  bool paced
      = (registers[CONTROL] & SYNCHRONIZED (write)) && (!split || at_port);
  if (paced && !is_triggered (channel, write))
    {
      self->waiting = true;
      return false;
    }
  uint32_t *address = &registers[write ? DESTINATION : SOURCE],
	   step = address[1];
  if (!dma_transfer (self, now,
		     at_port ? port_register (self, write) : *address,
		     &half->word, write))
    return false;

  if (paced)
    channel->triggered[write] = false;
  if (!at_port)
    *address = registers[CONTROL] & BIT_REVERSED (write)
		   ? reversed_step (*address, step)
		   : *address + step;
  half->holds_word = !write;
  if (write)
    count_word (channel, number);
  return true;
}

static void
access_next (struct peripheral *self, uint64_t now)
{
  struct channel *channel = (struct channel *) self;
  for (unsigned tries = 0; tries < 2; tries++)
    {
      channel->turn = !channel->turn;
      if (running (channel, channel->turn)
	  && access_for (channel, channel->turn, now))
	{
	  self->waiting = false;
	  return;
	}
    }
}

static uint32_t
read_channel (struct peripheral *self, unsigned offset, bool peek)
{
  const struct channel *channel = (struct channel *) self;
  uint32_t value = self->registers[offset];
  (void) peek;
  for (unsigned half = 0; offset == CONTROL && half < 2; half++)
    value |= (running (channel, half) ? 3u : channel->halves[half].holds_word)
	     << STATUS_SHIFT (half);
  return value;
}

static void
write_channel (struct peripheral *self, unsigned offset, uint32_t value)
{
  struct channel *channel = (struct channel *) self;
  if (offset != CONTROL)
    {
      self->registers[offset] = value;
      return;
    }

  set_control (channel, value);
  for (unsigned half = 0; half < 2; half++)
    {
      /* Starting with a count of 0 is how the first link is followed.  */
      bool reloads = field (value >> 2 * half, 3, 2) >= RELOAD_AT_ZERO;
      if (field (value >> START_SHIFT (half), 1, 0) == START_RESET)
	channel->halves[half] = (struct half){ 0 };
      else if (!channel->halves[half].reloaded)
	channel->halves[half].must_reload
	    = reloads && !self->registers[half ? AUXILIARY_COUNT : COUNT];
    }
  self->waiting = false;
  if (self->due == NEVER)
    schedule (self, self->chip->sim->cycles + 2);
}

const struct model c4x_dma_model = { .size = sizeof (struct channel),
				     .words = AUXILIARY_LINK + 1,
				     .read = read_channel,
				     .write = write_channel,
				     .event = access_next,
				     .signal = note_interrupt };
