/* Reading executables in TI's COFF (SPRU035D, appendix A).

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/program.h"

#include <errno.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define MAX_FILE_OCTETS (1 << 30)
#define SYMBOL_OCTETS 18

enum
{
  MAGIC_COFF0 = 0x93,
  MAGIC_COFF1 = 0xc1,
  MAGIC_COFF2 = 0xc2
};
enum
{
  FILE_EXECUTABLE = 2,
  FILE_C4X = 0x10,
  FILE_C32 = 0x20
};
enum
{
  SECTION_DUMMY = 1,
  SECTION_NOLOAD = 2,
  SECTION_COPY = 0x10,
  SECTION_TEXT = 0x20,
  SECTION_BSS = 0x80
};
enum
{
  CLASS_EXTERNAL = 2,
  CLASS_STATIC = 3,
  CLASS_LABEL = 6,
  CLASS_WEAK = 127
};

struct reader
{
  const unsigned char *image;
  uint64_t size;
  bool big_endian; /* The headers follow the host that wrote them.  */
  unsigned magic;
  uint64_t strings;
  uint64_t budget; /* Octets that may yet be copied out of the image.  */
  const char *problem;
};

/* Check that the image has the COUNT octets at OFFSET, else blame WHAT.  */
static bool
within (struct reader *r, uint64_t offset, uint64_t count, const char *what)
{
  if (!r->problem && (offset > r->size || count > r->size - offset))
    r->problem = what;
  return !r->problem;
}

/* Overlapping parts could make a small file take any amount of memory.  */
static bool
afford (struct reader *r, uint64_t count)
{
  if (!r->problem && count > r->budget)
    r->problem = "its parts overlap";
  r->budget -= count;
  return !r->problem;
}

static uint32_t
unpack (const unsigned char *octets, unsigned count, bool big_endian)
{
  uint32_t value = 0;
  for (unsigned i = 0; i < count; i++)
    value = value << 8 | octets[big_endian ? i : count - 1 - i];
  return value;
}

static uint32_t
number_at (struct reader *r, uint64_t offset, unsigned count)
{
  return within (r, offset, count, "a header is cut short")
	     ? unpack (r->image + offset, count, r->big_endian)
	     : 0;
}

/* A name is in place, or is four zeros and an offset in the string table.  */
static char *
name_at (struct reader *r, uint64_t offset)
{
  uint64_t room = 8;
  if (number_at (r, offset, 4) == 0 && number_at (r, offset + 4, 4) != 0)
    {
      offset = r->strings + number_at (r, offset + 4, 4);
      room = within (r, offset, 1, "a name lies outside the file")
		 ? r->size - offset
		 : 0;
    }
  if (!within (r, offset, room, "a header is cut short"))
    return xstrdup ("");
  size_t length = strnlen ((const char *) r->image + offset, room);
  afford (r, length);
  return xmemdup (r->image + offset, length, length + 1);
}

static void
read_section (struct reader *r, uint64_t header, struct section *section)
{
  uint32_t flags = r->magic == MAGIC_COFF2 ? number_at (r, header + 40, 4)
					   : number_at (r, header + 36, 2);
  uint32_t contents = flags & (SECTION_DUMMY | SECTION_NOLOAD | SECTION_BSS)
			  ? 0
			  : number_at (r, header + 20, 4);
  *section = (struct section){ .name = name_at (r, header),
			       .run_address = number_at (r, header + 8, 4),
			       .load_address = number_at (r, header + 12, 4),
			       .size = number_at (r, header + 16, 4),
			       .is_code = flags & SECTION_TEXT };
  section->page = r->magic == MAGIC_COFF2 ? number_at (r, header + 46, 2)
					  : number_at (r, header + 39, 1);

  /* A loader applies an uncopied .cinit; it needs no other such section.  */
  if (!contents || !section->size
      || ((flags & SECTION_COPY) && strcmp (section->name, ".cinit") != 0))
    return;
  uint64_t octets = 4 * (uint64_t) section->size;
  if (!within (r, contents, octets,
	       "a section's contents lie outside the file")
      || !afford (r, octets))
    return;
  section->loaded = !(flags & SECTION_COPY);
  section->words = XNEWVEC (uint32_t, section->size);
  for (uint32_t i = 0; i < section->size; i++)
    section->words[i]
	= unpack (r->image + contents + 4 * (size_t) i, 4, false);
}

static void
read_symbol (struct reader *r, uint64_t entry, struct program *program)
{
  int section = (int16_t) number_at (r, entry + 12, 2);
  unsigned class = number_at (r, entry + 16, 1);
  bool global = class == CLASS_EXTERNAL || class == CLASS_WEAK;
  if (section == 0 || section < -1 || section > (int) program->section_count
      || (!global && class != CLASS_STATIC && class != CLASS_LABEL))
    return;

  char *name = name_at (r, entry);
  if (name[0] == '.' || name[0] == '\0')
    {
      free (name);
      return;
    }
  bool is_code = section > 0 && program->sections[section - 1].is_code;
  program->symbols[program->symbol_count++]
      = (struct symbol){ name, number_at (r, entry + 8, 4), is_code,
			 is_code && (global || name[0] == '_')
			     && !strstr (name, "$$") };
}

/* Of symbols at one address, the one that best names it comes last.  */
static int
compare_symbols (const void *left, const void *right)
{
  const struct symbol *a = left, *b = right;
  if (a->address != b->address)
    return a->address < b->address ? -1 : 1;
  size_t a_prefix = strspn (a->name, "_"), b_prefix = strspn (b->name, "_");
  return (a_prefix == 1) != (b_prefix == 1) ? (a_prefix == 1) - (b_prefix == 1)
					    : strcmp (a->name, b->name);
}

static void
read_tables (struct reader *r, uint64_t headers, struct program *program)
{
  unsigned header_octets = r->magic == MAGIC_COFF2 ? 48 : 40;
  uint64_t section_count = number_at (r, 2, 2), symbols = number_at (r, 8, 4),
	   symbol_count = number_at (r, 12, 4);
  r->strings = symbols + symbol_count * SYMBOL_OCTETS;
  if (!within (r, headers, section_count * header_octets,
	       "the section headers are cut short")
      || !within (r, symbol_count ? symbols : 0, symbol_count * SYMBOL_OCTETS,
		  "the symbol table lies outside the file"))
    return;

  program->sections = XNEWVEC (struct section, section_count);
  for (size_t i = 0; i < section_count && !r->problem; i++)
    read_section (r, headers + i * header_octets,
		  &program->sections[program->section_count++]);

  program->symbols = XNEWVEC (struct symbol, symbol_count);
  for (uint64_t entry = symbols; entry < r->strings && !r->problem;
       entry += SYMBOL_OCTETS * (1 + number_at (r, entry + 17, 1)))
    read_symbol (r, entry, program);
  qsort (program->symbols, program->symbol_count, sizeof (struct symbol),
	 compare_symbols);
}

char *
parse_program (const unsigned char *image, size_t size,
	       struct program *program)
{
  struct reader reader = { .image = image,
			   .size = size,
			   .big_endian = size && image[0] == 0,
			   .budget = 4 * (uint64_t) size },
		*r = &reader;
  *program = (struct program){ 0 };
  r->magic = number_at (r, 0, 2);
  if (r->magic != MAGIC_COFF0
      && ((r->magic != MAGIC_COFF1 && r->magic != MAGIC_COFF2)
	  || number_at (r, 20, 2) != MAGIC_COFF0))
    return xstrdup ("not a C3x or C4x executable in COFF");

  uint64_t optional = r->magic == MAGIC_COFF0 ? 20 : 22;
  unsigned optional_octets = number_at (r, 16, 2),
	   flags = number_at (r, 18, 2);
  if (!r->problem && (!(flags & FILE_EXECUTABLE) || optional_octets < 20))
    return xstrdup ("an object file, not an executable: link it first");
  program->c4x = flags & FILE_C4X;
  program->c32 = flags & FILE_C32;
  program->entry = number_at (r, optional + 16, 4);
  read_tables (r, optional + optional_octets, program);
  if (!r->problem)
    return NULL;
  free_program (program);
  return xasprintf ("corrupt executable: %s", r->problem);
}

char *
read_program (const char *path, struct program *program)
{
  struct stat status;
  FILE *file = fopen (path, "rb");
  if (!file)
    return xstrdup (xstrerror (errno));

  char *problem;
  if (fstat (fileno (file), &status) != 0 || !S_ISREG (status.st_mode))
    problem = xstrdup ("not an ordinary file");
  else if (status.st_size > MAX_FILE_OCTETS)
    problem = xstrdup ("larger than 1 GiB");
  else
    {
      unsigned char *image = xmalloc (status.st_size);
      problem = parse_program (image, fread (image, 1, status.st_size, file),
			       program);
      program->path = path;
      free (image);
    }
  fclose (file);
  return problem;
}

void
free_program (struct program *program)
{
  for (size_t i = 0; i < program->section_count; i++)
    {
      free (program->sections[i].name);
      free (program->sections[i].words);
    }
  for (size_t i = 0; i < program->symbol_count; i++)
    free (program->symbols[i].name);
  free (program->sections);
  free (program->symbols);
  *program = (struct program){ 0 };
}
