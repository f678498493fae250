/* Placing of the sections that a TMS320C3x/C4x linker script does not name.

   Users' scripts name only the classic sections.  So .text.NAME and its like
   go wherever the script sends the .text of the same file, and the zeroed
   floats go with .bss.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x.h"
#include <ldgram.h>

static asection *
classic_sibling (const asection *section, enum c4x_section_class kind)
{
  return bfd_get_section_by_name (section->owner,
				  bfd_c4x_classic_section_name (kind));
}

static void
require_sibling (const asection *section, enum c4x_section_class kind)
{
  const flagword inherited
      = SEC_ALLOC | SEC_LOAD | SEC_CODE | SEC_DATA | SEC_READONLY;
  if (classic_sibling (section, kind) == NULL
      && bfd_make_section_with_flags (section->owner,
				      bfd_c4x_classic_section_name (kind),
				      section->flags & inherited)
	     == NULL)
    einfo (_("%F%P: %pB: cannot make a section: %E\n"), section->owner);
}

/* Give each file the classic sections that it may need, empty, so that the
   script's own patterns show where they would go.  */

void
c4x_add_classic_sections (void)
{
  FOR_EACH_INPUT_SECTION (section)
  {
    enum c4x_section_class kind = bfd_c4x_section_class (section->name);
    if (kind == C4X_SECTION_OTHER || section->output_section != NULL)
      continue;
    require_sibling (section, kind);
    if (kind == C4X_SECTION_FZERO)
      require_sibling (section, C4X_SECTION_BSS);
  }
}

/* A section that the script has placed.  */
struct anchor
{
  const asection *section;
  struct c4x_place place;
};

static hashval_t
hash_anchor (const void *anchor)
{
  return ((const struct anchor *) anchor)->section->id;
}

static int
same_anchor (const void *a, const void *b)
{
  return hash_anchor (a) == hash_anchor (b);
}

static void
record_anchor (lang_statement_union_type *statement,
	       const struct c4x_place *place, void *anchors)
{
  if (statement->header.type != lang_input_section_enum)
    return;
  struct anchor *anchor = stat_alloc (sizeof *anchor);
  *anchor = (struct anchor){ statement->input_section.section, *place };
  *htab_find_slot (anchors, anchor, INSERT) = anchor;
}

static const struct anchor *
find_anchor (htab_t anchors, const asection *section,
	     enum c4x_section_class kind)
{
  struct anchor key = { classic_sibling (section, kind), { NULL, NULL } };
  const struct anchor *anchor
      = key.section != NULL ? htab_find (anchors, &key) : NULL;
  if (anchor == NULL && kind == C4X_SECTION_FZERO)
    return find_anchor (anchors, section, C4X_SECTION_BSS);
  return anchor;
}

struct joiner
{
  asection *section;
  enum c4x_section_class kind;
  size_t sequence;
};

/* Keep each class together, so that start-up fills it in one piece, and sort
   constructors by the priority in their names.  */

static int
compare_joiners (const void *first, const void *second)
{
  const struct joiner *a = first, *b = second;
  int order = (int) a->kind - (int) b->kind;
  if (order == 0
      && (a->kind == C4X_SECTION_CTORS || a->kind == C4X_SECTION_DTORS))
    order = strcmp (a->section->name, b->section->name);
  return order != 0 ? order : a->sequence < b->sequence ? -1 : 1;
}

/* If start-up wants SYMBOL and the script has no list of this KIND, make one
   at the end of .text: a count, the entries and a zero.  */

static void
supply_list (const char *symbol, enum c4x_section_class kind,
	     const struct joiner *joiners, const struct joiner *end)
{
  lang_output_section_statement_type *text
      = lang_output_section_find (".text");
  if (c4x_wanted_symbol (symbol) == NULL || text == NULL)
    return;
  FOR_EACH_INPUT_SECTION (section)
  if (bfd_c4x_section_class (section->name) == kind && section->size != 0
      && section->output_section != NULL && !discarded_section (section))
    return;

  etree_type *count = exp_intop (0);
  push_stat_ptr (&text->children);
  c4x_define_here (symbol);
  lang_add_data (LONG, count);
  for (const struct joiner *j = joiners; j < end; j++)
    if (j->kind == kind)
      {
	lang_add_section (&text->children, j->section, NULL, NULL, text);
	count->value.value += j->section->size / OCTETS_PER_BYTE;
      }
  lang_add_data (LONG, exp_intop (0));
  pop_stat_ptr ();
}

void
c4x_join_classic_sections (void)
{
  size_t count = 0;
  FOR_EACH_INPUT_SECTION (section)
  count++;
  struct joiner *joiners = XNEWVEC (struct joiner, count);

  count = 0;
  FOR_EACH_INPUT_SECTION (section)
  {
    enum c4x_section_class kind = bfd_c4x_section_class (section->name);
    if (kind != C4X_SECTION_OTHER && section->output_section == NULL)
      {
	joiners[count] = (struct joiner){ section, kind, count };
	count++;
      }
  }
  qsort (joiners, count, sizeof *joiners, compare_joiners);

  supply_list ("___CTOR_LIST__", C4X_SECTION_CTORS, joiners, joiners + count);
  supply_list ("___DTOR_LIST__", C4X_SECTION_DTORS, joiners, joiners + count);

  htab_t anchors = htab_create (count, hash_anchor, same_anchor, NULL);
  c4x_visit_statements (record_anchor, anchors);
  for (const struct joiner *j = joiners; j < joiners + count; j++)
    {
      const struct anchor *anchor = find_anchor (anchors, j->section, j->kind);
      if (anchor != NULL)
	lang_add_section (anchor->place.list, j->section, NULL, NULL,
			  anchor->place.output);
    }
  htab_delete (anchors);
  free (joiners);
}

/* The output section that an orphan like SECTION should follow.  A script
   without regions may work out each address from the one before, as the 1999
   script does, and then there is room only at its end.  */

static lang_output_section_statement_type *
orphan_predecessor (const asection *section)
{
  lang_output_section_statement_type *last
      = lang_output_section_find_by_flags (section, section->flags, NULL,
					   NULL);
  if (last != NULL && last->region != NULL
      && strcmp (last->region->name_list.name, DEFAULT_MEMORY_REGION) != 0)
    return last;

  last = C4X_FIRST_OUTPUT_SECTION;
  for (lang_output_section_statement_type *os = last->next; os != NULL;
       os = os->next)
    if (os->bfd_section != NULL
	&& (os->bfd_section->flags & SEC_DEBUGGING) == 0
	&& os->sectype != noalloc_section)
      last = os;
  return last;
}

lang_output_section_statement_type *
c4x_place_orphan (asection *section, const char *name, int constraint)
{
  if (bfd_link_relocatable (&link_info) || (section->flags & SEC_ALLOC) == 0)
    return NULL;

  enum c4x_section_class kind = bfd_c4x_section_class (name);
  if (kind != C4X_SECTION_OTHER && constraint == 0)
    name = bfd_c4x_classic_section_name (
	kind == C4X_SECTION_FZERO ? C4X_SECTION_BSS : kind);

  lang_output_section_statement_type *os = lang_output_section_find (name);
  if (os != NULL && constraint == 0)
    {
      lang_add_section (&os->children, section, NULL, NULL, os);
      return os;
    }

  struct orphan_save position = { 0 };
  return lang_insert_orphan (section, name, constraint,
			     orphan_predecessor (section), &position, NULL,
			     NULL);
}
