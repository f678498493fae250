/* How the TMS320C3x/C4x assembler hooks into GAS.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef TC_C4X
#define TC_C4X

#include "coff/c4x.h"

/* as.h defines this again, in the same way.  */
#undef OCTETS_PER_BYTE

struct fix;

#define TARGET_ARCH bfd_arch_tic4x
#define TARGET_FORMAT "coff-c4x"
#define TARGET_BYTES_BIG_ENDIAN 0
#define md_number_to_chars number_to_chars_littleendian
#define WORKING_DOT_WORD
#define LISTING_HEADER "TMS320C3x/C4x GAS "

extern void c4x_finish (void);
#define md_finish c4x_finish

/* Statements.  */

#define DOUBLEBAR_PARALLEL 1
#define KEEP_WHITE_AROUND_COLON

extern bool c4x_read_ti_source (const char *name);
#define md_read_source c4x_read_ti_source

extern void c4x_note_message (const char *text, bool about_this_line);
#define md_note_message c4x_note_message

extern bool c4x_print_ti_listing (const char *file);
#define md_listing_print c4x_print_ti_listing

extern size_t c4x_filter_input (char *text, size_t length);
#define md_filter_input c4x_filter_input

extern void c4x_start_line (void);
#define md_start_line_hook c4x_start_line

extern bool c4x_label_p (const char *name, char next);
#define TC_START_LABEL(NAME, DELIMITER, NEXT) c4x_label_p (NAME, NEXT)

extern void c4x_define_label (symbolS *);
#define tc_frob_label c4x_define_label

extern bool c4x_unrecognized_line (int first);
#define tc_unrecognized_line c4x_unrecognized_line

extern void c4x_end_instruction (void);
#define md_cleanup c4x_end_instruction

extern void c4x_insert_directives (void);
#define md_pop_insert c4x_insert_directives

/* Expressions and symbols.  */

#define DOLLAR_DOT
#define O_SINGLE_EQ O_eq
#define LOCAL_LABELS_FB 1
#define md_register_arithmetic 0
#define md_operand(EXPRESSION) ((void) 0)
#define md_undefined_symbol(NAME) ((symbolS *) NULL)

extern bool c4x_parse_primary (expressionS *, enum expr_mode);
#define md_parse_primary c4x_parse_primary

extern bool c4x_parse_name (const char *name, expressionS *);
#define md_parse_name(NAME, EXPRESSION, MODE, NEXT)                           \
  c4x_parse_name (NAME, EXPRESSION)

extern bool c4x_fold (expressionS *left, operatorT, expressionS *right);
#define md_optimize_expr c4x_fold

extern char *c4x_canonical_name (char *name);
#define tc_canonicalize_symbol_name c4x_canonical_name

#define TC_SYMFIELD_TYPE unsigned char

extern bool c4x_omit_symbol_p (symbolS *);
#define tc_frob_symbol(SYMBOL, OMIT) ((OMIT) |= c4x_omit_symbol_p (SYMBOL))

/* Sections.  */

struct c4x_section_data
{
  /* For .asect, whose labels have the addresses at which it will run.  */
  bool absolute;
  offsetT run_address;

  /* How far c4x_location has counted.  */
  const struct frag *counted_frag;
  offsetT counted_octets;
};
#define TC_SEGMENT_INFO_TYPE struct c4x_section_data

#define SEC_OCTETS SEC_ELF_OCTETS
#define SUB_SEGMENT_ALIGN(SECTION, CHAIN) 0
#define md_section_align(SECTION, SIZE) (SIZE)

/* Fixups.  No instruction has more than one size, so nothing is relaxed.  */

struct c4x_fix_data
{
  unsigned char slot; /* An enum c4x_slot.  */
  bool constant_only;
  bool ti_dialect;
};
#define TC_FIX_TYPE struct c4x_fix_data
#define TC_INIT_FIX_DATA(FIX) ((FIX)->tc_fix_data = (TC_FIX_TYPE){ 0 })

extern bool c4x_fix_adjustable_p (struct fix *);
#define tc_fix_adjustable c4x_fix_adjustable_p

#define md_convert_frag(BFD, SECTION, FRAG) abort ()
#define md_estimate_size_before_relax(FRAG, SECTION) (abort (), 0)

/* Debugging information.  */

extern enum debug_info_type c4x_debug_format (int *use_gnu_extensions);
#define MD_DEBUG_FORMAT_SELECTOR c4x_debug_format

#define TARGET_USE_CFIPOP 1
#define DWARF2_DEFAULT_RETURN_COLUMN 32
#define DWARF2_CIE_DATA_ALIGNMENT 1
#define DWARF2_FDE_RELOC_SIZE 4

extern int c4x_dwarf_register (const char *name);
#define tc_regname_to_dw2regnum c4x_dwarf_register

extern void c4x_initial_frame (void);
#define tc_cfi_frame_initial_instructions c4x_initial_frame

#endif /* TC_C4X */
