/* What the on-chip boot loaders do (SPRU031F, chapter 11; SPRU035D, 10.9).

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

#include <libiberty/libiberty.h>
#include <stdarg.h>
#include <stdlib.h>

/* The C31's loader keeps its stack here.  */
#define C31_LOADER_STACK 0x809801
#define C32_LOWEST_ADDRESS 0x1000

struct loader
{
  struct c4x_sim *sim;
  FILE *image; /* Either this...  */
  struct c4x_stream *stream; /* ...or this.  */
  unsigned width; /* Of the memory that holds the table.  */
  char *error;
};

static void __attribute__ ((format (printf, 2, 3)))
fail (struct loader *loader, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  if (!loader->error)
    loader->error = xvasprintf (format, arguments);
  va_end (arguments);
}

/* The next item of BITS bits.  Whatever the ROM's width, its image has the
   least significant octet first.  */
static uint32_t
next_item (struct loader *loader, unsigned bits)
{
  uint32_t item = 0;
  enum c4x_input input = C4X_INPUT_LATER;
  if (loader->error)
    return 0;
  if (loader->stream)
    {
      while (input == C4X_INPUT_LATER)
	input = loader->stream->get (loader->stream, 32, true, &item);
    }
  else
    for (unsigned shift = 0; shift < bits || shift < loader->width; shift += 8)
      {
	int octet = getc (loader->image);
	input = octet == EOF ? C4X_INPUT_ENDED : C4X_INPUT_WORD;
	item |= (uint32_t) (octet & 0xff) << shift;
      }
  if (input == C4X_INPUT_ENDED)
    fail (loader, "the boot table ends too soon");
  return loader->error ? 0 : field (item, bits - 1, 0);
}

static uint32_t
next_word (struct loader *loader)
{
  return next_item (loader, 32);
}

static void
load_item (struct loader *loader, uint32_t address, uint32_t item)
{
  struct c4x_sim *sim = loader->sim;
  enum device_id id = sim->chip->device->id;
  if (((id & (C31 | VC33)) && address == C31_LOADER_STACK)
      || (id == C32 && address < C32_LOWEST_ADDRESS))
    fail (loader,
	  "the boot loader cannot load address 0x%x, which it uses itself",
	  address);
  const struct page *page
      = address <= sim->address_mask ? touch_page (sim, address) : NULL;
  if (!page || region_at (sim->chip, page, address)->kind == REGION_ROM
      || !c4x_poke (sim, address, item))
    fail (loader, "the boot table loads address 0x%x, where there is no RAM",
	  address);
}

/* A C32 block names the strobe that it needs, and so its items' size.  */
static unsigned
item_bits (struct loader *loader)
{
  if (loader->sim->chip->device->id != C32)
    return 32;
  uint32_t strobe = next_word (loader);
  unsigned size = field (strobe >> 8, 17, 16);
  return field (strobe, 7, 0) <= 0x60 || size > 1 ? 32 : 8u << size;
}

/* Load the blocks, and return the address of the first.  */
static uint32_t
load_blocks (struct loader *loader)
{
  uint32_t entry = 0, blocks = 0;
  for (uint32_t size; (size = next_word (loader)) != 0; blocks++)
    {
      uint32_t address = next_word (loader);
      unsigned bits = item_bits (loader);
      if (blocks == 0)
	entry = address;
      for (; size && !loader->error; size--)
	load_item (loader, address++, next_item (loader, bits));
    }
  if (blocks == 0)
    fail (loader, "the boot table has no blocks");
  return entry;
}

static char *
boot (struct loader *loader)
{
  static const char *const c31_controls[] = { "PRIMARY_BUS", NULL };
  static const char *const c32_controls[]
      = { "IOSTRB_BUS", "STRB0_BUS", "STRB1_BUS", NULL };
  static const char *const c4x_controls[]
      = { "GLOBAL_BUS", "LOCAL_BUS", NULL };
  struct c4x_sim *sim = loader->sim;
  struct chip *chip = sim->chip;
  if (!chip || chip->device->id == C30)
    return xstrdup (chip ? "the c30 has no boot loader"
			 : "only a device has a boot loader");

  if (loader->image)
    loader->width = next_word (loader) & 0xff;
  if (loader->image && loader->width != 8 && loader->width != 16
      && loader->width != 32)
    fail (loader, "a boot table must start with its width: 8, 16 or 32");
  const char *const *controls = sim->config.c4x ? c4x_controls
				: chip->device->id == C32
				    ? c32_controls
				    : c31_controls + !loader->image;
  for (; *controls; controls++)
    write_register (chip, find_peripheral (chip, *controls)->base,
		    next_word (loader));

  c4x_set_register (sim, C4X_PC, load_blocks (loader));
  if (sim->config.c4x)
    {
      REG (sim, IVTP) = next_word (loader);
      REG (sim, TVTP) = next_word (loader);
      next_word (loader); /* Where the loader acknowledges with IACK.  */
    }
  enter_boot_mode (chip);
  return loader->error;
}

char *
c4x_boot_image (struct c4x_sim *sim, FILE *image)
{
  return boot (&(struct loader){ .sim = sim, .image = image });
}

char *
c4x_boot_port (struct c4x_sim *sim, const char *port)
{
  const struct peripheral *p
      = sim->chip ? find_peripheral (sim->chip, port) : NULL;
  if (!p || !p->input)
    return xstrdup ("no input is connected to this port");
  return boot (&(struct loader){ .sim = sim, .stream = p->input });
}
