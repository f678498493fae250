/* The table that tells TMS320C3x/C4x start-up code what to copy and fill.

   Each record is three words: a count, a destination and an argument.  A
   negative count copies that many words from the argument; a positive one
   fills that many with it.  A zero count ends the table.  The linker builds
   it, out of LONG statements, so that any script will do.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"
#include <ldgram.h>

#define TABLE_SYMBOL "__c4x_startup_table"
#define RECORD_WORDS 3
#define FLOAT_ZERO 0x80000000

/* The expressions of the table's words, or null while they are counted.  */
static etree_type **table_words;
static size_t table_length;

static void
add_record (bfd_vma count, bfd_vma destination, bfd_vma argument)
{
  if (table_words != NULL)
    {
      table_words[table_length]->value.value = count;
      table_words[table_length + 1]->value.value = destination;
      table_words[table_length + 2]->value.value = argument;
    }
  table_length += RECORD_WORDS;
}

static bfd_vma
size_in_words (const asection *section)
{
  return section->size / OCTETS_PER_BYTE;
}

static bool
loaded_p (const asection *section)
{
  const flagword loaded = SEC_ALLOC | SEC_LOAD | SEC_HAS_CONTENTS;
  return section != NULL && (section->flags & loaded) == loaded;
}

/* Whether SECTION takes turns with another at its run address, in which case
   the program must copy it when it wants it.  */

static bool
overlay_p (const asection *section)
{
  for (const asection *other = section->owner->sections; other != NULL;
       other = other->next)
    if (other != section && (other->flags & SEC_ALLOC) != 0 && other->size != 0
	&& other->vma < section->vma + size_in_words (section)
	&& section->vma < other->vma + size_in_words (other))
      return true;
  return false;
}

/* Before addresses are known, count every section that might need copying:
   one load address also moves those of the sections after it.  */

static void
add_copy_records (void)
{
  bool displaced = false;
  for (lang_output_section_statement_type *os = C4X_FIRST_OUTPUT_SECTION;
       os != NULL; os = os->next)
    {
      const asection *s = os->bfd_section;
      displaced
	  |= (os->load_base != NULL
	      || (os->lma_region != NULL
		  && (os->lma_region != os->region || os->addr_tree != NULL)));
      if (displaced && loaded_p (s)
	  && (table_words == NULL
	      || (s->lma != s->vma && s->size != 0 && !overlay_p (s))))
	add_record (-size_in_words (s), s->vma, s->lma);
    }
}

/* Adjacent input sections that get the same filling.  */
struct run
{
  const asection *first;
  const asection *last;
  bfd_vma filling;
};

static void
end_run (struct run *run)
{
  if (run->first != NULL)
    add_record (run->last->output_offset + size_in_words (run->last)
		    - run->first->output_offset,
		run->first->output_section->vma + run->first->output_offset,
		run->filling);
  run->first = NULL;
}

/* Whether SECTION holds what C says starts as zero.  */

bool
c4x_zeroed_section_p (const asection *section)
{
  enum c4x_section_class kind = bfd_c4x_section_class (section->name);
  return ((kind == C4X_SECTION_BSS || kind == C4X_SECTION_FZERO
	   || strcmp (section->name, "COMMON") == 0)
	  && (section->flags & SEC_HAS_CONTENTS) == 0);
}

uint32_t
c4x_zero_word (const asection *section)
{
  bool floats = bfd_c4x_section_class (section->name) == C4X_SECTION_FZERO;
  return floats ? FLOAT_ZERO : 0;
}

/* In TI's kind of link, a fill value or the loader may have set the .bss of
   TI's kind of object.  */

static void
extend_run (struct run *run, const asection *section)
{
  bfd_vma filling = c4x_zero_word (section);
  bool filled
      = (c4x_zeroed_section_p (section) && !c4x_set_by_cinit_p (section)
	 && (!ti_link.active || bfd_c4x_compiled_p (section->owner))
	 && (section->output_section->flags & SEC_ALLOC) != 0);

  if (run->first != NULL
      && (!filled || filling != run->filling
	  || section->output_section != run->first->output_section))
    end_run (run);
  if (!filled)
    return;
  if (run->first == NULL)
    run->first = section;
  run->last = section;
  run->filling = filling;
}

static void
add_fill_records (lang_statement_union_type *statement,
		  const struct c4x_place *place ATTRIBUTE_UNUSED, void *run)
{
  if (statement->header.type == lang_data_statement_enum)
    end_run (run);
  else if (statement->header.type == lang_input_section_enum
	   && statement->input_section.section->size != 0)
    extend_run (run, statement->input_section.section);
}

/* Copies come first, since a copied section may contain a filled one.  */

static void
add_records (void)
{
  struct run run = { NULL, NULL, 0 };
  table_length = 0;
  add_copy_records ();
  c4x_visit_statements (add_fill_records, &run);
  end_run (&run);
}

static bool
refers_to_table_p (asection *section)
{
  bfd *abfd = section->owner;
  long octets = bfd_get_reloc_upper_bound (abfd, section);
  if (octets < 0 || !bfd_generic_link_read_symbols (abfd))
    return false;

  arelent **relocs = xmalloc (octets);
  long count = bfd_canonicalize_reloc (abfd, section, relocs,
				       bfd_get_outsymbols (abfd));
  while (count > 0
	 && strcmp ((*relocs[count - 1]->sym_ptr_ptr)->name, TABLE_SYMBOL)
		!= 0)
    count--;
  free (relocs);
  return count > 0;
}

struct host_search
{
  const bfd *user;
  struct c4x_place best;
};

/* The table must be readable before anything is copied.  So is the section
   that refers to it, and the table goes beside that; failing which, with the
   first code.  Nothing may come between the fragments of .init or .fini.  */

static void
consider_host (lang_statement_union_type *statement,
	       const struct c4x_place *place, void *data)
{
  struct host_search *search = data;
  if (statement->header.type != lang_input_section_enum)
    return;
  asection *section = statement->input_section.section;
  if (!loaded_p (section->output_section)
      || strcmp (section->name, ".init") == 0
      || strcmp (section->name, ".fini") == 0)
    return;

  if (section->owner == search->user && refers_to_table_p (section))
    *search = (struct host_search){ NULL, *place };
  else if (search->best.list == NULL && (section->flags & SEC_CODE) != 0)
    search->best = *place;
}

static bool
cinit_p (const lang_statement_union_type *statement)
{
  return (statement->header.type == lang_input_section_enum
	  && statement->input_section.section->size != 0
	  && strcmp (statement->input_section.section->name, ".cinit") == 0);
}

static void
note_last_cinit (lang_statement_union_type *statement,
		 const struct c4x_place *place, void *last)
{
  if (cinit_p (statement))
    *(struct c4x_place *) last = *place;
}

static void
note_first_cinit (lang_statement_union_type *statement,
		  const struct c4x_place *place ATTRIBUTE_UNUSED, void *first)
{
  if (*(lang_statement_union_type **) first == NULL && cinit_p (statement))
    *(lang_statement_union_type **) first = statement;
}

/* Define cinit as the first .cinit record, or as -1.  */

void
c4x_define_cinit (void)
{
  lang_statement_union_type *first = NULL;
  c4x_visit_statements (note_first_cinit, &first);
  if (first != NULL)
    c4x_define_symbol ("cinit", first->input_section.section, 0);
  else
    c4x_define_symbol ("cinit", bfd_abs_section_ptr, UINT32_MAX);
}

/* End the .cinit records, if there are any, with a zero count.  */

void
c4x_terminate_cinit (void)
{
  static struct c4x_place last;
  if (last.list != NULL)
    return;
  c4x_visit_statements (note_last_cinit, &last);
  if (last.list == NULL)
    return;
  push_stat_ptr (last.list);
  lang_add_data (LONG, exp_intop (0));
  pop_stat_ptr ();
}

bool
c4x_startup_table_wanted_p (void)
{
  return c4x_wanted_symbol (TABLE_SYMBOL) != NULL;
}

static void
reserve_table (const struct bfd_link_hash_entry *h)
{
  struct host_search search = { h->u.undef.abfd, { NULL, NULL } };
  c4x_visit_statements (consider_host, &search);
  if (search.best.list == NULL)
    return;

  push_stat_ptr (search.best.list);
  c4x_define_here (TABLE_SYMBOL);

  /* A word of the table may itself divide a run of filled sections.  */
  etree_type *first_word = exp_intop (0);
  lang_add_data (LONG, first_word);
  add_records ();

  table_words = stat_alloc ((table_length + 1) * sizeof *table_words);
  table_words[0] = first_word;
  for (size_t i = 1; i <= table_length; i++)
    {
      table_words[i] = exp_intop (0);
      lang_add_data (LONG, table_words[i]);
    }
  pop_stat_ptr ();
}

/* Supply whatever start-up code refers to and the script lacks.  */

void
c4x_prepare_startup (void)
{
  if (c4x_startup_table_wanted_p () || c4x_cinit_wanted_p ())
    c4x_terminate_cinit ();
  if (c4x_wanted_symbol ("cinit") != NULL)
    c4x_define_cinit ();
  if (c4x_startup_table_wanted_p ())
    reserve_table (c4x_wanted_symbol (TABLE_SYMBOL));
}

void
c4x_fill_startup_table (void)
{
  if (table_words != NULL)
    add_records ();
}
