/* Executables in TI's COFF, versions 0 to 2.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef HOST_PROGRAM_H
#define HOST_PROGRAM_H

#include "host/target.h"

#include <stdio.h>

struct section
{
  char *name;
  uint32_t run_address;
  uint32_t load_address;
  uint32_t size;
  unsigned page; /* The overlay page on which it is loaded.  */
  uint32_t *words; /* Null if it has no contents.  */
  bool loaded;
  bool is_code;
};

struct symbol
{
  char *name;
  uint32_t address;
  bool is_code;
  bool is_function; /* As opposed to a label within one.  */
};

struct program
{
  const char *path;
  bool c4x;
  bool c32;
  uint32_t entry;
  struct section *sections;
  size_t section_count;
  struct symbol *symbols; /* Sorted by address.  */
  size_t symbol_count;
};

/* Functions that can fail return a message, which the caller frees, or null
   for success.  */

/* Read the file at PATH, or the SIZE octets at IMAGE.  */
char *read_program (const char *path, struct program *program);
char *parse_program (const unsigned char *image, size_t size,
		     struct program *program);
void free_program (struct program *program);

/* Write the program into TARGET, and point PC at its entry.  VERIFY reads
   everything back afterwards.  */
char *load_program (const struct program *program, struct target *target,
		    bool verify);

const struct section *find_section (const struct program *program,
				    const char *name);
const struct symbol *find_symbol (const struct program *program,
				  const char *name);

/* The function, or else the label, that ADDRESS belongs to; or null.  */
const struct symbol *function_at (const struct program *program,
				  uint32_t address);

/* SYMBOL as the source spells it.  The caller frees the result.  */
char *source_name (const struct symbol *symbol);

/* "FILE:LINE" for each of COUNT addresses, or null where that is unknown.
   The caller frees each, and the array.  */
char **source_lines (const struct program *program, const uint32_t *addresses,
		     size_t count);

#endif
