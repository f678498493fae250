/* c4x-hex30: what its parts share (SPRU035D, chapter 10).

   Sections and the boot table become blocks.  Each range of ROM takes the
   blocks that fall in it as spans of memory words, and each of its files takes
   one slice of every word.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef HEX30_H
#define HEX30_H

#include "host/program.h"
#include "ti/front.h"

#include <inttypes.h>

#define ADDRESS_LIMIT ((uint64_t) 1 << 32)
#define WORD_BITS 32

struct setting
{
  bool given;
  uint32_t value;
};

/* An entry of ROMS.  Its addresses count words of its memory width.  */
struct range
{
  struct range *next;
  struct ti_position at;
  const char *name;
  unsigned int page;
  struct setting origin, length, rom_bits, memory_bits, fill;
  struct words files;
};

/* An entry of SECTIONS.  */
struct choice
{
  struct choice *next;
  struct ti_position at;
  const char *name;
  bool boot;
  struct setting address, data_bits;
};

enum boot_source
{
  BOOT_MEMORY,
  BOOT_SERIAL,
  BOOT_COMM
};

struct format;

struct options
{
  const char *input, *map, *entry;
  const struct format *format;
  struct words outputs;
  struct words sources; /* The program and the command files.  */
  struct range *ranges;
  struct choice *choices;
  bool has_sections, boot, image, zero, count_octets, high_first;
  struct setting data_bits, memory_bits, rom_bits, fill;
  enum boot_source boot_source;
  struct setting boot_origin, boot_page;
  struct setting global_bus, local_bus, iostrb, strb0, strb1, ivtp, tvtp, iack;
};

extern struct options options;

/* Items, each in the low DATA_BITS of a word, to be put in ROM.  */
struct block
{
  struct block *next;
  const char *name;
  const uint32_t *items;
  size_t count;
  unsigned int page, data_bits;
  uint32_t address; /* It counts items, or memory words if IN_ROM.  */
  bool in_rom, is_code, is_boot_table;
  uint64_t octets_placed;
};

/* Consecutive memory words, each with its low octet first.  */
struct span
{
  struct span *next;
  uint64_t address, count;
  unsigned char *octets;
};

/* One ROM: LANE_OCTETS of each word of SPANS, from the octet LANE.  */
struct slice
{
  const char *path;
  const struct span *spans;
  unsigned int word_octets, lane, lane_octets;
  uint64_t base; /* What -zero takes from each address.  */
  uint32_t fill;
};

/* commands.c */
void read_commands (struct ti_scanner *);
void complete_options (void);

/* boot.c */
struct block *make_boot_table (const struct program *, struct block *blocks);

/* layout.c */
uint64_t range_end (const struct range *);
struct span *lay_out (const struct range *, struct block *, FILE *map);
unsigned char fill_octet (uint32_t fill, unsigned int word_octets,
			  uint64_t position);

/* formats.c */
const struct format *find_format (const char *option);
char format_letter (const struct format *);
void write_slice (FILE *, const struct slice *);

#endif
