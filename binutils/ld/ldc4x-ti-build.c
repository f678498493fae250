/* Forming output sections as TI's SECTIONS directive says.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"
#include <ldgram.h>

/* The order of input sections that nothing else orders.  What start-up treats
   alike is kept together, and its own file opens .init and .fini.  */
enum rank
{
  RANK_ORDINARY,
  RANK_FLOATS,
  RANK_VARIABLES,
  RANK_FIRST_INIT,
  RANK_INIT,
  RANK_FIRST_FINI,
  RANK_FINI,
  RANK_COUNT
};

struct input
{
  asection *section;
  const char *name; /* That by which the commands know it.  */
  enum rank rank;
};

static struct input *inputs, *inputs_end;

/* The names of the input sections that the commands single out.  */
static htab_t mentioned_names;

static bool
from_file_p (const struct ti_item *item, const asection *section)
{
  const bfd *owner = section->owner;
  return (ti_names_file_p (item->file, bfd_get_filename (owner))
	  || (owner->my_archive != NULL
	      && ti_names_file_p (item->file,
				  bfd_get_filename (owner->my_archive))));
}

/* Whether the commands place SECTION by the name of its file.  */

bool
ti_claimed_p (const asection *section)
{
  const char *classic
      = bfd_c4x_classic_section_name (bfd_c4x_section_class (section->name));
  TI_FOR_EACH_SECTION (node)
  for (const struct ti_item *item = node->items; item; item = item->next)
    if (item->file != NULL
	&& (item->section == NULL || strcmp (item->section, classic) == 0
	    || strcmp (item->section, section->name) == 0)
	&& from_file_p (item, section))
      return true;
  return false;
}

static void
collect_mentioned_names (void)
{
  mentioned_names = htab_create (64, htab_hash_string, htab_eq_string, NULL);
  TI_FOR_EACH_SECTION (node)
  for (const struct ti_item *item = node->items; item; item = item->next)
    if (item->section != NULL)
      *htab_find_slot (mentioned_names, item->section, INSERT)
	  = (void *) item->section;
}

static bool
mentioned_p (const char *name)
{
  return ti_find_section (name) || htab_find (mentioned_names, name);
}

/* Whether the zeros of SECTION must be in the output, because no start-up
   code will supply them.  */

static bool
needs_zeros_p (const asection *section)
{
  return (c4x_zeroed_section_p (section) && bfd_c4x_compiled_p (section->owner)
	  && (C4X_EXECUTABLE_LINK_P (&link_info)
		  ? !c4x_startup_table_wanted_p () && !c4x_cinit_wanted_p ()
		  : ti_link.plain_format));
}

/* A partial link for our own linker keeps the compiler's sections apart.  */

static const char *
known_name (const asection *section)
{
  const char *name = section->name;
  bool executable = C4X_EXECUTABLE_LINK_P (&link_info);
  if (c4x_set_by_cinit_p (section))
    return ".bss";
  if (!executable && needs_zeros_p (section))
    return ".data";

  for (const char *colon;
       !mentioned_p (name) && (colon = strrchr (name, ':'));)
    name = xstrndup (name, colon - name);
  if (mentioned_p (name) || (!executable && !ti_link.plain_format))
    return name;

  enum c4x_section_class kind = bfd_c4x_section_class (name);
  if (kind == C4X_SECTION_FZERO && mentioned_p (".fzero"))
    return ".fzero";
  if (kind == C4X_SECTION_FZERO || strcmp (name, "COMMON") == 0)
    return ".bss";
  if (kind != C4X_SECTION_OTHER)
    return bfd_c4x_classic_section_name (kind);
  bool fragment = strcmp (name, ".init") == 0 || strcmp (name, ".fini") == 0;
  return fragment && bfd_c4x_compiled_p (section->owner) ? ".text" : name;
}

static enum rank
rank_of (const asection *section, const bfd *startup)
{
  bool later = section->owner != startup;
  if (!bfd_c4x_compiled_p (section->owner))
    return RANK_ORDINARY;
  if (strcmp (section->name, ".init") == 0)
    return RANK_FIRST_INIT + later;
  if (strcmp (section->name, ".fini") == 0)
    return RANK_FIRST_FINI + later;
  if (c4x_set_by_cinit_p (section))
    return RANK_VARIABLES;
  return (bfd_c4x_section_class (section->name) == C4X_SECTION_FZERO
	      ? RANK_FLOATS
	      : RANK_ORDINARY);
}

/* Whether SECTION is for other code to place, or is not to be linked.  */

static bool
exempt_p (const asection *section)
{
  enum c4x_section_class kind = bfd_c4x_section_class (section->name);
  if (section->output_section != NULL
      || (section->flags & (SEC_EXCLUDE | SEC_DEBUGGING)) != 0)
    return true;
  if (!C4X_EXECUTABLE_LINK_P (&link_info))
    return section->size == 0 && strcmp (section->name, "COMMON") == 0;
  if (kind != C4X_SECTION_CTORS && kind != C4X_SECTION_DTORS)
    return false;
  if (c4x_wanted_symbol (kind == C4X_SECTION_CTORS ? "___CTOR_LIST__"
						   : "___DTOR_LIST__"))
    return true;
  if (section->size != 0 && !mentioned_p (section->name))
    einfo (_("%X%P: %pB: this start-up code would not run the functions "
	     "in %pA\n"),
	      section->owner, section);
  return false;
}

static void
collect_inputs (void)
{
  const struct bfd_link_hash_entry *h = c4x_defined_symbol ("_c_int00");
  const bfd *startup = h != NULL ? h->u.def.section->owner : NULL;
  size_t count = 0;
  FOR_EACH_INPUT_SECTION (section)
  count++;
  inputs = inputs_end = XNEWVEC (struct input, count);

  for (enum rank rank = 0; rank < RANK_COUNT; rank++)
    FOR_EACH_INPUT_SECTION (section)
  if (rank_of (section, startup) == rank && !exempt_p (section))
    *inputs_end++ = (struct input){ section, known_name (section), rank };
}

/* Statements.  */

uint32_t
ti_default_fill (const struct ti_node *node)
{
  return node->fill.given ? node->fill.value : ti_link.fill.value;
}

static void
add_fill (uint32_t word)
{
  fill_type *fill = stat_alloc (sizeof *fill + OCTETS_PER_BYTE);
  fill->size = OCTETS_PER_BYTE;
  bfd_putl32 (word, fill->data);
  lang_add_fill (fill);
}

void
ti_create_statement (struct ti_node *node)
{
  bool dummy = node->type == TI_DSECT || node->type == TI_COPY;
  lang_output_section_statement_type *os
      = lang_enter_output_section_statement (
	  node->name, exp_intop (0), dummy ? noalloc_section : normal_section,
	  NULL, NULL, NULL, NULL, 0, 0);
  add_fill (ti_default_fill (node));
  lang_leave_output_section_statement (NULL, DEFAULT_MEMORY_REGION, NULL,
				       NULL);

  os->bfd_section = bfd_make_section_anyway (link_info.output_bfd, node->name);
  if (os->bfd_section == NULL)
    einfo (_("%F%P: cannot make section %s: %E\n"), node->name);
  os->bfd_section->output_section = os->bfd_section;
  bfd_set_section_userdata (os->bfd_section, os);
  node->statement = os;
  if (ti_link.has_run_addresses)
    os->load_base = exp_intop (0);
}

/* Add a statement that moves the dot to an offset which is measured later,
   and fills any hole with FILL.  */

static void
add_mark (struct ti_node *node, const struct ti_assignment *assignment,
	  uint32_t fill)
{
  struct ti_mark *mark = XNEW (struct ti_mark);
  *mark = (struct ti_mark){ NULL, assignment, exp_intop (0) };
  TI_APPEND (node->marks_tail, mark);

  push_stat_ptr (&node->statement->children);
  add_fill (fill);
  lang_add_assignment (exp_assign (".", mark->offset, false));
  add_fill (ti_default_fill (node));
  pop_stat_ptr ();
}

void
ti_add_hole (struct ti_node *node, uint32_t words, uint32_t fill)
{
  add_mark (node, ti_make_hole (words), fill);
}

/* ld fills only padding, so an input without contents that must be filled
   hands its size over to a hole.  Start-up sees to the compiler's.  */

static void
add_input (struct ti_node *node, asection *section,
	   struct ti_number_option fill)
{
  lang_add_section (&node->statement->children, section, NULL, NULL,
		    node->statement);
  if (section->size == 0)
    return;
  if ((section->flags & SEC_HAS_CONTENTS) != 0)
    {
      node->initialized = true;
      return;
    }

  if (needs_zeros_p (section))
    fill = (struct ti_number_option){ true, c4x_zero_word (section) };
  else if (c4x_zeroed_section_p (section)
	   && bfd_c4x_compiled_p (section->owner))
    return;
  node->initialized |= fill.given;
  uint32_t word = fill.given ? fill.value : ti_default_fill (node);
  if (word != 0)
    {
      ti_add_hole (node, section->size / OCTETS_PER_BYTE, word);
      section->size = 0;
    }
}

static void
add_matching_inputs (struct ti_node *node, const struct ti_item *item)
{
  bool file_found = item->file == NULL, section_found = file_found;
  for (const struct input *i = inputs; i < inputs_end; i++)
    {
      if (item->file != NULL && !from_file_p (item, i->section))
	continue;
      file_found = true;

      /* Start-up and the host need these to stay with their like.  */
      bool communal = (i->rank >= RANK_FIRST_INIT
		       || strcmp (i->section->name, ".comms") == 0);
      if (item->section != NULL ? strcmp (item->section, i->name) != 0
				: communal)
	continue;
      section_found = true;
      if (i->section->output_section == NULL
	  && (i->rank < RANK_FIRST_INIT || item->file == NULL))
	add_input (node, i->section, item->fill);
    }

  if (!file_found)
    ti_fatal (&item->at, _("cannot find %s among the inputs"), item->file);
  if (!section_found && item->section != NULL)
    ti_warning (&item->at, _("%s has no section %s"), item->file,
			      item->section);
}

/* The output section for INPUT, which the commands do not list.  What only
   our compiler and libraries need stays with the code.  */

static struct ti_node *
add_unlisted_section (const struct input *input)
{
  struct ti_node *node = ti_add_section (input->name);
  if (bfd_c4x_compiled_p (input->section->owner)
      && (strcmp (node->name, ".comms") == 0
	  || strcmp (node->name, ".cinit") == 0
	  || startswith (node->name, ".gcc_except_table")))
    node->load.near = ti_find_section (".text");
  ti_create_statement (node);
  return node;
}

void
ti_build_sections (void)
{
  static const char *const defaults[] = { ".text", ".data", ".bss" };
  if (!ti_link.has_sections)
    for (size_t i = 0; i < ARRAY_SIZE (defaults); i++)
      ti_add_section (defaults[i]);
  collect_mentioned_names ();
  collect_inputs ();

  TI_FOR_EACH_SECTION (node)
  {
    ti_create_statement (node);
    for (const struct ti_item *item = node->items; item; item = item->next)
      if (item->assignment != NULL)
	add_mark (node, item->assignment, ti_default_fill (node));
      else
	add_matching_inputs (node, item);
  }

  for (const struct input *i = inputs; i < inputs_end; i++)
    if (i->section->output_section == NULL)
      {
	struct ti_node *node = ti_find_section (i->name);
	add_input (node != NULL ? node : add_unlisted_section (i), i->section,
		   (struct ti_number_option){ false, 0 });
      }
}

/* Sizes.  */

static void
set_flags (const struct ti_node *node)
{
  asection *section = node->statement->bfd_section;
  section->flags
      &= SEC_CODE | SEC_KEEP | SEC_RELOC | SEC_LINK_ONCE | SEC_LINK_DUPLICATES;
  if (node->type == TI_REGULAR || node->type == TI_NOLOAD)
    section->flags |= SEC_ALLOC;
  if (node->initialized && node->type == TI_REGULAR)
    section->flags |= SEC_LOAD | SEC_HAS_CONTENTS;
  if (node->initialized && node->type == TI_COPY)
    section->flags |= SEC_HAS_CONTENTS;
}

/* Find NODE's size, as ld will, and settle the offsets of its marks.  */

void
ti_measure_section (struct ti_node *node)
{
  const struct ti_mark *mark = node->marks;
  node->size = 0;
  for (lang_statement_union_type *s = node->statement->children.head;
       s != NULL; s = s->header.next)
    {
      if (s->header.type == lang_input_section_enum)
	{
	  const asection *input = s->input_section.section;
	  node->size = (align_power (node->size, input->alignment_power)
			+ input->size / OCTETS_PER_BYTE);
	}
      else if (s->header.type == lang_data_statement_enum)
	{
	  node->size++;
	  node->initialized = true;
	}
      else if (s->header.type == lang_assignment_statement_enum && mark != NULL
	       && s->assignment_statement.exp->assign.src == mark->offset)
	{
	  node->size = ti_assign_within (mark->assignment, node, node->size);
	  mark->offset->value.value = node->size;
	  mark = mark->next;
	}
      if (node->size >= TI_ADDRESS_LIMIT)
	ti_fatal (&node->at, _("%s is larger than the address space"),
				node->name);
    }
  node->alignment = (uint64_t) 1
		    << node->statement->bfd_section->alignment_power;

  bool never_bare = (strcmp (node->name, ".text") == 0
		     || strcmp (node->name, ".data") == 0);
  node->initialized |= node->size != 0 && (node->fill.given || never_bare);
  set_flags (node);
}
