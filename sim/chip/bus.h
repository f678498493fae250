/* The time that memory takes on a real device (SPRU031F, 8.2.3, 8.5 and 9.6).

   An instruction books the buses for all its accesses as it issues.  That
   gives the buses their true load, though not the true order of a fetch and
   the data accesses of the two instructions before it.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CHIP_BUS_H
#define CHIP_BUS_H

#include "chip/chip.h"

/* A read meets the fetch two cycles after its own, and a store the third.  */
#define SLOT_BITS 16
#define READ_SLOT (2 * SLOT_BITS)
#define STORE_SLOT (3 * SLOT_BITS)
#define TWO_OR_MORE 0xe

ALWAYS_INLINE void
pass_slots (struct chip *chip, unsigned count)
{
  chip->traffic = count < 4 ? chip->traffic >> count * SLOT_BITS : 0;
}

ALWAYS_INLINE const struct strobe *
strobe_for (const struct region *region, uint32_t address)
{
  return &region->strobes[address > region->split];
}

/* Book a read at or after cycle NOW; return its last cycle.  */
ALWAYS_INLINE uint64_t
book_read (const struct region *region, uint32_t address, uint64_t now,
	   bool fetch)
{
  const struct strobe *strobe = strobe_for (region, address);
  struct port *port = region->port;
  if (port->free_at >= now)
    now = port->free_at + (port->wrote ? strobe->after_write : 0);
  now += (fetch ? strobe->fetch : strobe->read)
	 + (((address ^ port->last_address) & strobe->bank_mask) != 0);
  *port = (struct port){ now, address, false, false };
  return now - 1;
}

/* Book a write at or after cycle NOW; return its first cycle.  */
ALWAYS_INLINE uint64_t
book_write (const struct region *region, uint32_t address, uint64_t now)
{
  struct port *port = region->port;
  uint64_t start = port->free_at > now ? port->free_at : now;
  *port = (struct port){ start + strobe_for (region, address)->write, address,
			 true, false };
  return start;
}

ALWAYS_INLINE void
time_read (struct c4x_sim *sim, const struct region *region, uint32_t address)
{
  if (region->port)
    {
      sim->cycles = book_read (region, address, sim->cycles, false);
      sim->chip->external_read = sim->instructions + 1;
    }
  else
    {
      sim->chip->traffic += region->traffic << READ_SLOT;
      sim->cycles += region->kind == REGION_REGISTERS;
    }
}

/* An external src1 keeps src2 for the next cycle.  */
ALWAYS_INLINE void
await_first_read (struct c4x_sim *sim, const struct chip *chip)
{
  sim->cycles += chip->external_read == sim->instructions + 1;
}

/* A write is posted: the processor waits only until the bus takes it, and
   takes both halves of a pair at once.  */
ALWAYS_INLINE void
time_write (struct c4x_sim *sim, const struct region *region, uint32_t address)
{
  struct chip *chip = sim->chip;
  if (!region->port)
    {
      chip->traffic += region->traffic << STORE_SLOT;
      return;
    }
  uint64_t earliest = sim->cycles + 1 + chip->second_store;
  uint64_t start = book_write (region, address, earliest);
  if (chip->external_write != sim->instructions + 1)
    sim->cycles += start - earliest;
  chip->external_write = sim->instructions + 1;
}

ALWAYS_INLINE bool
cached (const struct c4x_sim *sim, struct chip *chip, uint32_t address)
{
  if (!(REG (sim, ST) & ST_CE))
    return false;
  const struct cache_segment *latest = chip->cache;
  return (latest->tag == address >> CACHE_SEGMENT_BITS
	  && (latest->present & BIT (address & 31)))
	 || search_cache (chip, address);
}

/* Wait for the word at ADDRESS.  A standard BRANCH also fetches the next
   word, then drops it.  */
ALWAYS_INLINE void
time_fetch (struct c4x_sim *sim, struct chip *chip,
	    const struct region *region, uint32_t address, bool branch)
{
  bool fetched = chip->single_fetched;
  chip->single_fetched = sim->repeating_single;
  if (fetched && sim->repeating_single)
    return;

  if (region->port)
    {
      if (!cached (sim, chip, address))
	{
	  sim->cycles = book_read (region, address, sim->cycles, true);
	  chip->traffic = 0;
	}
      if (branch && !cached (sim, chip, address + 1))
	book_read (region, address + 1, sim->cycles + 1, true);
      return;
    }
  for (; UNLIKELY (chip->traffic & region->traffic * TWO_OR_MORE);
       sim->cycles++)
    pass_slots (chip, 1);
}

#endif
