/* TI COFF for the TMS320C3x/C4x, and the GNU extensions to it.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef COFF_C4X_H
#define COFF_C4X_H

#include "coff/tic4x.h"

/* File header flags.  TI defines the first; F_VERS marks the C4x.  */
#define F_C4X_C32 0x0020
#define F_C4X_SMALL 0x0400
#define F_C4X_BIG 0x0800
#define F_C4X_REGPARM 0x4000
#define F_C4X_MEMPARM 0x8000

#define F_C4X_MEMORY_MODEL (F_C4X_SMALL | F_C4X_BIG)
#define F_C4X_ARGUMENT_MODEL (F_C4X_REGPARM | F_C4X_MEMPARM)
#define F_C4X_MODELS (F_C4X_MEMORY_MODEL | F_C4X_ARGUMENT_MODEL)

/* Section header flags, in bits of COFF2 that TI leaves unused.  */
#define STYP_C4X_READONLY 0x01000000
#define STYP_C4X_LINKONCE 0x02000000

/* A header gives every size in words.  For a section that counts octets,
   these two bits say how many octets of the last word lie past its end.  */
#define STYP_C4X_SLACK_SHIFT 26
#define STYP_C4X_SLACK_MASK 3

/* The overlay page on which a section is loaded.  COFF has no other use for
   this member, and objcopy preserves it.  */
#define C4X_SECTION_PAGE(SECTION) ((SECTION)->entsize)

/* The four bits that hold a section's alignment allow no more.  */
#define C4X_MAX_ALIGNMENT_POWER 15

/* A common symbol may have one auxiliary entry, with the power of two of its
   alignment in this member.  */
#define C4X_AUX_COMMON_ALIGNMENT(AUX) ((AUX)->x_sym.x_misc.x_lnsz.x_lnno)

/* Debugging sections count octets; all others count words.  */
#define C4X_OCTET_SECTION_NAME_P(NAME)                                        \
  (startswith (NAME, ".debug_") || strcmp (NAME, ".stab") == 0                \
   || strcmp (NAME, ".stabstr") == 0)

/* The kinds of section that the compiler splits up by function or object.  */
enum c4x_section_class
{
  C4X_SECTION_TEXT,
  C4X_SECTION_DATA,
  C4X_SECTION_CONST,
  C4X_SECTION_BSS,
  C4X_SECTION_FZERO,
  C4X_SECTION_CTORS,
  C4X_SECTION_DTORS,
  C4X_SECTION_OTHER
};

extern enum c4x_section_class bfd_c4x_section_class (const char *name);
extern const char *bfd_c4x_classic_section_name (enum c4x_section_class);

/* Whether ABFD can only run on the family that its header names.  */
extern bool bfd_c4x_family_bound_p (bfd *abfd);

/* Whether ABFD records a model, and so keeps GCC's conventions, not TI's.  */
extern bool bfd_c4x_compiled_p (bfd *abfd);
extern flagword bfd_c4x_models (bfd *abfd);

struct bfd_link_info;
struct bfd_link_hash_entry;

/* Whether INFO makes an executable, even one that keeps its relocations.  */
#define C4X_EXECUTABLE_LINK_P(INFO)                                           \
  (!bfd_link_relocatable (INFO) || (INFO)->emitrelocations)

/* Once sections are placed, give each global .label its load address.  */
extern void bfd_c4x_move_load_labels (struct bfd_link_info *);

/* Have the symbol of this entry written as a static one.  */
extern void bfd_c4x_make_static (struct bfd_link_hash_entry *);

/* A relocated field is too narrow for its whole addend, so the rest travels
   in the relocation's extra 16 bits.  Store ADDEND in *WORD for HOWTO and
   return the rest, as an amount to be added to an arelent's addend.  */
extern bfd_vma bfd_c4x_store_addend (reloc_howto_type *howto, uint32_t *word,
				     uint32_t addend);

#endif /* COFF_C4X_H */
