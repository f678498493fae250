/* The steps of a link that TI's commands direct, and the symbols and pools
   that TI's linker supplies.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"
#include "ldfile.h"
#include "ldemul.h"

#define DEFAULT_POOL_WORDS 0x400

void
ti_report_warning (const char *message)
{
  einfo ("%P: %s\n", message);
}

void
ti_report_fatal (const char *message)
{
  einfo ("%F%P: %s\n", message);
  abort ();
}

void
ti_after_parse (void)
{
  if (saved_script_handle != NULL)
    ti_fatal (NULL,
	      _("a TI command file cannot be used with a linker script, "
		      "-mmemory or -mboard"));

  /* Pages and unions overlap by design; all else is checked in allocation.  */
  command_line.check_section_addresses = false;
  config.text_read_only = false;
  link_info.emitrelocations
      = ti_link.absolute && bfd_link_relocatable (&link_info);
  if (link_info.emitrelocations || ti_link.plain_format)
    command_line.force_common_definition = true;

  if (ti_link.entry != NULL)
    {
      lang_add_entry (ti_link.entry, false);
      ldlang_add_require_defined (ti_link.entry);
    }
  if (ti_link.c_model != TI_NO_C)
    ldlang_add_undef ("_c_int00", true);
  if (C4X_EXECUTABLE_LINK_P (&link_info))
    ti_add_runtime ();
}

static void
choose_entry (void)
{
  if (entry_symbol.name != NULL || !C4X_EXECUTABLE_LINK_P (&link_info))
    return;
  if (ti_link.c_model != TI_NO_C && !c4x_defined_symbol ("_c_int00"))
    ti_fatal (NULL, _("-c needs _c_int00, which no input defines; link a "
		      "run-time library, as with -l rts30.lib"));
  entry_symbol.name = (c4x_defined_symbol ("_c_int00") ? "_c_int00"
		       : c4x_defined_symbol ("_main")  ? "_main"
						       : "0");
}

/* The inputs of a pool give up their sizes, and NODE gets SIZE words, or more
   if the commands have put more in it.  Return how many.  */

static uint32_t
resize_pool (struct ti_node *node, uint32_t size)
{
  for (asection *s = node->statement->bfd_section->map_head.s; s != NULL;
       s = s->map_head.s)
    if ((s->flags & SEC_HAS_CONTENTS) == 0)
      s->size = 0;
  ti_measure_section (node);
  if (node->size >= size)
    return node->size;
  ti_add_hole (node, size - node->size, ti_default_fill (node));
  return size;
}

/* A plain assembly program that asks for no size keeps its own.  */

static void
size_pool (const struct ti_pool *pool)
{
  struct ti_node *node = ti_find_section (pool->section);
  bool wanted = c4x_wanted_symbol (pool->symbol) != NULL;
  uint32_t size = pool->size.given ? pool->size.value : DEFAULT_POOL_WORDS;
  bool given = pool->size.given || ti_constant_symbol (pool->symbol, &size);
  if (node != NULL && node->statement->bfd_section->map_head.s != NULL)
    {
      ti_measure_section (node);
      uint32_t asked = node->size;
      if (!given && !wanted && ti_link.c_model == TI_NO_C && asked != 0)
	return;
      size = resize_pool (node, size);
      if (asked > size)
	ti_warning (&node->at,
		    _("%s is cut from %u words to %u; %s sets its size"),
		       node->name, asked, size, pool->option);
      else if (!given && ti_link.warn_unlisted)
	ti_warning (NULL, _("creating %s with the default size of %u words"),
			     node->name, size);
    }
  else if (!wanted)
    return;
  c4x_define_symbol (pool->symbol, bfd_abs_section_ptr, size);

  /* TI's guide spells the C32's symbols with one underscore less.  */
  if (c4x_wanted_symbol (pool->symbol + 1) != NULL)
    c4x_define_symbol (pool->symbol + 1, bfd_abs_section_ptr, size);
}

/* In the RAM model the loader applies .cinit, which takes no memory.  */

static void
prepare_cinit (void)
{
  struct ti_node *node = ti_find_section (".cinit");
  if (ti_link.c_model == TI_NO_C)
    return;
  c4x_terminate_cinit ();
  if (ti_link.c_model == TI_RAM_MODEL)
    {
      if (node != NULL)
	{
	  node->type = TI_COPY;
	  node->statement->sectype = noalloc_section;
	}
      c4x_define_symbol ("cinit", bfd_abs_section_ptr, UINT32_MAX);
    }
  else if (!c4x_defined_symbol ("cinit"))
    c4x_define_cinit ();
}

void
ti_before_allocation (void)
{
  choose_entry ();
  ti_assign_constants ();
  if (C4X_EXECUTABLE_LINK_P (&link_info))
    {
      prepare_cinit ();
      for (size_t i = 0; i < TI_POOL_COUNT; i++)
	size_pool (&ti_link.pools[i]);
    }

  /* Start-up's table needs to know which sections have contents.  */
  TI_FOR_EACH_SECTION (node)
  ti_measure_section (node);
  if (C4X_EXECUTABLE_LINK_P (&link_info))
    c4x_prepare_startup ();

  ti_assign_constants ();
  TI_FOR_EACH_SECTION (node)
  {
    ti_measure_section (node);
    if (ti_link.warn_unlisted && node->at.file == NULL && node->size != 0)
      ti_warning (NULL, _("creating output section %s without SECTIONS "
			  "specification"),
			   node->name);
  }
  ti_allocate ();
}

/* Define NAME and END_NAME as the bounds of the section NAME.  */

static void
define_bounds (const char *name, const char *end_name)
{
  const struct ti_node *node = ti_find_section (name);
  asection *section
      = node != NULL ? node->statement->bfd_section : bfd_abs_section_ptr;
  if (!c4x_defined_symbol (name))
    c4x_define_symbol (name, section, 0);
  if (!c4x_defined_symbol (end_name))
    c4x_define_symbol (end_name, section, node != NULL ? node->size : 0);
}

static bool
hide_global (struct bfd_link_hash_entry *h, void *data ATTRIBUTE_UNUSED)
{
  for (const struct ti_name_list *g = ti_link.kept_globals; g; g = g->next)
    if (strcmp (g->name, h->root.string) == 0)
      return true;
  if (c4x_defined_symbol (h->root.string) == h)
    bfd_c4x_make_static (h);
  return true;
}

void
ti_after_allocation (void)
{
  if (C4X_EXECUTABLE_LINK_P (&link_info))
    {
      define_bounds (".text", "etext");
      define_bounds (".data", "edata");
      define_bounds (".bss", "end");
    }
  ti_assign_symbols ();
  if (ti_link.map != NULL)
    ti_write_map ();
  if (ti_link.hide_globals && bfd_family_coff (link_info.output_bfd))
    bfd_link_hash_traverse (link_info.hash, hide_global, NULL);
}
