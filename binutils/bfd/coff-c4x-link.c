/* Linking of TMS320C3x/C4x COFF objects.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "coff-c4x.h"
#include "opcode/c4x.h"

#define PAGE_OF(ADDRESS) ((uint32_t) (ADDRESS) >> 16)

/* Where a hash entry's flags keep the alignment of a common symbol.  */
#define COMMON_ALIGNMENT_SHIFT 8

flagword
bfd_c4x_models (bfd *abfd)
{
  return bfd_family_coff (abfd) ? coff_data (abfd)->flags & F_C4X_MODELS : 0;
}

bool
bfd_c4x_compiled_p (bfd *abfd)
{
  return bfd_c4x_models (abfd) != 0;
}

bool
bfd_c4x_family_bound_p (bfd *abfd)
{
  if (!bfd_family_coff (abfd))
    return false;
  for (const asection *s = abfd->sections; s != NULL; s = s->next)
    if ((s->flags & SEC_CODE) != 0 && s->size != 0)
      return true;
  return bfd_c4x_compiled_p (abfd);
}

static const char *
model_name (flagword model)
{
  switch (model)
    {
    case F_C4X_SMALL:
      return _("the small memory model");
    case F_C4X_BIG:
      return _("the big memory model");
    case F_C4X_REGPARM:
      return _("arguments in registers");
    default:
      return _("arguments on the stack");
    }
}

/* Check that INPUT agrees with the objects before it on the model that MASK
   selects.  */

static bool
merge_model (bfd *input, struct bfd_link_info *info, flagword mask)
{
  flagword model = coff_data (input)->flags & mask;
  if (model == 0)
    return true;

  flagword *merged = &coff_data (info->output_bfd)->flags;
  if ((*merged & mask) == 0 || (*merged & mask) == model)
    {
      *merged |= model;
      return true;
    }

  bfd *other = info->input_bfds;
  while (!bfd_family_coff (other) || (coff_data (other)->flags & mask) == 0)
    other = other->link.next;
  _bfd_error_handler (_("%pB is built for %s, but %pB for %s"), input,
			 model_name (model), other,
			 model_name (*merged & mask));
  return false;
}

bool
_bfd_c4x_merge_private_bfd_data (bfd *input, struct bfd_link_info *info)
{
  if (!bfd_family_coff (input))
    return true;
  coff_data (info->output_bfd)->flags |= coff_data (input)->flags & F_C4X_C32;
  bool memory_agrees = merge_model (input, info, F_C4X_MEMORY_MODEL);
  return merge_model (input, info, F_C4X_ARGUMENT_MODEL) && memory_agrees;
}

/* Add ABFD's symbols, noting the greatest alignment asked of each common.  */

bool
_bfd_c4x_link_add_symbols (bfd *abfd, struct bfd_link_info *info)
{
  if (!_bfd_coff_link_add_symbols (abfd, info))
    return false;
  if (bfd_get_format (abfd) != bfd_object
      || !bfd_family_coff (info->output_bfd))
    return true;

  for (size_t i = 0; i < obj_raw_syment_count (abfd); i++)
    {
      struct coff_link_hash_entry *h = obj_coff_sym_hashes (abfd)[i];
      if (h == NULL || h->root.type != bfd_link_hash_common || h->numaux == 0)
	continue;
      unsigned int power = h->coff_link_hash_flags >> COMMON_ALIGNMENT_SHIFT;
      unsigned int asked = C4X_AUX_COMMON_ALIGNMENT (h->aux);
      if (asked > power && asked <= C4X_MAX_ALIGNMENT_POWER)
	power = asked;
      h->coff_link_hash_flags = power << COMMON_ALIGNMENT_SHIFT;
      C4X_AUX_COMMON_ALIGNMENT (h->aux) = power;
    }
  return true;
}

bool
_bfd_c4x_define_common_symbol (bfd *output_bfd, struct bfd_link_info *info,
			       struct bfd_link_hash_entry *entry)
{
  struct coff_link_hash_entry *h = (struct coff_link_hash_entry *) entry;
  entry->u.c.p->alignment_power
      = h->coff_link_hash_flags >> COMMON_ALIGNMENT_SHIFT;
  h->numaux = 0;
  return bfd_generic_define_common_symbol (output_bfd, info, entry);
}

/* How much further the link moves SECTION's load address than its run
   address.  */

static uint32_t
load_displacement (const asection *section)
{
  const asection *output = section->output_section;
  return (output->lma - output->vma) - (section->lma - section->vma);
}

static bool
move_load_label (struct coff_link_hash_entry *h, void *data ATTRIBUTE_UNUSED)
{
  if (h->symbol_class == C_EXTLAB && c4x_defined_p (&h->root)
      && !h->root.ldscript_def
      && h->root.u.def.section->output_section != NULL)
    {
      const asection *home = h->root.u.def.section;
      bfd_vma base = home->output_section->vma + home->output_offset;
      uint32_t address = base + h->root.u.def.value + load_displacement (home);
      h->root.u.def.value = address - base;
    }
  return true;
}

void
bfd_c4x_move_load_labels (struct bfd_link_info *info)
{
  if (bfd_family_coff (info->output_bfd))
    coff_link_hash_traverse (coff_hash_table (info), move_load_label, NULL);
}

void
bfd_c4x_make_static (struct bfd_link_hash_entry *entry)
{
  struct coff_link_hash_entry *h = (struct coff_link_hash_entry *) entry;
  h->symbol_class = h->symbol_class == C_EXTLAB ? C_STATLAB : C_STAT;
}

/* Scripts compute in 64 bits, and COFF would drop a symbol set to -1.  */

static bool
narrow_symbol (struct bfd_link_hash_entry *h, void *data ATTRIBUTE_UNUSED)
{
  if (c4x_defined_p (h) && h->u.def.section->output_section != NULL)
    {
      bfd_vma base = (h->u.def.section->output_section->vma
		      + h->u.def.section->output_offset);
      bfd_signed_vma value = base + h->u.def.value;
      if (value < 0 && value >= INT32_MIN)
	h->u.def.value = (uint32_t) value - base;
    }
  return true;
}

bool
_bfd_c4x_final_link (bfd *abfd, struct bfd_link_info *info)
{
  bfd_link_hash_traverse (info->hash, narrow_symbol, NULL);
  if (C4X_EXECUTABLE_LINK_P (info))
    abfd->flags |= EXEC_P;
  return _bfd_coff_final_link (abfd, info);
}

/* One input section being relocated.  */
struct job
{
  struct bfd_link_info *info;
  bfd *input;
  asection *section;
  bfd_byte *contents;
  struct internal_syment *symbols;
  asection **symbol_sections;
};

/* What a relocation refers to.  */
struct target
{
  struct coff_link_hash_entry *global;
  enum
  {
    TARGET_PLACED,
    TARGET_UNDEFINED,
    TARGET_DISCARDED
  } state;
  uint32_t moved; /* Its address now, less the one that the field includes.  */
};

static uint32_t
distance_moved (const asection *section)
{
  return section->output_section->vma + section->output_offset - section->vma;
}

static struct target
global_target (struct coff_link_hash_entry *h,
	       const struct internal_syment *symbol)
{
  struct target target = { h, TARGET_PLACED, 0 };
  if (symbol->n_scnum != N_UNDEF)
    target.moved = -symbol->n_value;

  if (c4x_defined_p (&h->root))
    {
      const asection *home = h->root.u.def.section;
      if (discarded_section (home))
	target.state = TARGET_DISCARDED;
      target.moved += h->root.u.def.value + home->vma + distance_moved (home);
    }
  else if (h->indx == C4X_DISCARDED_SYMBOL)
    target.state = TARGET_DISCARDED;
  else if (h->root.type != bfd_link_hash_undefweak)
    target.state = TARGET_UNDEFINED;
  return target;
}

static struct target
find_target (const struct job *job, long index)
{
  struct target target = { NULL, TARGET_PLACED, 0 };
  const asection *home = job->section;
  if (index != C4X_OWN_SECTION)
    {
      struct coff_link_hash_entry *h = obj_coff_sym_hashes (job->input)[index];
      if (h != NULL)
	return global_target (c4x_real_entry (h), &job->symbols[index]);
      home = job->symbol_sections[index];
    }

  /* A shared constant pool may point into a link-once section that lost to a
     copy.  The image of a section in .cinit also stands for another.  */
  if (home != NULL && home->kept_section != NULL
      && (job->section->flags & SEC_DEBUGGING) == 0)
    home = home->kept_section;

  if (home == NULL || discarded_section (home))
    target.state = TARGET_DISCARDED;
  else
    {
      target.moved = distance_moved (home);
      if (index != C4X_OWN_SECTION
	  && job->symbols[index].n_sclass == C_STATLAB)
	target.moved += load_displacement (home);
    }
  return target;
}

static const char *
target_name (const struct job *job, long index, char buffer[SYMNMLEN + 1])
{
  if (index == C4X_OWN_SECTION)
    return job->section->name;
  const char *name = _bfd_coff_internal_syment_name (
      job->input, &job->symbols[index], buffer);
  return name != NULL ? name : "?";
}

/* What debugging information says for the address of discarded code.  Zero is
   a real address here, and -1 has a meaning in the older lists.  */

static uint32_t
tombstone (const asection *section)
{
  bool list = (strcmp (section->name, ".debug_ranges") == 0
	       || strcmp (section->name, ".debug_loc") == 0);
  return list ? UINT32_MAX - 1 : UINT32_MAX;
}

/* The address of .bss, whose page DP holds in the small model.  With no .bss
   at all, the first ADDRESS asked about settles it.  */

static bfd_vma
data_page_address (struct bfd_link_info *info, uint32_t address)
{
  const asection *bss = bfd_get_section_by_name (info->output_bfd, ".bss");
  if (bss != NULL)
    return bss->vma;

  struct bfd_link_hash_entry *h
      = bfd_link_hash_lookup (info->hash, ".bss", true, false, true);
  if (h != NULL && !c4x_defined_p (h))
    {
      h->type = bfd_link_hash_defined;
      h->u.def.section = bfd_abs_section_ptr;
      h->u.def.value = address;
    }
  if (h == NULL)
    return address;
  const asection *home = h->u.def.section;
  return h->u.def.value + home->vma + distance_moved (home);
}

/* Whether the code before PLACE points DP at the page of ADDRESS.  */

static bool
loads_page_p (const struct job *job, const bfd_byte *place, uint32_t address)
{
  while (place - job->contents >= OCTETS_PER_BYTE)
    {
      place -= OCTETS_PER_BYTE;
      uint32_t insn = bfd_getl32 (place);
      if (c4x_loads_page_p (insn) && (insn & 0xffff) == PAGE_OF (address))
	return true;
    }
  return false;
}

/* Whether the instruction at PLACE can reach ADDRESS.  Small-model code
   reaches one page, unless it loads DP itself.  */

static bool
reaches_p (const struct job *job, const bfd_byte *place, uint32_t address)
{
  return ((coff_data (job->input)->flags & F_C4X_SMALL) == 0
	  || (PAGE_OF (address)
	      == PAGE_OF (data_page_address (job->info, address)))
	  || c4x_low_field_kind (bfd_getl32 (place)) != C4X_FIELD_DIRECT
	  || loads_page_p (job, place, address));
}

/* Finish RELOC, whose word is at PLACE, with VALUE.  */

static void
resolve (const struct job *job, const struct internal_reloc *reloc,
	 const struct target *target, bfd_byte *place, uint32_t value)
{
  const struct bfd_link_callbacks *report = job->info->callbacks;
  reloc_howto_type *howto = _bfd_c4x_howto (reloc->r_type);
  bfd_vma offset = reloc->r_vaddr - job->section->vma;
  char buffer[SYMNMLEN + 1];
  const char *name = target_name (job, reloc->r_symndx, buffer);

  /* A call to an absent weak function is never made, so it need not reach.  */
  bool absent = (target->global != NULL
		 && target->global->root.type == bfd_link_hash_undefweak);

  if (target->state == TARGET_UNDEFINED)
    report->undefined_symbol (job->info, target->global->root.root.string,
			      job->input, job->section, offset, true);
  else if (target->state == TARGET_DISCARDED)
    report->einfo (_("%X%H: `%s' is in a discarded section\n"), job->input,
		      job->section, offset, name);
  else if (_bfd_c4x_store_value (job->input, howto, place, value)
	       != bfd_reloc_ok
	   && !(absent && howto->pc_relative))
    report->reloc_overflow (
	job->info, target->global ? &target->global->root : NULL, name,
	howto->name, 0, job->input, job->section, offset);
  else if (howto->type == R_PARTLS16 && !absent
	   && !reaches_p (job, place, value))
    report->einfo (_("%X%H: `%s' at 0x%v is outside the small model's data "
		     "page, the 64K words around .bss at 0x%v\n"),
		      job->input, job->section, offset, name, (bfd_vma) value,
		      data_page_address (job->info, value));
}

static bool
relocate (const struct job *job, struct internal_reloc *reloc)
{
  reloc_howto_type *howto = _bfd_c4x_howto (reloc->r_type);
  bfd_size_type octet = ((reloc->r_vaddr - job->section->vma)
			 * bfd_octets_per_byte (job->input, job->section));
  if (howto == NULL
      || !bfd_reloc_offset_in_range (howto, job->input, job->section, octet))
    {
      _bfd_error_handler (_("%pB: illegal relocation type %d at address "
			    "%#" PRIx64),
			     job->input, reloc->r_type,
			     (uint64_t) reloc->r_vaddr);
      bfd_set_error (bfd_error_bad_value);
      return false;
    }
  if (howto->type == R_ABS)
    return true;

  bfd_byte *place = job->contents + octet;
  uint32_t word = bfd_getl32 (place);
  struct target target = find_target (job, reloc->r_symndx);
  uint32_t value
      = _bfd_c4x_load_addend (howto, word, reloc->r_offset) + target.moved;
  if (howto->pc_relative)
    value -= distance_moved (job->section);

  if (target.state == TARGET_DISCARDED
      && (job->section->flags & SEC_DEBUGGING) != 0)
    {
      bfd_putl32 (tombstone (job->section), place);
      reloc->r_type = R_ABS;
      reloc->r_symndx = C4X_OWN_SECTION;
    }
  else if (bfd_link_relocatable (job->info))
    {
      if (C4X_EXECUTABLE_LINK_P (job->info))
	resolve (job, reloc, &target, place, value);
      bfd_vma rest = bfd_c4x_store_addend (howto, &word, value);
      reloc->r_offset = _bfd_c4x_extra_bits (howto, rest);
      bfd_putl32 (word, place);
    }
  else
    resolve (job, reloc, &target, place, value);
  return true;
}

bool
_bfd_c4x_relocate_section (bfd *output_bfd ATTRIBUTE_UNUSED,
			   struct bfd_link_info *info, bfd *input,
			   asection *section, bfd_byte *contents,
			   struct internal_reloc *relocs,
			   struct internal_syment *symbols,
			   asection **symbol_sections)
{
  struct job job
      = { info, input, section, contents, symbols, symbol_sections };
  for (unsigned int i = 0; i < section->reloc_count; i++)
    if (!relocate (&job, &relocs[i]))
      return false;
  return true;
}
