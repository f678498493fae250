/* Relocations in TMS320C3x/C4x COFF.

   A relocated field holds what the assembler knew: the addend, plus the
   symbol's address in its own file, less the origin of a relative branch.
   The linker adds the distance that the symbol has moved.  What does not fit
   the field is in the relocation's extra 16 bits: the low half of the address
   for a page number, as in TI's objects, and otherwise the next bits up.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "coff-c4x.h"
#include "libiberty.h"
#include "opcode/c4x.h"

static bfd_reloc_status_type perform_relocation (bfd *, arelent *, asymbol *,
						 void *, asection *, bfd *,
						 char **);

/* The overflow check also says whether the field is signed.  */
#define C4X_HOWTO(NAME, SHIFT, BITS, RELATIVE, OVERFLOW)                      \
  HOWTO (R_##NAME, SHIFT, 4, BITS, RELATIVE, 0, complain_overflow_##OVERFLOW, \
	 perform_relocation, #NAME, true, (1ull << BITS) - 1,                 \
	 (1ull << BITS) - 1, false)

static const struct
{
  bfd_reloc_code_real_type code;
  reloc_howto_type howto;
} relocations[] = {
  { BFD_RELOC_32, C4X_HOWTO (RELLONG, 0, 32, false, dont) },
  { BFD_RELOC_LO16, C4X_HOWTO (PARTLS16, 0, 16, false, dont) },
  { BFD_RELOC_HI16, C4X_HOWTO (PARTMS8, 16, 16, false, dont) },
  { BFD_RELOC_24, C4X_HOWTO (REL24, 0, 24, false, unsigned) },
  { BFD_RELOC_24_PCREL, C4X_HOWTO (PCR24, 0, 24, true, signed) },
  { BFD_RELOC_16_PCREL, C4X_HOWTO (PCRWORD, 0, 16, true, signed) },
  { BFD_RELOC_16, C4X_HOWTO (RELWORD, 0, 16, false, signed) },
  { BFD_RELOC_NONE, C4X_HOWTO (ABS, 0, 0, false, dont) },
};

reloc_howto_type *
_bfd_c4x_howto (unsigned int type)
{
  for (size_t i = 0; i < ARRAY_SIZE (relocations); i++)
    if (relocations[i].howto.type == type)
      return &relocations[i].howto;
  return NULL;
}

reloc_howto_type *
_bfd_c4x_reloc_type_lookup (bfd *abfd ATTRIBUTE_UNUSED,
			    bfd_reloc_code_real_type code)
{
  for (size_t i = 0; i < ARRAY_SIZE (relocations); i++)
    if (relocations[i].code == code)
      return &relocations[i].howto;
  return NULL;
}

reloc_howto_type *
_bfd_c4x_reloc_name_lookup (bfd *abfd ATTRIBUTE_UNUSED, const char *name)
{
  for (size_t i = 0; i < ARRAY_SIZE (relocations); i++)
    if (strcasecmp (relocations[i].howto.name, name) == 0)
      return &relocations[i].howto;
  return NULL;
}

/* The part of the addend that a relocation's EXTRA bits stand for.  */

static uint32_t
extra_addend (reloc_howto_type *howto, unsigned int extra)
{
  return howto->rightshift != 0 ? extra : (uint64_t) extra << howto->bitsize;
}

unsigned int
_bfd_c4x_extra_bits (reloc_howto_type *howto, bfd_vma rest)
{
  uint64_t word = (uint32_t) rest;
  return (howto->rightshift != 0 ? word : word >> howto->bitsize) & 0xffff;
}

uint32_t
_bfd_c4x_load_addend (reloc_howto_type *howto, uint32_t word,
		      unsigned int extra)
{
  uint32_t field = word & howto->src_mask;
  if (howto->complain_on_overflow == complain_overflow_signed)
    {
      uint32_t sign = 1u << (howto->bitsize - 1);
      field = (field ^ sign) - sign;
    }
  return (field << howto->rightshift) + extra_addend (howto, extra);
}

bfd_vma
bfd_c4x_store_addend (reloc_howto_type *howto, uint32_t *word, uint32_t addend)
{
  *word &= ~howto->dst_mask;
  *word |= addend >> howto->rightshift & howto->dst_mask;
  return (uint32_t) (addend - _bfd_c4x_load_addend (howto, *word, 0));
}

/* Whether VALUE suits the 16-bit field of WORD.  One relocation type serves
   signed immediates, unsigned ones and data.  */

static bool
immediate_fits_p (uint32_t word, int32_t value)
{
  if (value >= 0 && value <= INT16_MAX)
    return true;
  enum c4x_field_kind kind = c4x_low_field_kind (word);
  return (value >= (kind == C4X_FIELD_UNSIGNED ? 0 : INT16_MIN)
	  && value <= (kind == C4X_FIELD_SIGNED ? INT16_MAX : UINT16_MAX));
}

/* Put the final VALUE in the field of the word at PLACE, from ABFD.  */

bfd_reloc_status_type
_bfd_c4x_store_value (bfd *abfd, reloc_howto_type *howto, bfd_byte *place,
		      uint32_t value)
{
  uint32_t word = bfd_getl32 (place);
  bool fits = (bfd_c4x_store_addend (howto, &word, value) == 0
	       || howto->complain_on_overflow == complain_overflow_dont);
  bfd_putl32 (word, place);

  if (howto->type == R_RELWORD)
    fits = immediate_fits_p (word, value);
  else if (howto->type == R_PARTMS8 && bfd_get_mach (abfd) == bfd_mach_tic3x
	   && c4x_loads_page_p (word))
    fits = value >> 24 == 0;
  return fits ? bfd_reloc_ok : bfd_reloc_overflow;
}

/* The address of SYMBOL in its own file, which fields already include.  */

static bfd_vma
included_address (const asymbol *symbol)
{
  if (bfd_is_und_section (symbol->section)
      || bfd_is_com_section (symbol->section))
    return 0;
  return bfd_asymbol_value (symbol);
}

/* Convert RELOC, of SECTION in ABFD, to *ENTRY.  A null howto tells the
   caller of an unknown type.  */

void
_bfd_c4x_reloc_in (arelent *entry, const struct internal_reloc *reloc,
		   asymbol **symbols, bfd *abfd, asection *section)
{
  bfd_vma included = section->vma;

  entry->address = reloc->r_vaddr - section->vma;
  entry->howto = _bfd_c4x_howto (reloc->r_type);
  entry->sym_ptr_ptr = section->symbol_ptr_ptr;
  if (reloc->r_symndx != C4X_OWN_SECTION && symbols != NULL)
    {
      if (reloc->r_symndx < 0 || reloc->r_symndx >= obj_conv_table_size (abfd))
	{
	  _bfd_error_handler (_("%pB: illegal symbol index %ld in relocs"),
				 abfd, reloc->r_symndx);
	  entry->howto = NULL;
	  return;
	}
      unsigned int index = obj_convert (abfd)[reloc->r_symndx];
      entry->sym_ptr_ptr = symbols + index;
      /* A link may since have given the symbol another file's value.  */
      const struct internal_syment *native
	  = &obj_symbols (abfd)[index].native->u.syment;
      included = native->n_scnum != N_UNDEF ? native->n_value : 0;
    }

  entry->addend = -included;
  if (entry->howto != NULL)
    entry->addend += (int32_t) extra_addend (entry->howto, reloc->r_offset);
}

void
_bfd_c4x_reloc_out (struct internal_reloc *reloc, const arelent *entry)
{
  reloc->r_type = entry->howto->type;
  reloc->r_offset = _bfd_c4x_extra_bits (
      entry->howto, entry->addend + included_address (*entry->sym_ptr_ptr));
}

/* Apply ENTRY for BFD's generic code, which reads the DWARF of objects and
   links to formats other than COFF.  */

static bfd_reloc_status_type
perform_relocation (bfd *abfd, arelent *entry, asymbol *symbol, void *data,
		    asection *section, bfd *output_bfd,
		    char **error_message ATTRIBUTE_UNUSED)
{
  /* The assembler has stored the addend, and ld -r does not come here.  */
  if (output_bfd != NULL)
    return bfd_reloc_ok;

  reloc_howto_type *howto = entry->howto;
  bfd_size_type octet = entry->address * bfd_octets_per_byte (abfd, section);
  if (!bfd_reloc_offset_in_range (howto, abfd, section, octet))
    return bfd_reloc_outofrange;

  bfd_byte *place = (bfd_byte *) data + octet;
  const asection *home = symbol->section;
  uint32_t value = _bfd_c4x_load_addend (howto, bfd_getl32 (place), 0);
  value += entry->addend + home->output_offset;
  if (!bfd_is_com_section (home))
    value += symbol->value;
  if (home->output_section != NULL)
    value += home->output_section->vma;
  if (howto->pc_relative)
    value -= (section->output_section->vma + section->output_offset
	      - section->vma);

  bfd_reloc_status_type status
      = _bfd_c4x_store_value (abfd, howto, place, value);
  if (bfd_is_und_section (home) && (symbol->flags & BSF_WEAK) == 0)
    return bfd_reloc_undefined;
  return status;
}
