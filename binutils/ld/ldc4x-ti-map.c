/* The map of a link, in the layout of TI's.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"

static void
print_memory (FILE *map)
{
  fputs (
      "\nMEMORY CONFIGURATION\n\n"
      "page  name      origin    length    used      attributes  fill\n"
      "----  --------  --------  --------  --------  ----------  --------\n",
      map);
  for (const struct ti_range *r = ti_link.ranges; r != NULL; r = r->next)
    {
      fprintf (map,
	       "%-4u  %-8s  %08" PRIx64 "  %08" PRIx64 "  %08" PRIx64 "  ",
	       r->page, r->name, r->origin, r->end - r->origin, r->used);
      for (int i = 0; TI_ATTRIBUTE_LETTERS[i] != '\0'; i++)
	fputc (r->attributes >> i & 1 ? TI_ATTRIBUTE_LETTERS[i] : '-', map);
      if (r->fill.given)
	fprintf (map, "        %08x", r->fill.value);
      fputc ('\n', map);
    }
}

static void
print_extent (FILE *map, const struct ti_node *node, bfd_vma offset,
	      bfd_size_type octets)
{
  fprintf (map, "%18s%08x   %08x   ", "",
	   (uint32_t) (node->load_address + offset),
	   (uint32_t) (octets / OCTETS_PER_BYTE));
}

static void
print_statement (FILE *map, const struct ti_node *node,
		 const lang_statement_union_type *s)
{
  if (s->header.type == lang_input_section_enum
      && s->input_section.section->size != 0)
    {
      const asection *input = s->input_section.section;
      const bfd *archive = input->owner->my_archive;
      print_extent (map, node, input->output_offset, input->size);
      if (archive != NULL)
	fprintf (map, "%s : ", lbasename (bfd_get_filename (archive)));
      fprintf (map, "%s (%s)\n", lbasename (bfd_get_filename (input->owner)),
	       input->name);
    }
  else if (s->header.type == lang_padding_statement_enum
	   && s->padding_statement.size != 0)
    {
      const lang_padding_statement_type *hole = &s->padding_statement;
      print_extent (map, node, hole->output_offset, hole->size);
      fputs ("--HOLE--", map);
      if (node->initialized && hole->fill->size == OCTETS_PER_BYTE)
	fprintf (map, " [fill = %08x]",
		 (uint32_t) bfd_getl32 (hole->fill->data));
      fputc ('\n', map);
    }
}

static void
print_sections (FILE *map)
{
  static const char *const types[] = { [TI_REGULAR] = "",
				       [TI_COPY] = "   COPY SECTION",
				       [TI_NOLOAD] = "   NOLOAD SECTION" };
  fputs ("\nSECTION ALLOCATION MAP\n\n"
	 "output                                  attributes/\n"
	 "section    page   origin     length     input sections\n"
	 "--------   ----   --------   --------   --------------\n",
	 map);
  TI_FOR_EACH_SECTION (node)
  if (node->type != TI_DSECT)
    {
      fprintf (map, "%-10s %-4u   %08x   %08" PRIx64 "%s%s", node->name,
	       node->page, node->load_address, node->size, types[node->type],
	       node->initialized ? "" : "   UNINITIALIZED");
      if (node->run_address != node->load_address)
	fprintf (map, "   RUN ADDR = %08x", node->run_address);
      fputc ('\n', map);
      for (const lang_statement_union_type *s = node->statement->children.head;
	   s != NULL; s = s->header.next)
	print_statement (map, node, s);
      fputc ('\n', map);
    }
}

struct symbol
{
  const char *name;
  uint32_t address;
};

static bool
collect_symbol (struct bfd_link_hash_entry *h, void *next)
{
  if (c4x_defined_symbol (h->root.string) == h
      && h->u.def.section->output_section != NULL)
    *(*(struct symbol **) next)++
	= (struct symbol){ h->root.string, c4x_symbol_address (h) };
  return true;
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (((const struct symbol *) a)->name,
		 ((const struct symbol *) b)->name);
}

static int
compare_addresses (const void *first, const void *second)
{
  const struct symbol *a = first, *b = second;
  return (a->address == b->address  ? compare_names (a, b)
	  : a->address < b->address ? -1
				    : 1);
}

static void
print_symbols (FILE *map)
{
  struct symbol *alphabetical
      = XNEWVEC (struct symbol, link_info.hash->table.count);
  struct symbol *end = alphabetical;
  bfd_link_hash_traverse (link_info.hash, collect_symbol, &end);
  size_t count = end - alphabetical, octets = count * sizeof *end;
  struct symbol *by_address = xmemdup (alphabetical, octets, octets);
  qsort (alphabetical, count, sizeof *end, compare_names);
  qsort (by_address, count, sizeof *end, compare_addresses);

  fprintf (map, "GLOBAL SYMBOLS\n\n%-41s %s\n%-41s %s\n", "address  name",
	   "address  name", "-------- ----", "-------- ----");
  for (size_t i = 0; i < count; i++)
    fprintf (map, "%08x %-32s %08x %s\n", alphabetical[i].address,
	     alphabetical[i].name, by_address[i].address, by_address[i].name);
  fprintf (map, "\n[%zu symbols]\n", count);
  free (alphabetical);
  free (by_address);
}

static void
print_map (FILE *map)
{
  const struct bfd_link_hash_entry *entry
      = c4x_defined_symbol (entry_symbol.name);
  fprintf (map, "OUTPUT FILE NAME:   <%s>\n", output_filename);
  if (entry != NULL)
    fprintf (map, "ENTRY POINT SYMBOL: \"%s\"  address: %08x\n",
	     entry_symbol.name, c4x_symbol_address (entry));
  else
    fputs ("ENTRY POINT SYMBOL: 0\n", map);
  if (ti_link.ranges != NULL)
    print_memory (map);
  print_sections (map);
  print_symbols (map);
}

void
ti_write_map (void)
{
  FILE *map = fopen (ti_link.map, "w");
  if (map != NULL)
    print_map (map);
  if (map == NULL || fclose (map) != 0)
    ti_fatal (NULL, _("cannot write %s: %s"), ti_link.map, xstrerror (errno));
}
