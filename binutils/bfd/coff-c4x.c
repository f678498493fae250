/* BFD back end for TMS320C3x/C4x COFF: headers and target vectors.  It reads
   and writes versions 0, 1 and 2 of TI's format, with headers in either byte
   order.  Contents are always little-endian.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "coff-c4x.h"
#include "safe-ctype.h"

/* What coffcode.h needs to know of this target.  */

static bool finish_section_header (bfd *, const asection *,
				   struct internal_scnhdr *);

#define COFF_LONG_SECTION_NAMES
#define COFF_LONG_FILENAMES
#define COFF_LOAD_LABELS
#define COFF_FINISH_SCNHDR finish_section_header
#define BADMAG(HEADER) COFF2_BADMAG (HEADER)
#define MAX_SCNHDR_NRELOC 0xffffffff
#define MAX_SCNHDR_NLNNO 0xffffffff

#define PUT_WORD_COUNT(ABFD, OCTETS, FIELD)                                   \
  H_PUT_32 (ABFD, (OCTETS) / OCTETS_PER_BYTE, FIELD)
#define PUT_AOUTHDR_TSIZE PUT_WORD_COUNT
#define PUT_AOUTHDR_DSIZE PUT_WORD_COUNT
#define PUT_AOUTHDR_BSIZE PUT_WORD_COUNT

#define RELOC_PROCESSING _bfd_c4x_reloc_in
#define COFF_FINISH_RELOC _bfd_c4x_reloc_out
#undef SECTION_RELATIVE_ABSOLUTE_SYMBOL_P
#define SECTION_RELATIVE_ABSOLUTE_SYMBOL_P(RELOC, SECTION)                    \
  (((*(RELOC)->sym_ptr_ptr)->flags & BSF_SECTION_SYM) != 0                    \
   && (*(RELOC)->sym_ptr_ptr)->section->output_section == (SECTION))

#define coff_get_section_load_page C4X_SECTION_PAGE
#define coff_set_section_load_page(SECTION, PAGE)                             \
  (C4X_SECTION_PAGE (SECTION) = (PAGE))

#define bfd_pe_print_pdata NULL
#define coff_bfd_copy_private_bfd_data copy_private_flags
#define coff_bfd_define_common_symbol _bfd_c4x_define_common_symbol
#define coff_bfd_final_link _bfd_c4x_final_link
#define coff_bfd_gc_sections _bfd_c4x_gc_sections
#define coff_bfd_is_local_label_name local_label_name_p
#define coff_bfd_link_add_symbols _bfd_c4x_link_add_symbols
#define coff_bfd_merge_private_bfd_data _bfd_c4x_merge_private_bfd_data
#define coff_bfd_print_private_bfd_data print_private_flags
#define coff_bfd_reloc_name_lookup _bfd_c4x_reloc_name_lookup
#define coff_bfd_reloc_type_lookup _bfd_c4x_reloc_type_lookup
#define coff_bfd_set_private_flags set_private_flags
#define coff_relocate_section _bfd_c4x_relocate_section

#include "coffcode.h"

#define coff_set_arch_mach set_arch_mach

#define PRIVATE_FLAGS (F_C4X_C32 | F_C4X_MODELS)

/* The compiler's labels: .L and anything, or the historic L5 and LC0.  */

static bool
local_label_name_p (bfd *abfd ATTRIBUTE_UNUSED, const char *name)
{
  if (name[0] != 'L')
    return startswith (name, ".L");
  const char *digits = name + (name[1] == 'C' ? 2 : 1);
  return ISDIGIT (*digits) && digits[strspn (digits, "0123456789")] == '\0';
}

/* Every format but the default is for TI's tools, which know no extension.  */

static bool
plain_format_p (const bfd *abfd)
{
  return strcmp (abfd->xvec->name, "coff-c4x") != 0;
}

/* File headers.  */

/* Data converted from a format with no architecture still counts words.  */

static bool
set_arch_mach (bfd *abfd, enum bfd_architecture arch, unsigned long mach)
{
  return ((arch == bfd_arch_tic4x || arch == bfd_arch_unknown)
	  && bfd_default_set_arch_mach (abfd, bfd_arch_tic4x, mach));
}

static bool
set_private_flags (bfd *abfd, flagword flags)
{
  coff_data (abfd)->flags = flags & PRIVATE_FLAGS;
  return true;
}

static bool
copy_private_flags (bfd *input, bfd *output)
{
  return (!bfd_family_coff (input)
	  || set_private_flags (output, coff_data (input)->flags));
}

static bool
print_private_flags (bfd *abfd, void *file)
{
  flagword flags = coff_data (abfd)->flags;
  fprintf (file, _("built for: %s%s%s%s%s\n"),
		    bfd_get_mach (abfd) == bfd_mach_tic3x ? "c3x" : "c4x",
		    flags & F_C4X_SMALL ? " small" : "",
		    flags & F_C4X_BIG ? " big" : "",
		    flags & F_C4X_REGPARM ? " regparm" : "",
		    flags & F_C4X_MEMPARM ? " memparm" : "");
  return true;
}

static void *
make_object (bfd *abfd, void *file_header, void *optional_header)
{
  const struct internal_filehdr *header = file_header;
  void *data = coff_mkobject_hook (abfd, file_header, optional_header);
  if (data != NULL)
    set_private_flags (abfd, header->f_flags);
  return data;
}

static unsigned int
swap_file_header_out (bfd *abfd, void *internal, void *external)
{
  struct internal_filehdr *header = internal;
  header->f_magic = (COFF0_P (abfd)   ? TICOFF0MAGIC
		     : COFF2_P (abfd) ? TICOFF2MAGIC
				      : TICOFF1MAGIC);
  header->f_flags |= coff_data (abfd)->flags;
  if (plain_format_p (abfd))
    header->f_flags &= ~F_C4X_MODELS;
  if (bfd_get_mach (abfd) == bfd_mach_tic4x)
    header->f_flags |= F_VERS;
  return coff_swap_filehdr_out (abfd, internal, external);
}

/* Section headers.  TI's physical address is where a section runs and its
   virtual address is where it is loaded, the reverse of BFD's usage.  A long
   name is four zeros and an offset into the string table, which BFD knows in
   PE's form, a slash and a decimal number.  */

#define LONG_NAME_OFFSET 4
#define LONG_NAME_LIMIT 10000000

static void
exchange_addresses (struct internal_scnhdr *header)
{
  bfd_vma physical = header->s_paddr;
  header->s_paddr = header->s_vaddr;
  header->s_vaddr = physical;
}

static void
swap_section_header_in (bfd *abfd, void *external, void *internal)
{
  struct internal_scnhdr *header = internal;
  coff_swap_scnhdr_in (abfd, external, internal);
  exchange_addresses (header);

  unsigned int offset = H_GET_32 (abfd, header->s_name + LONG_NAME_OFFSET);
  if (H_GET_32 (abfd, header->s_name) == 0 && offset != 0
      && offset < LONG_NAME_LIMIT)
    {
      char name[SCNNMLEN + 1] = "";
      snprintf (name, sizeof name, "/%u", offset);
      memcpy (header->s_name, name, SCNNMLEN);
    }
}

static bool
read_section_flags (bfd *abfd ATTRIBUTE_UNUSED, void *internal,
		    const char *name, asection *section, flagword *flags)
{
  const struct internal_scnhdr *header = internal;
  unsigned long type = header->s_flags;

  if (C4X_OCTET_SECTION_NAME_P (name))
    {
      *flags = SEC_DEBUGGING | SEC_READONLY | SEC_ELF_OCTETS;
      if (section->size != 0)
	section->size -= type >> STYP_C4X_SLACK_SHIFT & STYP_C4X_SLACK_MASK;
      return true;
    }

  *flags = SEC_NO_FLAGS;
  if ((type & STYP_BSS) == 0 || header->s_scnptr != 0)
    *flags = SEC_LOAD | ((type & STYP_TEXT) != 0 ? SEC_CODE : SEC_DATA);
  if ((type & (STYP_DSECT | STYP_NOLOAD)) != 0)
    *flags |= SEC_NEVER_LOAD;
  if ((type & (STYP_DSECT | STYP_NOLOAD | STYP_COPY)) != 0)
    *flags &= ~SEC_LOAD;
  if ((type & (STYP_DSECT | STYP_COPY)) == 0)
    *flags |= SEC_ALLOC;
  if ((type & STYP_C4X_READONLY) != 0)
    *flags |= SEC_READONLY;
  if ((type & STYP_C4X_LINKONCE) != 0)
    *flags |= SEC_LINK_ONCE | SEC_LINK_DUPLICATES_DISCARD;
  return true;
}

static unsigned long
section_type (flagword flags)
{
  bool contents = (flags & (SEC_LOAD | SEC_HAS_CONTENTS)) != 0;
  unsigned long type = (!contents		  ? STYP_BSS
			: (flags & SEC_CODE) != 0 ? STYP_TEXT
						  : STYP_DATA);
  if ((flags & SEC_ALLOC) == 0)
    type |= contents && (flags & SEC_NEVER_LOAD) == 0 ? STYP_COPY : STYP_DSECT;
  else if (contents && (flags & SEC_LOAD) == 0)
    type |= STYP_NOLOAD;
  if ((flags & SEC_READONLY) != 0)
    type |= STYP_C4X_READONLY;
  if ((flags & SEC_LINK_ONCE) != 0)
    type |= STYP_C4X_LINKONCE;
  return type;
}

/* Why ABFD's format cannot hold SECTION, or null if it can.  */

static const char *
section_objection (bfd *abfd, const asection *section)
{
  if (section->size % OCTETS_PER_BYTE != 0
      && !C4X_OCTET_SECTION_NAME_P (section->name))
    return _("its size is not a whole number of words");
  if (plain_format_p (abfd) && (abfd->flags & EXEC_P) == 0
      && section->size != 0
      && bfd_c4x_section_class (section->name) == C4X_SECTION_FZERO)
    return _("TI's linker would not set its floats to zero; "
	     "use c4x-lnk30 -r -v2");
  if (COFF2_P (abfd))
    return NULL;
  if (strlen (section->name) > SCNNMLEN)
    return _("only COFF2 allows a name of over 8 characters");
  if (section->reloc_count > UINT16_MAX || section->lineno_count > UINT16_MAX)
    return _("only COFF2 allows over 65535 relocations or line numbers");
  if (COFF0_P (abfd) && section->reloc_count != 0
      && obj_raw_syment_count (abfd) + bfd_get_symcount (abfd) >= UINT16_MAX)
    return _("COFF0 relocations cannot refer to so many symbols");
  return NULL;
}

static bool
finish_section_header (bfd *abfd, const asection *section,
		       struct internal_scnhdr *header)
{
  const char *objection = section_objection (abfd, section);
  if (objection != NULL)
    {
      _bfd_error_handler (_("%pB: cannot write section %pA: %s"), abfd,
			     section, objection);
      bfd_set_error (bfd_error_nonrepresentable_section);
      return false;
    }

  unsigned long slack = -section->size % OCTETS_PER_BYTE;
  header->s_size += slack;
  header->s_flags
      = section_type (section->flags) | slack << STYP_C4X_SLACK_SHIFT;
  if (plain_format_p (abfd))
    header->s_flags &= UINT16_MAX;
  exchange_addresses (header);

  if (strlen (section->name) > SCNNMLEN)
    {
      char digits[SCNNMLEN] = "";
      memcpy (digits, header->s_name + 1, SCNNMLEN - 1);
      H_PUT_32 (abfd, 0, header->s_name);
      H_PUT_32 (abfd, atol (digits), header->s_name + LONG_NAME_OFFSET);
    }
  return true;
}

/* COFF2 always has long names and the earlier versions never do.  */

static bool
allow_long_names (bfd *abfd, int enable ATTRIBUTE_UNUSED)
{
  return COFF2_P (abfd);
}

/* Symbols.  */

#define C_VARARG 27

/* Give TI's rarer storage classes the names that BFD knows them by.  */

static void
swap_symbol_in (bfd *abfd, void *external, void *internal)
{
  struct internal_syment *symbol = internal;
  coff_swap_sym_in (abfd, external, internal);
  if (symbol->n_sclass == C_UEXT || symbol->n_sclass == C_EXTDEF)
    symbol->n_sclass = C_EXT;
  else if (symbol->n_sclass == C_VARARG)
    symbol->n_sclass = C_ARG;

  /* TI's assembler calls every reference an int, whatever it refers to.  */
  if (symbol->n_sclass == C_EXT && symbol->n_scnum == N_UNDEF
      && symbol->n_numaux == 0)
    symbol->n_type = T_NULL;
}

static unsigned int
swap_symbol_out (bfd *abfd, void *internal, void *external)
{
  struct internal_syment symbol = *(struct internal_syment *) internal;
  if (symbol.n_sclass == C_WEAKEXT && plain_format_p (abfd))
    symbol.n_sclass = C_EXT;
  return coff_swap_sym_out (abfd, &symbol, external);
}

/* Relocations.  The internal offset holds the extra 16 bits.  */

static void
swap_reloc_in (bfd *abfd, void *external, void *internal)
{
  struct internal_reloc *reloc = internal;
  if (COFF0_P (abfd))
    {
      const struct external_reloc_v0 *raw = external;
      coff_swap_reloc_v0_in (abfd, external, internal);
      reloc->r_offset = H_GET_16 (abfd, raw->r_reserved);
      if (reloc->r_symndx == UINT16_MAX)
	reloc->r_symndx = C4X_OWN_SECTION;
    }
  else
    {
      const struct external_reloc *raw = external;
      coff_swap_reloc_in (abfd, external, internal);
      reloc->r_offset = H_GET_16 (abfd, raw->r_reserved);
    }

  /* The linker trusts the index, but reports a type that it does not know.  */
  if (reloc->r_symndx < C4X_OWN_SECTION
      || reloc->r_symndx >= (long) obj_raw_syment_count (abfd))
    {
      _bfd_error_handler (_("%pB: illegal symbol index %ld in relocs"), abfd,
			     reloc->r_symndx);
      reloc->r_symndx = C4X_OWN_SECTION;
      reloc->r_type = UINT16_MAX;
    }
}

static unsigned int
swap_reloc_out (bfd *abfd, void *internal, void *external)
{
  const struct internal_reloc *reloc = internal;
  if (COFF0_P (abfd))
    {
      struct external_reloc_v0 *raw = external;
      coff_swap_reloc_v0_out (abfd, internal, external);
      H_PUT_16 (abfd, reloc->r_offset, raw->r_reserved);
    }
  else
    {
      struct external_reloc *raw = external;
      coff_swap_reloc_out (abfd, internal, external);
      H_PUT_16 (abfd, reloc->r_offset, raw->r_reserved);
    }
  return bfd_coff_relsz (abfd);
}

/* Target vectors.  */

#define C4X_COFF_VERSION(FILE_HEADER_OCTETS, SECTION_HEADER_OCTETS,           \
			 RELOC_OCTETS, FORMAT_CHECK)                          \
  {                                                                           \
    coff_swap_aux_in, swap_symbol_in, coff_swap_lineno_in, coff_swap_aux_out, \
	swap_symbol_out, coff_swap_lineno_out, swap_reloc_out,                \
	swap_file_header_out, coff_swap_aouthdr_out, coff_swap_scnhdr_out,    \
	FILE_HEADER_OCTETS, AOUTSZ, SECTION_HEADER_OCTETS, SYMESZ, AUXESZ,    \
	RELOC_OCTETS, LINESZ, FILNMLEN, true,                                 \
	SECTION_HEADER_OCTETS == SCNHSZ, allow_long_names,                    \
	COFF_DEFAULT_SECTION_ALIGNMENT_POWER, false, 2, 32768,                \
	coff_swap_filehdr_in, coff_swap_aouthdr_in, swap_section_header_in,   \
	swap_reloc_in, FORMAT_CHECK, coff_set_arch_mach_hook, make_object,    \
	read_section_flags, coff_set_alignment_hook, coff_slurp_symbol_table, \
	symname_in_debug_hook, coff_pointerize_aux_hook, coff_print_aux,      \
	coff_reloc16_extra_cases, coff_reloc16_estimate,                      \
	coff_classify_symbol, coff_compute_section_file_positions, NULL,      \
	coff_relocate_section, NULL, NULL, coff_link_add_one_symbol,          \
	coff_link_output_has_begun, coff_final_link_postscript, NULL          \
  }

static bfd_coff_backend_data version0 = C4X_COFF_VERSION (
    FILHSZ_V0, SCNHSZ_V01, RELSZ_V0, ticoff0_bad_format_hook);
static bfd_coff_backend_data version1
    = C4X_COFF_VERSION (FILHSZ, SCNHSZ_V01, RELSZ, ticoff1_bad_format_hook);
static bfd_coff_backend_data version2
    = C4X_COFF_VERSION (FILHSZ, SCNHSZ, RELSZ, coff_bad_format_hook);

#define C4X_ACCESSORS(END)                                                    \
  bfd_get##END##64, bfd_get##END##_signed_64, bfd_put##END##64,               \
      bfd_get##END##32, bfd_get##END##_signed_32, bfd_put##END##32,           \
      bfd_get##END##16, bfd_get##END##_signed_16, bfd_put##END##16

#define C4X_HEADER_ORDER_l BFD_ENDIAN_LITTLE
#define C4X_HEADER_ORDER_b BFD_ENDIAN_BIG

#define C4X_TARGET(NAME, END, PRIORITY, VERSION)                              \
  {                                                                           \
    NAME, bfd_target_coff_flavour, BFD_ENDIAN_LITTLE, C4X_HEADER_ORDER_##END, \
	HAS_RELOC | EXEC_P | HAS_LINENO | HAS_DEBUG | HAS_SYMS | HAS_LOCALS   \
	    | WP_TEXT,                                                        \
	SEC_HAS_CONTENTS | SEC_ALLOC | SEC_LOAD | SEC_RELOC | SEC_CODE        \
	    | SEC_DATA | SEC_READONLY | SEC_LINK_ONCE | SEC_LINK_DUPLICATES,  \
	'_', '/', 15, PRIORITY, TARGET_KEEP_UNUSED_SECTION_SYMBOLS,           \
	C4X_ACCESSORS (l), C4X_ACCESSORS (END),                               \
	{ _bfd_dummy_target, coff_object_p, bfd_generic_archive_p,            \
	  _bfd_dummy_target },                                                \
	{ _bfd_bool_bfd_false_error, coff_mkobject, _bfd_generic_mkarchive,   \
	  _bfd_bool_bfd_false_error },                                        \
	{ _bfd_bool_bfd_false_error, coff_write_object_contents,              \
	  _bfd_write_archive_contents, _bfd_bool_bfd_false_error },           \
	BFD_JUMP_TABLE_GENERIC (coff), BFD_JUMP_TABLE_COPY (coff),            \
	BFD_JUMP_TABLE_CORE (_bfd_nocore),                                    \
	BFD_JUMP_TABLE_ARCHIVE (_bfd_archive_coff),                           \
	BFD_JUMP_TABLE_SYMBOLS (coff), BFD_JUMP_TABLE_RELOCS (coff),          \
	BFD_JUMP_TABLE_WRITE (coff), BFD_JUMP_TABLE_LINK (coff),              \
	BFD_JUMP_TABLE_DYNAMIC (_bfd_nodynamic), NULL, &VERSION               \
  }

const bfd_target c4x_coff_vec = C4X_TARGET ("coff-c4x", l, 0, version2);

/* The names by which the tic4x port knows each variant.  */
const bfd_target c4x_coff0_vec = C4X_TARGET ("coff0-tic4x", l, 0, version0);
const bfd_target c4x_coff1_vec = C4X_TARGET ("coff1-tic4x", l, 0, version1);
const bfd_target c4x_coff2_vec = C4X_TARGET ("coff2-tic4x", l, 1, version2);
const bfd_target c4x_coff0_beh_vec
    = C4X_TARGET ("coff0-beh-tic4x", b, 0, version0);
const bfd_target c4x_coff1_beh_vec
    = C4X_TARGET ("coff1-beh-tic4x", b, 0, version1);
const bfd_target c4x_coff2_beh_vec
    = C4X_TARGET ("coff2-beh-tic4x", b, 0, version2);
