/* The tables that the on-chip boot loaders read (SPRU031F, chapter 11;
   SPRU035D, 10.9).
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hex30.h"

/* What the bus registers hold after a reset, with 32-bit memory.  */
#define C31_RESET_BUS 0x10f8
#define C32_RESET_IOSTRB 0xf8
#define C32_RESET_STRB 0xf10f8
#define C4X_RESET_BUS 0x3e39fff0

/* The loader's IACK reads this, unless told otherwise: on-chip RAM.  */
#define C4X_HARMLESS_ADDRESS 0x2ff800

#define C31_LOADER_STACK 0x809801
#define C32_LOWEST_ADDRESS 0x1000
#define C32_DATA_SIZE_SHIFT 16

/* The table so far, in words of the memory that holds it.  */
struct table
{
  const struct program *program;
  uint32_t *words;
  size_t count, room;
  unsigned int bits;
};

static uint32_t
low_bits (uint32_t word, unsigned int bits)
{
  return word & UINT32_MAX >> (WORD_BITS - bits);
}

static void
add_item (struct table *t, uint32_t item, unsigned int bits)
{
  unsigned int pieces = bits > t->bits ? bits / t->bits : 1;
  if (t->count + pieces > t->room)
    t->words = XRESIZEVEC (uint32_t, t->words, t->room = 2 * t->room + 64);
  for (unsigned int i = 0; i < pieces; i++)
    t->words[t->count++] = low_bits (
	item >> t->bits * (options.high_first ? pieces - 1 - i : i), t->bits);
}

static void
add_field (struct table *t, uint32_t word)
{
  add_item (t, word, WORD_BITS);
}

static uint32_t
value_or (struct setting setting, uint32_t fallback)
{
  return setting.given ? setting.value : fallback;
}

/* Add the word that tells a C32 which strobe BLOCK needs.  Return the size of
   the items that the loader will then read.  */

static unsigned int
add_strobe (struct table *t, const struct block *block)
{
  uint32_t address = block->address;
  if (address >= 0x800000 && address < 0x880000)
    {
      bool io = address >= 0x810000 && address < 0x830000;
      add_field (
	  t, io ? value_or (options.iostrb, C32_RESET_IOSTRB) << 8 | 0x60 : 0);
      return WORD_BITS;
    }

  bool second = address >= 0x900000;
  struct setting strobe = second ? options.strb1 : options.strb0;
  uint32_t size = block->data_bits / 8 - 1;
  uint32_t control
      = ((value_or (strobe, C32_RESET_STRB) & ~(3u << C32_DATA_SIZE_SHIFT))
	 | size << C32_DATA_SIZE_SHIFT);
  if (strobe.given && control != strobe.value)
    ti_warning (NULL,
		"%s is loaded as %u-bit data, which is not the size "
		"that -strb%d sets",
		block->name, block->data_bits, second);
  add_field (t, control << 8 | (second ? 0x68 : 0x64));
  return options.boot_source == BOOT_MEMORY ? block->data_bits : WORD_BITS;
}

static void
add_block (struct table *t, const struct block *block)
{
  const struct program *program = t->program;
  if (!program->c32 && block->data_bits != WORD_BITS)
    fatal ("only the C32's loader takes data narrower than 32 bits");
  if (program->c32 && block->address < C32_LOWEST_ADDRESS)
    fatal ("the C32's loader cannot load %s, which is below address 0x%x",
	   block->name, C32_LOWEST_ADDRESS);
  if (!program->c32 && !program->c4x
      && C31_LOADER_STACK - block->address < block->count)
    ti_warning (NULL, "%s covers 0x%x, which the loader uses as its stack",
		block->name, C31_LOADER_STACK);

  add_field (t, block->count);
  add_field (t, block->address);
  unsigned int bits = program->c32 ? add_strobe (t, block) : WORD_BITS;
  for (size_t i = 0; i < block->count; i++)
    add_item (t, low_bits (block->items[i], block->data_bits), bits);
}

static void
check_device (const struct program *program)
{
  const char *device = program->c4x ? "C4x" : program->c32 ? "C32" : "C31";
  const char *wrong = NULL;
  if (options.boot_source == (program->c4x ? BOOT_SERIAL : BOOT_COMM))
    wrong = program->c4x ? "-bootorg SERIAL" : "-bootorg COMM";
  else if (!program->c32
	   && (options.iostrb.given || options.strb0.given
	       || options.strb1.given))
    wrong = "-iostrb, -strb0 or -strb1";
  else if (!program->c4x
	   && (options.local_bus.given || options.ivtp.given
	       || options.tvtp.given || options.iack.given))
    wrong = "-cl, -ivtp, -tvtp or -iack";
  if (wrong != NULL)
    fatal ("%s is built for the %s, which has no use for %s", options.input,
	   device, wrong);
  if (program->c32 && options.global_bus.given)
    ti_warning (NULL, "the C32's table has no place for -cg");
}

static void
add_header (struct table *t)
{
  if (options.boot_source == BOOT_MEMORY)
    add_field (t, t->bits);
  if (t->program->c4x)
    {
      add_field (t, value_or (options.global_bus, C4X_RESET_BUS));
      add_field (t, value_or (options.local_bus, C4X_RESET_BUS));
    }
  else if (t->program->c32)
    {
      add_field (t, value_or (options.iostrb, C32_RESET_IOSTRB));
      add_field (t, value_or (options.strb0, C32_RESET_STRB));
      add_field (t, value_or (options.strb1, C32_RESET_STRB));
    }
  else if (options.boot_source == BOOT_MEMORY)
    add_field (t, value_or (options.global_bus, C31_RESET_BUS));
}

static const struct block *
block_at (const struct block *blocks, uint32_t address)
{
  while (blocks != NULL && address - blocks->address >= blocks->count)
    blocks = blocks->next;
  return blocks;
}

/* The loader starts the first block.  An assembly program may rely on that,
   but one with our start-up code, which .comms shows, does not.  */

static uint32_t
choose_entry (const struct program *program, const struct block *blocks)
{
  if (options.entry != NULL && ISDIGIT (*options.entry))
    return ti_convert_number (NULL, options.entry);
  if (options.entry != NULL)
    {
      const struct symbol *symbol = find_symbol (program, options.entry);
      if (symbol == NULL)
	fatal ("%s has no symbol %s", options.input, options.entry);
      return symbol->address;
    }

  if (find_section (program, ".comms") != NULL
      || (!blocks->is_code && block_at (blocks, program->entry) != NULL))
    return program->entry;
  if (program->entry != blocks->address && program->entry != 0)
    ti_warning (NULL,
		"the loader will start %s at 0x%" PRIx32 ", not the "
		"entry point 0x%" PRIx32 "; -e chooses",
		blocks->name, blocks->address, program->entry);
  return blocks->address;
}

/* To start elsewhere, a word is loaded there first and overwritten later.  */

static void
add_entry (struct table *t, const struct block *blocks)
{
  static const uint32_t zero = 0;
  uint32_t entry = choose_entry (t->program, blocks);
  if (options.entry == NULL && entry == blocks->address)
    return;
  if (block_at (blocks, entry) == NULL)
    ti_warning (NULL,
		"nothing in the boot table is loaded at the entry "
		"point, 0x%" PRIx32,
		entry);
  add_block (t, &(struct block){ .name = "the entry point",
				 .items = &zero,
				 .count = 1,
				 .data_bits = WORD_BITS,
				 .address = entry });
}

struct block *
make_boot_table (const struct program *program, struct block *blocks)
{
  unsigned int page = options.boot_page.value;
  const struct range *range = options.ranges;
  while (range != NULL
	 && (range->page != page
	     || (options.boot_origin.given
		 && (options.boot_origin.value < range->origin.value
		     || options.boot_origin.value >= range_end (range)))))
    range = range->next;
  if (range == NULL)
    fatal ("the boot table lies outside every range of ROMS");

  struct table t = { program, NULL, 0, 0, range->memory_bits.value };
  check_device (program);
  add_header (&t);
  add_entry (&t, blocks);
  for (const struct block *block = blocks; block != NULL; block = block->next)
    add_block (&t, block);
  add_field (&t, 0);
  if (program->c4x)
    {
      add_field (&t, options.ivtp.value);
      add_field (&t, options.tvtp.value);
      add_field (&t, value_or (options.iack, C4X_HARMLESS_ADDRESS));
    }

  struct block *table = XNEW (struct block);
  *table = (struct block){ .name = "the boot table",
			   .items = t.words,
			   .count = t.count,
			   .page = page,
			   .data_bits = t.bits,
			   .in_rom = true,
			   .is_boot_table = true,
			   .address = value_or (options.boot_origin,
						range->at.file != NULL
						    ? range->origin.value
						    : blocks->address) };
  return table;
}
