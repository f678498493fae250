/* c4x-hex30: convert a program to files for EPROM programmers.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hex30.h"

static const char usage[] = "\
Usage: c4x-hex30 [OPTION]... FILE...\n\
Convert a program to ROM images, as TI's hex30 does.  A FILE that is text\n\
holds more options and files, ROMS and SECTIONS.\n\
\n\
Formats:\n\
  -a            ASCII-hex\n\
  -b            raw octets\n\
  -i            Intel\n\
  -m1, -m2, -m3  Motorola, with addresses of 16, 24 or 32 bits; -m is -m2\n\
  -t            TI-tagged\n\
  -x            extended Tektronix (default)\n\
\n\
Memory:\n\
  -datawidth N  keep the low N bits of each word, not 32\n\
  -memwidth N   split words over memory of N bits, not 32\n\
  -romwidth N   split memory over files of N bits, not 8\n\
  -order LS|MS  put the low (default) or the high part of a word first\n\
  -image        fill each range of ROMS\n\
  -fill VALUE   with VALUE, not 0\n\
  -zero         number each image from 0\n\
  -byte         count octets in addresses\n\
\n\
Boot tables:\n\
  -boot         put every section in a boot table\n\
  -bootorg ADDRESS|SERIAL|COMM  say where the loader reads the table\n\
  -bootpage N   put the table on page N\n\
  -e ADDRESS|SYMBOL  start there\n\
  -cg VALUE     set the C31's primary bus or the C4x's global bus\n\
  -cl, -ivtp, -tvtp, -iack VALUE  set the C4x's other boot values\n\
  -iostrb, -strb0, -strb1 VALUE  set the C32's strobes\n\
\n\
Output:\n\
  -o FILE       name the next file, the least significant first\n\
  -map FILE     write a map\n\
  -q            say nothing more than usual";

/* Blocks.  */

struct block_list
{
  struct block *first, **tail;
};

static struct block_list plain = { NULL, &plain.first };
static struct block_list booted = { NULL, &booted.first };

static void
append (struct block_list *list, struct block block)
{
  *list->tail = xmemdup (&block, sizeof block, sizeof block);
  list->tail = &(*list->tail)->next;
}

/* Under -cr the loader sets the variables, as a boot loader can.  */

static void
add_variables (const struct section *cinit)
{
  const uint32_t *words = cinit->words;
  for (uint32_t left = cinit->size; left != 0 && words[0] != 0;
       left -= 2 + words[0], words += 2 + words[0])
    {
      if (left < 2 || words[0] > left - 2)
	fatal ("%s: a record runs past the end of .cinit", options.input);
      append (&booted, (struct block){ .name = "a variable",
				       .items = words + 2,
				       .count = words[0],
				       .data_bits = WORD_BITS,
				       .address = words[1] });
    }
}

static void
add_section (const struct section *section, const struct choice *choice)
{
  struct setting bits
      = choice->data_bits.given ? choice->data_bits : options.data_bits;
  if (section->loaded)
    append (choice->boot ? &booted : &plain,
	    (struct block){ .name = section->name,
			    .items = section->words,
			    .count = section->size,
			    .page = section->page,
			    .data_bits = bits.given ? bits.value : WORD_BITS,
			    .address = (choice->address.given && !choice->boot
					    ? choice->address.value
					    : section->load_address),
			    .in_rom = choice->address.given,
			    .is_code = section->is_code });
  else if (choice->boot)
    add_variables (section);
  else
    ti_warning (NULL,
		"%s is left out, so variables will not be set; link "
		"with -c, not -cr",
		section->name);
}

static const struct choice *
find_choice (const char *name)
{
  const struct choice *choice = options.choices;
  while (choice != NULL && strcmp (choice->name, name) != 0)
    choice = choice->next;
  return choice;
}

/* Only a host reads .comms, so an image need not have it.  */

static bool
needed_p (const char *name)
{
  return strcmp (name, ".comms") != 0;
}

/* Sections are taken in the order of the file, or of SECTIONS.  */

static void
choose_sections (const struct program *program)
{
  for (const struct choice *c = options.choices; c != NULL; c = c->next)
    {
      const struct section *section = find_section (program, c->name);
      if (find_choice (c->name) != c)
	ti_fatal (&c->at, "section %s is listed twice", c->name);
      if (section == NULL)
	ti_warning (&c->at, "%s has no section %s", options.input, c->name);
      else if (section->words != NULL)
	add_section (section, c);
    }

  for (size_t i = 0; i < program->section_count; i++)
    {
      const struct section *section = &program->sections[i];
      if (section->words != NULL && !options.has_sections)
	add_section (section, &(struct choice){ .boot = options.boot });
      else if (section->words != NULL && find_choice (section->name) == NULL
	       && needed_p (section->name))
	ti_warning (NULL, "%s is left out, as SECTIONS does not list it",
		    section->name);
    }

  if (booted.first != NULL)
    append (&plain, *make_boot_table (program, booted.first));
  else if (options.boot || options.boot_origin.given
	   || options.boot_source != BOOT_MEMORY)
    ti_warning (NULL, "no section is marked for booting, so there is no boot "
		      "table");
}

static void
report_omissions (void)
{
  for (const struct block *b = plain.first; b != NULL; b = b->next)
    {
      uint64_t missing = b->count * (b->data_bits / 8) - b->octets_placed;
      if (b->octets_placed > b->count * (b->data_bits / 8))
	fatal ("%s falls in ranges of different widths; give it a paddr",
	       b->name);
      if (missing != 0 && b->is_boot_table)
	fatal ("the boot table does not fit in ROMS, by %" PRIu64 " octets",
	       missing);
      if (missing != 0 && needed_p (b->name))
	ti_warning (NULL,
		    "%s%s is left out, as it lies outside every range of "
		    "ROMS",
		    b->octets_placed != 0 ? "part of " : "", b->name);
    }
}

/* Output.  Everything is made in memory first, so that an error leaves no
   set of files that is half old and half new.  */

struct output
{
  struct output *next;
  const char *path;
  FILE *stream;
  char *text;
  size_t size;
};

static struct output *outputs;

/* A null PATH is for something that is not wanted after all.  */

static FILE *
start_output (const char *path)
{
  for (size_t i = 0; path != NULL && i < options.sources.count; i++)
    if (same_file_p (path, options.sources.words[i]))
      fatal ("%s would be overwritten", path);
  for (const struct output *o = outputs; o != NULL; o = o->next)
    if (path != NULL && same_file_p (path, o->path))
      fatal ("two outputs are named %s", path);

  struct output *output = XCNEW (struct output);
  output->path = path;
  output->stream = open_memstream (&output->text, &output->size);
  if (output->stream == NULL)
    fatal ("%s", xstrerror (errno));
  if (path != NULL)
    {
      output->next = outputs;
      outputs = output;
    }
  return output->stream;
}

static void
save_outputs (void)
{
  for (struct output *o = outputs; o != NULL; o = o->next)
    {
      FILE *file = fclose (o->stream) == 0 ? fopen (o->path, "wb") : NULL;
      bool written
	  = file != NULL && fwrite (o->text, 1, o->size, file) == o->size;
      if (file != NULL && fclose (file) == 0 && written)
	continue;

      const char *problem = xstrerror (errno);
      for (const struct output *done = outputs; done != (file ? o->next : o);
	   done = done->next)
	unlink_if_ordinary (done->path);
      fatal ("cannot write %s: %s", o->path, problem);
    }
}

static size_t outputs_named;

static const char *
file_name (const struct range *range, unsigned int range_number,
	   unsigned int file_number)
{
  if (file_number < range->files.count)
    return range->files.words[file_number];
  if (outputs_named < options.outputs.count)
    return options.outputs.words[outputs_named++];

  char letter = format_letter (options.format);
  char *name = derived_name (
      "", options.input,
      options.ranges->next != NULL
	  ? xasprintf (".%c%u%u", letter, range_number, file_number)
	  : xasprintf (".%c%u", letter, file_number));
  if (range->files.count != 0 || options.outputs.count != 0)
    ti_warning (&range->at, "too few files are named, so one is %s", name);
  return name;
}

static void
convert_range (const struct range *range, unsigned int number, FILE *map)
{
  unsigned int rom_bits = range->rom_bits.value;
  unsigned int file_count = range->memory_bits.value / rom_bits;
  if (range->files.count > file_count)
    ti_warning (&range->at, "%s names %zu files, but needs only %u",
		range->name, range->files.count, file_count);
  fprintf (map,
	   "\n%08" PRIx32 "..%08" PRIx64 "  Page=%u  Memory Width=%" PRIu32
	   "  ROM Width=%u  \"%s\"\n",
	   range->origin.value, range_end (range) - 1, range->page,
	   range->memory_bits.value, rom_bits, range->name);

  struct slice slice
      = { .spans = lay_out (range, plain.first, map),
	  .word_octets = range->memory_bits.value / 8,
	  .lane_octets = rom_bits / 8,
	  .base = options.zero && options.image ? range->origin.value : 0,
	  .fill = range->fill.value };
  fputs ("   OUTPUT FILES:\n", map);
  for (unsigned int i = 0; i < file_count; i++)
    {
      slice.path = file_name (range, number, i);
      slice.lane = i * slice.lane_octets;
      fprintf (map, "      %s  [b%u..b%u]\n", slice.path, i * rom_bits,
	       (i + 1) * rom_bits - 1);
      write_slice (start_output (slice.path), &slice);
    }
}

int
main (int argc ATTRIBUTE_UNUSED, char **argv)
{
  struct ti_scanner arguments = start_front (argv, usage);
  read_commands (&arguments);
  complete_options ();
  struct program program;
  check (options.input, read_program (options.input, &program));
  choose_sections (&program);

  FILE *map = start_output (options.map);
  fprintf (map, "INPUT FILE NAME: <%s>\n", options.input);
  for (const struct block *b = booted.first; b != NULL; b = b->next)
    fprintf (map,
	     "   BOOT LOAD  dest=%08" PRIx32 "  size=%08zx  width=%u  %s\n",
	     b->address, b->count, b->data_bits, b->name);
  unsigned int number = 0;
  for (const struct range *r = options.ranges; r != NULL; r = r->next)
    convert_range (r, number++, map);
  report_omissions ();
  if (outputs_named < options.outputs.count)
    ti_warning (NULL, "there is nothing to write to %s",
		options.outputs.words[outputs_named]);
  save_outputs ();
  return EXIT_SUCCESS;
}
