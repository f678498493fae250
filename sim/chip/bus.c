/* Bus-control registers, and accesses that do more than move a word.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/bus.h"

#include <string.h>

/* The wait states of REGION, given the SWW and WTCNT fields.  */
static unsigned
wait_states (const struct region *region, unsigned mode, unsigned count)
{
  unsigned pin = region->ready_waits;
  const unsigned by_mode[]
      = { pin, count, pin < count ? pin : count, pin > count ? pin : count };
  return by_mode[mode];
}

static struct strobe
plain_strobe (unsigned waits, uint32_t bank_mask)
{
  return (struct strobe){ 1 + waits, 2 + waits, 1 + waits, 1, bank_mask };
}

static void
configure_c4x (struct region *region, uint32_t control)
{
  for (unsigned i = 0; i < 2; i++)
    {
      unsigned waits = wait_states (region, field (control >> 2 * i, 5, 4),
				    field (control >> 3 * i, 10, 8));
      region->strobes[i] = plain_strobe (
	  waits, ~UINT32_C (1) << field (control >> 5 * i, 18, 14));
    }
  region->split = (region->origin & BIT (31))
		  | ((UINT32_C (2) << field (control, 28, 24)) - 1);
}

/* The C32 moves an item in as many pieces as its memory's width asks.  */
static void
configure_widths (struct region *region, uint32_t control)
{
  static const uint8_t bits[] = { 8, 16, 32, 32 };
  unsigned width = bits[field (control, 19, 18)];
  region->data_bits = bits[field (control, 17, 16)];
  region->zero_fill = control & BIT (20);

  struct strobe *strobe = region->strobes;
  unsigned pieces = region->data_bits > width ? region->data_bits / width : 1;
  strobe->write += (pieces - 1) * strobe->read;
  strobe->read *= pieces;
  strobe->fetch *= 32 / width;
}

static void
configure_c3x (const struct chip *chip, struct region *region,
	       uint32_t control)
{
  unsigned waits
      = wait_states (region, field (control, 4, 3), field (control, 7, 5));
  unsigned bank_bits = field (control, 12, 8);
  bool primary = region->area->kind == AREA_PRIMARY;
  region->split = UINT32_MAX;
  region->strobes[0] = plain_strobe (
      waits, primary && bank_bits <= 16 ? ~(0xffffffu >> bank_bits) : 0);
  if (region->area->kind == AREA_IO)
    region->strobes[0]
	= (struct strobe){ 2 + waits, 2 + waits, 2 + waits, 0, 0 };
  else if (chip->device->id == C32)
    configure_widths (region, control);
}

/* Bring every region into line with the bus-control registers.  */
void
configure_buses (struct chip *chip)
{
  for (unsigned i = 0; i < chip->region_count; i++)
    {
      struct region *region = &chip->regions[i];
      region->data_bits = 32;
      if (region->port && chip->sim->config.c4x)
	configure_c4x (region, read_register (chip, region->control, true));
      else if (region->port)
	configure_c3x (chip, region,
		       read_register (chip, region->control, true));
      region->holds_code
	  = region->kind == REGION_RAM || region->kind == REGION_ROM;
      region->plain_reads = region->holds_code && region->data_bits == 32;
      region->plain_writes = region->plain_reads && region->kind == REGION_RAM;
    }
}

static void
reset_control (struct peripheral *self)
{
  enum
  {
    SEVEN_WAITS = 0xf8,
    SMALL_BANKS = 0x1000,
    ALL_32_BITS = 0xf0000,
    C4X_RESET_VALUE = 0x3e39fff0
  };
  if (self->chip->sim->config.c4x)
    self->registers[0] = C4X_RESET_VALUE;
  else if (strncmp (self->name, "STRB", 4) == 0)
    self->registers[0] = SEVEN_WAITS | SMALL_BANKS | ALL_32_BITS;
  else
    self->registers[0]
	= SEVEN_WAITS
	  | (strcmp (self->name, "PRIMARY_BUS") == 0 ? SMALL_BANKS : 0);
}

static void
write_control (struct peripheral *self, unsigned offset, uint32_t value)
{
  self->registers[offset] = value;
  configure_buses (self->chip);
}

const struct model c4x_bus_model = { .size = sizeof (struct peripheral),
				     .words = 1,
				     .reset = reset_control,
				     .write = write_control };

static void
bus_fault (struct c4x_sim *sim, const char *what, uint32_t address)
{
  stop_run (sim, C4X_BAD_ACCESS, "%s%s, at 0x%x",
	    sim->chip->dma_access ? "DMA " : "", what, address);
}

uint32_t
bus_read (struct c4x_sim *sim, const struct page *page, uint32_t address,
	  bool is_float)
{
  const struct region *region = region_at (sim->chip, page, address);
  uint32_t word = page->words[PAGE_OFFSET (address)];
  if (region->kind == REGION_REGISTERS)
    return read_register (sim->chip, address, false);
  if (region->kind == REGION_UNMAPPED)
    bus_fault (sim, "read outside the memory map", address);

  /* A narrow float is the top of a word; an integer, the bottom.  */
  unsigned unused = 32 - region->data_bits;
  if (is_float)
    return word << unused;
  return region->zero_fill ? word << unused >> unused
			   : (uint32_t) sign_extend (word, region->data_bits);
}

void
bus_write (struct c4x_sim *sim, struct page *page, uint32_t address,
	   uint32_t word, bool is_float)
{
  const struct region *region = region_at (sim->chip, page, address);
  unsigned unused = 32 - region->data_bits;
  if (region->kind == REGION_REGISTERS)
    write_register (sim->chip, address, word);
  else if (region->kind == REGION_RAM)
    page->words[PAGE_OFFSET (address)]
	= (is_float ? word : word << unused) >> unused;
  else
    bus_fault (sim,
	       region->kind == REGION_ROM ? "write to ROM"
					  : "write outside the memory map",
	       address);
}

/* Move *WORD for the DMA channel SELF at cycle NOW, and schedule its next
   event.  Fail if it must try again: the processor has first call on a
   bus.  */
bool
dma_transfer (struct peripheral *self, uint64_t now, uint32_t address,
	      uint32_t *word, bool write)
{
  struct chip *chip = self->chip;
  struct c4x_sim *sim = chip->sim;
  address &= sim->address_mask;
  struct page *page = touch_page (sim, address);
  if (!page)
    return false;
  const struct region *region = region_at (chip, page, address);
  struct port *port = region->port;
  if (port && port->free_at + !port->by_dma > now)
    {
      schedule (self, port->free_at + !port->by_dma);
      return false;
    }

  chip->dma_access = true;
  if (write)
    bus_write (sim, page, address, *word, false);
  else
    *word = bus_read (sim, page, address, false);
  chip->dma_access = false;
  if (sim->blocked || sim->stop >= C4X_BAD_CODE)
    {
      sim->blocked = false;
      self->waiting = true;
      return false;
    }

  if (port)
    {
      if (write)
	book_write (region, address, now);
      else
	book_read (region, address, now, false);
      port->by_dma = true;
    }
  schedule (self, port ? port->free_at : now + 1);
  return true;
}
