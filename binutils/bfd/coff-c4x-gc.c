/* Compiler-made sections in TMS320C3x/C4x COFF, and the removal of those
   that are unused.  Users' scripts have no KEEP, so every other section, such
   as a table of vectors, stays and keeps what it refers to.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "coff-c4x.h"

#define LINKONCE_PREFIX ".gnu.linkonce."

static const struct
{
  const char *classic_name;
  const char *linkonce_prefix;
} classes[C4X_SECTION_OTHER] = {
  [C4X_SECTION_TEXT] = { ".text", LINKONCE_PREFIX "t." },
  [C4X_SECTION_DATA] = { ".data", LINKONCE_PREFIX "d." },
  [C4X_SECTION_CONST] = { ".const", LINKONCE_PREFIX "r." },
  [C4X_SECTION_BSS] = { ".bss", LINKONCE_PREFIX "b." },
  [C4X_SECTION_FZERO] = { ".fzero", LINKONCE_PREFIX "z." },
  [C4X_SECTION_CTORS] = { ".ctors", NULL },
  [C4X_SECTION_DTORS] = { ".dtors", NULL },
};

/* The class of .text, .text.PART, .gnu.linkonce.t.PART and TI's subsection
   .text:PART is C4X_SECTION_TEXT, and so on.  */

enum c4x_section_class
bfd_c4x_section_class (const char *name)
{
  for (int i = 0; i < C4X_SECTION_OTHER; i++)
    {
      const char *classic = classes[i].classic_name;
      const char *linkonce = classes[i].linkonce_prefix;
      if ((startswith (name, classic)
	   && strchr (".:", name[strlen (classic)]) != NULL)
	  || (linkonce != NULL && startswith (name, linkonce)))
	return (enum c4x_section_class) i;
    }
  return C4X_SECTION_OTHER;
}

const char *
bfd_c4x_classic_section_name (enum c4x_section_class kind)
{
  return classes[kind].classic_name;
}

static bool
collectable_p (const asection *section)
{
  enum c4x_section_class kind = bfd_c4x_section_class (section->name);
  if (kind > C4X_SECTION_FZERO || (section->flags & SEC_KEEP) != 0)
    return false;
  return (startswith (section->name, LINKONCE_PREFIX)
	  || section->name[strlen (classes[kind].classic_name)] == '.');
}

/* The marked sections whose relocations have yet to be followed.  */
struct collector
{
  asection **pending;
  size_t pending_count;
};

static void
mark (struct collector *gc, asection *section)
{
  if (section != NULL && section->kept_section != NULL)
    section = section->kept_section;
  if (section == NULL || section->gc_mark || bfd_is_const_section (section)
      || section->owner == NULL || discarded_section (section))
    return;
  section->gc_mark = true;
  if (section->reloc_count != 0 && bfd_family_coff (section->owner)
      && (section->flags & SEC_DEBUGGING) == 0)
    gc->pending[gc->pending_count++] = section;
}

static void
mark_definition (struct collector *gc, const struct bfd_link_hash_entry *h)
{
  if (c4x_defined_p (h))
    mark (gc, h->u.def.section);
}

static bool
mark_script_symbol (struct bfd_link_hash_entry *h, void *gc)
{
  if (h->ldscript_def)
    mark_definition (gc, h);
  return true;
}

static bool
follow_relocations (struct collector *gc, asection *section)
{
  bfd *abfd = section->owner;
  if (!bfd_coff_slurp_symbol_table (abfd))
    return false;
  struct internal_reloc *relocs = _bfd_coff_read_internal_relocs (
      abfd, section, false, NULL, false, NULL);
  if (relocs == NULL)
    return false;

  for (unsigned int i = 0; i < section->reloc_count; i++)
    {
      long index = relocs[i].r_symndx;
      if (index == C4X_OWN_SECTION)
	continue;
      struct coff_link_hash_entry *h = obj_coff_sym_hashes (abfd)[index];
      if (h != NULL)
	mark_definition (gc, &c4x_real_entry (h)->root);
      else
	mark (gc,
	      obj_symbols (abfd)[obj_convert (abfd)[index]].symbol.section);
    }
  free (relocs);
  return true;
}

static bool
mark_live_sections (struct collector *gc, struct bfd_link_info *info)
{
  for (bfd *abfd = info->input_bfds; abfd != NULL; abfd = abfd->link.next)
    for (asection *s = abfd->sections; s != NULL; s = s->next)
      if (!collectable_p (s))
	mark (gc, s);
  for (struct bfd_sym_chain *root = info->gc_sym_list; root != NULL;
       root = root->next)
    mark_definition (
	gc, bfd_link_hash_lookup (info->hash, root->name, false, false, true));
  bfd_link_hash_traverse (info->hash, mark_script_symbol, gc);

  while (gc->pending_count != 0)
    if (!follow_relocations (gc, gc->pending[--gc->pending_count]))
      return false;
  return true;
}

/* Keep the symbols of a removed section out of the output.  */

static bool
forget_dead_symbol (struct coff_link_hash_entry *h,
		    void *data ATTRIBUTE_UNUSED)
{
  if (c4x_defined_p (&h->root)
      && (h->root.u.def.section->flags & SEC_EXCLUDE) != 0)
    {
      bfd *owner = h->root.u.def.section->owner;
      h->root.type = bfd_link_hash_undefined;
      h->root.u.undef.abfd = owner;
      h->indx = C4X_DISCARDED_SYMBOL;
    }
  return true;
}

bool
_bfd_c4x_gc_sections (bfd *output_bfd ATTRIBUTE_UNUSED,
		      struct bfd_link_info *info)
{
  size_t section_count = 0;
  for (bfd *abfd = info->input_bfds; abfd != NULL; abfd = abfd->link.next)
    section_count += abfd->section_count;

  struct collector gc
      = { bfd_malloc (section_count * sizeof (asection *)), 0 };
  bool marked = gc.pending != NULL && mark_live_sections (&gc, info);
  free (gc.pending);
  if (!marked)
    {
      info->callbacks->einfo (
	  _("%F%P: cannot collect unused sections: %E\n"));
      return false;
    }

  for (bfd *abfd = info->input_bfds; abfd != NULL; abfd = abfd->link.next)
    for (asection *s = abfd->sections; s != NULL; s = s->next)
      if (!s->gc_mark && !discarded_section (s))
	{
	  s->flags |= SEC_EXCLUDE;
	  if (info->print_gc_sections && s->size != 0)
	    _bfd_error_handler (_("removing unused section '%pA' in file "
				  "'%pB'"),
				   s, abfd);
	}
  coff_link_hash_traverse (coff_hash_table (info), forget_dead_symbol, NULL);
  return true;
}
