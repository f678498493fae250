/* Fitting GCC's objects and libraries into a link made for TI's compiler.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"
#include "ldfile.h"

#define PAGE_OF(ADDRESS) ((ADDRESS) >> 16)

/* What the objects that are named for the link have in common.  */
struct survey
{
  bool c4x, defines_entry, has_libgcc;
  flagword models;
};

static void
survey_object (bfd *object, struct survey *survey)
{
  survey->models |= bfd_c4x_models (object);
  if (bfd_c4x_family_bound_p (object))
    survey->c4x = bfd_get_mach (object) == bfd_mach_tic4x;
  if (!bfd_generic_link_read_symbols (object))
    return;
  for (unsigned int i = 0; i < bfd_get_symcount (object); i++)
    {
      const asymbol *symbol = bfd_get_outsymbols (object)[i];
      survey->defines_entry |= (strcmp (symbol->name, "_c_int00") == 0
				&& (symbol->flags & BSF_GLOBAL) != 0);
    }
}

static struct survey
survey_inputs (void)
{
  struct survey survey = { false, false, false, 0 };
  C4X_FOR_EACH_NAMED_FILE (file)
  {
    survey.has_libgcc |= strcmp (file->local_sym_name, "-lgcc") == 0;
    bfd *abfd
	= file->flags.search_dirs ? NULL : bfd_openr (file->filename, NULL);
    if (abfd == NULL)
      continue;
    if (bfd_check_format (abfd, bfd_object))
      survey_object (abfd, &survey);
    bfd_close (abfd);
  }
  return survey;
}

/* Whether the objects use MODEL, of those in MASK.  If none records that, the
   name of TI's library does, with LETTER: rts30r.lib, say.  */

static bool
uses_model_p (const struct survey *survey, flagword mask, flagword model,
	      char letter)
{
  if ((survey->models & mask) != 0 || ti_link.missing_runtime == NULL)
    return (survey->models & model) != 0;
  for (const char *p = ti_link.missing_runtime + strlen ("rts"); *p != '.';
       p++)
    if (TOLOWER (*p) == letter)
      return true;
  return false;
}

static void
add_file (const char *path)
{
  lang_add_input_file (path, lang_input_file_is_file_enum, NULL);
}

/* GCC's helpers lie beside the sysroot, under the compiler's version.  */

static void
add_libgcc (const char *multilib)
{
  char *versions = concat (ld_sysroot, "/../lib/gcc/c4x/", NULL);
  DIR *directory = opendir (versions);
  for (const struct dirent *entry;
       directory != NULL && (entry = readdir (directory)) != NULL;)
    {
      char *path
	  = concat (versions, entry->d_name, multilib, "/libgcc.a", NULL);
      if (access (path, R_OK) == 0)
	{
	  add_file (path);
	  break;
	}
    }
  if (directory != NULL)
    closedir (directory);
}

/* Unless the driver has done so, add what GCC's objects need, and whatever
   replaces a run-time library of TI's that is not there.  */

void
ti_add_runtime (void)
{
  struct survey survey = survey_inputs ();
  if (survey.has_libgcc
      || (survey.models == 0 && ti_link.missing_runtime == NULL))
    return;

  bool big = uses_model_p (&survey, F_C4X_MEMORY_MODEL, F_C4X_BIG, 'b');
  bool regparm
      = uses_model_p (&survey, F_C4X_ARGUMENT_MODEL, F_C4X_REGPARM, 'r');
  const char *multilib = concat (survey.c4x ? "" : "/c3x", big ? "" : "/small",
				 regparm ? "" : "/mem", NULL);
  link_info.gc_sections = !bfd_link_relocatable (&link_info);
  if (ti_link.missing_runtime != NULL && ti_link.c_model != TI_NO_C
      && !survey.defines_entry)
    add_file (xasprintf ("%s/lib/crt0_%c%c%c.o", ld_sysroot,
			 survey.c4x ? '4' : '3', big ? 'b' : 's',
			 regparm ? 'r' : 'm'));

  lang_enter_group ();
  if (ti_link.missing_runtime != NULL)
    {
      add_file (concat (ld_sysroot, "/lib", multilib, "/libm.a", NULL));
      add_file (concat (ld_sysroot, "/lib", multilib, "/libc.a", NULL));
    }
  add_libgcc (multilib);
  lang_leave_group ();
}

/* TI's compiler keeps all variables, and in the small model its constant
   pool, in .bss, and sets them from .cinit.  A command file that was written
   for it may send .data and .const to ROM, or far from the page of .bss.  */

static bool
belongs_in_bss_p (const asection *section)
{
  enum c4x_section_class kind = bfd_c4x_section_class (section->name);
  if ((kind != C4X_SECTION_DATA && kind != C4X_SECTION_CONST)
      || !bfd_c4x_compiled_p (section->owner) || section->size == 0
      || (section->flags & SEC_HAS_CONTENTS) == 0
      || (section->flags & SEC_EXCLUDE) != 0 || section->output_section != NULL
      || ti_claimed_p (section))
    return false;

  const char *classic = bfd_c4x_classic_section_name (kind);
  if (strcmp (section->name, classic) != 0 && ti_find_section (section->name))
    return false;

  /* Our start-up copies a section with two addresses, and its early hook runs
     before .cinit is applied.  */
  const struct ti_node *node = ti_find_section (classic);
  if (c4x_startup_table_wanted_p ()
      && ((node != NULL && node->load.given && node->run.given)
	  || (kind == C4X_SECTION_CONST
	      && c4x_defined_symbol ("___c4x_early_init"))))
    return false;
  if (kind == C4X_SECTION_DATA && ti_link.c_model != TI_NO_C)
    return true;
  return ((bfd_c4x_models (section->owner) & F_C4X_SMALL) != 0
	  && (PAGE_OF (ti_lowest_address (node))
	      != PAGE_OF (ti_lowest_address (ti_find_section (".bss")))));
}

void
ti_move_compiled_data (void)
{
  if (c4x_cinit_wanted_p ())
    FOR_EACH_INPUT_SECTION (section)
  if (belongs_in_bss_p (section))
    c4x_set_by_cinit (section);
}
