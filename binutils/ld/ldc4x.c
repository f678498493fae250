/* The hooks of the TMS320C3x/C4x linker emulation.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"
#include "ldfile.h"
#include "ldemul.h"
#include <ldgram.h>

/* FAMILY is empty unless the emulation's name chooses one.  A machine name
   that is set later, by --architecture or OUTPUT_ARCH, chooses too.  */

void
c4x_before_parse (const char *family)
{
  ldfile_set_output_arch (*family != '\0' ? family : "c4x", bfd_arch_unknown);
  if (*family == '\0')
    ldfile_output_machine_name = NULL;
}

void
c4x_after_parse (void)
{
  if (ti_link.active)
    ti_after_parse ();
  after_parse_default ();
}

/* A partial link keeps each section as it is, and TI's commands make their
   own.  Any other uses the script that is installed with the start-up
   files.  */

char *
c4x_get_script (int *is_file)
{
  *is_file = !bfd_link_relocatable (&link_info) && !ti_link.active;
  return xstrdup (*is_file ? "ldscripts/c4xcoff.x" : "SECTIONS { }");
}

/* Raw binary input has no architecture, but its symbols must count words.  */

bool
c4x_recognized_file (lang_input_statement_type *file)
{
  if (bfd_get_format (file->the_bfd) == bfd_object
      && bfd_get_arch (file->the_bfd) == bfd_arch_unknown)
    bfd_set_arch_mach (file->the_bfd, bfd_arch_tic4x, 0);
  return false;
}

static const char *
family_name (unsigned long mach)
{
  return mach == bfd_mach_tic3x ? "C3x" : "C4x";
}

/* Mark the output with the family that was asked for, or else with that of
   the inputs.  The two encode CALL differently, so they cannot be mixed.  */

static void
choose_family (void)
{
  unsigned long mach = 0;
  if (ldfile_output_machine_name != NULL)
    {
      /* BFD does not know its own printable names.  */
      const char *name = ldfile_output_machine_name;
      const bfd_arch_info_type *arch = bfd_scan_arch (
	  name + (startswith (name, "tms320") ? strlen ("tms320") : 0));
      if (arch == NULL)
	einfo (_("%F%P: unknown architecture `%s'; use c3x or c4x\n"),
		  ldfile_output_machine_name);
      else
	mach = arch->mach;
    }

  for (bfd *input = link_info.input_bfds; input != NULL;
       input = input->link.next)
    if (!bfd_c4x_family_bound_p (input))
      continue;
    else if (mach == 0)
      mach = bfd_get_mach (input);
    else if (mach != bfd_get_mach (input) && command_line.warn_mismatch)
      einfo (
	  _("%X%P: %pB is built for the %s, but the output is for the %s\n"),
	     input, family_name (bfd_get_mach (input)), family_name (mach));

  if (mach == 0 && link_info.input_bfds != NULL)
    mach = bfd_get_mach (link_info.input_bfds);
  ldfile_output_machine = mach;
  bfd_set_arch_mach (link_info.output_bfd, bfd_arch_tic4x, mach);
}

void
c4x_after_open (void)
{
  after_open_default ();
  choose_family ();
  /* TI's start-up code has only this name.  */
  if (entry_symbol.name != NULL && !entry_from_cmdline && !ti_link.active
      && strcmp (entry_symbol.name, "_start") == 0
      && !c4x_defined_symbol ("_start") && c4x_defined_symbol ("_c_int00"))
    entry_symbol.name = "_c_int00";
  if (!bfd_link_relocatable (&link_info) && !ti_link.active)
    c4x_add_classic_sections ();
}

/* Unused sections are gone by now, and the script has yet to place any.  */

void
c4x_after_check_relocs (void)
{
  if (!C4X_EXECUTABLE_LINK_P (&link_info))
    return;
  c4x_zero_by_cinit ();
  if (ti_link.active)
    ti_move_compiled_data ();
}

void
c4x_before_place_orphans (void)
{
  if (ti_link.active)
    ti_build_sections ();
  if (C4X_EXECUTABLE_LINK_P (&link_info))
    c4x_join_classic_sections ();
}

/* Give NOLOAD the meaning that it has in ELF and for TI: room without
   contents.  In other COFF ports it takes no room in its region, so that the
   next section would overlap it.  */

static void
allocate_noload_sections (void)
{
  for (lang_output_section_statement_type *os = C4X_FIRST_OUTPUT_SECTION;
       os != NULL; os = os->next)
    if (os->sectype == noload_section && os->bfd_section != NULL
	&& (os->bfd_section->flags & SEC_DEBUGGING) == 0)
      {
	os->bfd_section->flags |= SEC_ALLOC;
	os->bfd_section->flags &= ~(SEC_LOAD | SEC_HAS_CONTENTS);
      }
}

void
c4x_before_allocation (void)
{
  allocate_noload_sections ();
  if (ti_link.active)
    ti_before_allocation ();
  else if (C4X_EXECUTABLE_LINK_P (&link_info))
    c4x_prepare_startup ();
  before_allocation_default ();
}

void
c4x_after_allocation (void)
{
  after_allocation_default ();
  bfd_c4x_move_load_labels (&link_info);
  c4x_fill_startup_table ();
  c4x_finish_cinit ();
  if (ti_link.active)
    ti_after_allocation ();
}

/* The entry for NAME if something refers to it and nothing defines it.  */

struct bfd_link_hash_entry *
c4x_wanted_symbol (const char *name)
{
  struct bfd_link_hash_entry *h
      = bfd_link_hash_lookup (link_info.hash, name, false, false, true);
  bool wanted = (h != NULL
		 && (h->type == bfd_link_hash_undefined
		     || h->type == bfd_link_hash_undefweak));
  return wanted ? h : NULL;
}

struct bfd_link_hash_entry *
c4x_defined_symbol (const char *name)
{
  struct bfd_link_hash_entry *h
      = name != NULL
	    ? bfd_link_hash_lookup (link_info.hash, name, false, false, true)
	    : NULL;
  bool defined = (h != NULL
		  && (h->type == bfd_link_hash_defined
		      || h->type == bfd_link_hash_defweak));
  return defined ? h : NULL;
}

uint32_t
c4x_symbol_address (const struct bfd_link_hash_entry *h)
{
  const asection *home = h->u.def.section;
  return home->output_section->vma + home->output_offset + h->u.def.value;
}

/* Define NAME at VALUE within SECTION, whatever it was.  */

void
c4x_define_symbol (const char *name, asection *section, bfd_vma value)
{
  struct bfd_link_hash_entry *h
      = bfd_link_hash_lookup (link_info.hash, name, true, true, true);
  if (h == NULL)
    einfo (_("%F%P: cannot define %s: %E\n"), name);
  h->type = bfd_link_hash_defined;
  h->u.def.section = section;
  h->u.def.value = value;
}

/* Add the statement NAME = . to the current list.  */

void
c4x_define_here (const char *name)
{
  lang_add_assignment (exp_assign (name, exp_nameop (NAME, "."), false));
}

static void
visit_list (struct c4x_place place, c4x_statement_visitor *visit, void *data)
{
  for (lang_statement_union_type *s = place.list->head; s != NULL;
       s = s->header.next)
    if (s->header.type == lang_wild_statement_enum)
      visit_list (
	  (struct c4x_place){ place.output, &s->wild_statement.children },
	  visit, data);
    else
      visit (s, &place, data);
}

/* Call VISIT for each statement within an output section, in order.  */

void
c4x_visit_statements (c4x_statement_visitor *visit, void *data)
{
  for (lang_output_section_statement_type *os = C4X_FIRST_OUTPUT_SECTION;
       os != NULL; os = os->next)
    if (os->bfd_section != NULL && os->constraint >= 0)
      visit_list ((struct c4x_place){ os, &os->children }, visit, data);
}
