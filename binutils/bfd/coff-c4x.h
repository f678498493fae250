/* What the parts of the TMS320C3x/C4x COFF back end share.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef BFD_COFF_C4X_H
#define BFD_COFF_C4X_H

#include "bfd.h"
#include "libbfd.h"
#include "bfdlink.h"
#include "coff/c4x.h"
#include "coff/internal.h"
#include "libcoff.h"

/* The symbol index of a relocation against the section that holds it.  */
#define C4X_OWN_SECTION (-1)

/* The index that cofflink.c gives a global symbol whose section is gone.  */
#define C4X_DISCARDED_SYMBOL (-3)

/* coff-c4x-reloc.c */
extern reloc_howto_type *_bfd_c4x_howto (unsigned int type);
extern reloc_howto_type *_bfd_c4x_reloc_type_lookup (bfd *,
						     bfd_reloc_code_real_type);
extern reloc_howto_type *_bfd_c4x_reloc_name_lookup (bfd *, const char *);
extern void _bfd_c4x_reloc_in (arelent *, const struct internal_reloc *,
			       asymbol **symbols, bfd *, asection *);
extern void _bfd_c4x_reloc_out (struct internal_reloc *, const arelent *);
extern unsigned int _bfd_c4x_extra_bits (reloc_howto_type *, bfd_vma rest);
extern uint32_t _bfd_c4x_load_addend (reloc_howto_type *, uint32_t word,
				      unsigned int extra);
extern bfd_reloc_status_type _bfd_c4x_store_value (bfd *, reloc_howto_type *,
						   bfd_byte *, uint32_t);

/* coff-c4x-link.c */
extern bool _bfd_c4x_merge_private_bfd_data (bfd *, struct bfd_link_info *);
extern bool _bfd_c4x_link_add_symbols (bfd *, struct bfd_link_info *);
extern bool _bfd_c4x_define_common_symbol (bfd *, struct bfd_link_info *,
					   struct bfd_link_hash_entry *);
extern bool _bfd_c4x_final_link (bfd *, struct bfd_link_info *);
extern bool _bfd_c4x_relocate_section (bfd *, struct bfd_link_info *, bfd *,
				       asection *, bfd_byte *,
				       struct internal_reloc *,
				       struct internal_syment *, asection **);

/* coff-c4x-gc.c */
extern bool _bfd_c4x_gc_sections (bfd *, struct bfd_link_info *);

/* The entry that H stands for.  */

static inline struct coff_link_hash_entry *
c4x_real_entry (struct coff_link_hash_entry *h)
{
  while (h != NULL
	 && (h->root.type == bfd_link_hash_indirect
	     || h->root.type == bfd_link_hash_warning))
    h = (struct coff_link_hash_entry *) h->root.u.i.link;
  return h;
}

static inline bool
c4x_defined_p (const struct bfd_link_hash_entry *h)
{
  return (h != NULL
	  && (h->type == bfd_link_hash_defined
	      || h->type == bfd_link_hash_defweak));
}

#endif /* BFD_COFF_C4X_H */
