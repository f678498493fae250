/* What the parts of the TMS320C3x/C4x assembler share.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef C4X_AS_H
#define C4X_AS_H

#include "as.h"
#include "safe-ctype.h"
#include "subsegs.h"
#include "opcode/c4x.h"
#include <limits.h>

#define MIN(A, B) ((A) < (B) ? (A) : (B))
#define MAX(A, B) ((A) > (B) ? (A) : (B))

/* tc-c4x.c */

/* Whether the statement in hand follows TI's rules rather than GNU's.  */
extern bool c4x_ti_dialect;

/* The value of GAS's `listing', if the listing is to be in TI's form.  */
extern int c4x_ti_listing;

extern bool c4x_choose_dialect (const char *file);
extern void c4x_use_ti_dialect (bool);
extern char *c4x_fold_case (char *name);
extern bool c4x_family_p (void);
extern unsigned int c4x_opcode_level (void);
extern bool c4x_predefined_symbol (const char *name, offsetT *value);

/* c4x-expr.c */

/* A floating-point constant.  X_add_number holds the bits of a double.  */
#define O_float O_md1

/* Whether F0 to F11 name registers in TI's dialect.  */
extern bool c4x_float_register_names;

extern void c4x_begin_expressions (void);
extern void c4x_rank_operators (void);
extern int c4x_register_number (const char *name);
extern void c4x_expression (expressionS *);
extern bool c4x_float_value (const expressionS *, double *value);
extern const expressionS *c4x_float_symbol (const char *name);
extern bool c4x_float_symbol_p (const char *name);
extern void c4x_define_float_symbol (const char *name, const expressionS *);
extern bool c4x_count (offsetT *count, const char *what);

/* c4x-float.c */

enum c4x_float_format
{
  C4X_FLOAT_IMMEDIATE, /* 16 bits, in an instruction.  */
  C4X_FLOAT_SINGLE,
  C4X_FLOAT_EXTENDED, /* 40 bits, in two words.  */
  C4X_FLOAT_HALF, /* The top half of a single, for the C32.  */
  C4X_FLOAT_IEEE
};

extern double c4x_read_float (const char *text, char **end);
extern void c4x_put_float (char *place, enum c4x_float_format,
			   const expressionS *);
extern void c4x_finish_floats (void);

/* c4x-fixup.c */

/* The places in a word where an integer may go.  */
enum c4x_slot
{
  C4X_SLOT_WORD,
  C4X_SLOT_HALF,
  C4X_SLOT_OCTET,
  C4X_SLOT_SIGNED_16,
  C4X_SLOT_UNSIGNED_16,
  C4X_SLOT_SIGNED_8,
  C4X_SLOT_SIGNED_5,
  C4X_SLOT_LOW, /* The low half of an address.  */
  C4X_SLOT_HIGH, /* The high half, or page.  */
  C4X_SLOT_HIGH_OR_VALUE, /* That of a label, but a constant as it is.  */
  C4X_SLOT_C3X_TRAP,
  C4X_SLOT_C4X_TRAP,
  C4X_SLOT_DISPLACEMENT,
  C4X_SLOT_FIRST_OFFSET,
  C4X_SLOT_SECOND_OFFSET,
  C4X_SLOT_ADDRESS_24,
  C4X_SLOT_RELATIVE_24,
  C4X_SLOT_RELATIVE_16
};

extern void c4x_begin_fixups (void);
extern bool c4x_fits_p (enum c4x_slot, offsetT value);
extern bool c4x_tolerable_p (enum c4x_slot, offsetT value);
extern const char *c4x_range_complaint (enum c4x_slot, offsetT value);
extern void c4x_put_integer (char *place, enum c4x_slot, const expressionS *,
			     bool constant_only);

/* c4x-operand.c */

enum c4x_operand_kind
{
  C4X_OPERAND_REGISTER,
  C4X_OPERAND_INDIRECT,
  C4X_OPERAND_DIRECT, /* @VALUE */
  C4X_OPERAND_IMMEDIATE, /* #VALUE */
  C4X_OPERAND_HIGH, /* ^VALUE */
  C4X_OPERAND_BARE /* VALUE */
};

struct c4x_operand
{
  enum c4x_operand_kind kind;
  unsigned int regno; /* Of a register, or the base of an indirect operand.  */
  unsigned int mode; /* Of an indirect operand.  */
  expressionS value; /* Or the displacement of an indirect operand.  */
};

#define C4X_MAX_OPERANDS 3

/* An instruction as written, or one half of a parallel pair.  */
struct c4x_operation
{
  char mnemonic[TIC4X_NAME_MAX];
  int operand_count;
  struct c4x_operand operands[C4X_MAX_OPERANDS];
};

extern bool c4x_parse_operation (char *text, struct c4x_operation *);

/* c4x-match.c */

/* An operand's value, which goes in when the word has its place.  */
struct c4x_insertion
{
  const expressionS *value;
  enum c4x_slot slot;
  bool is_float;
  bool constant_only;
};

struct c4x_encoding
{
  uint32_t word;
  int insertion_count;
  struct c4x_insertion insertions[2];
};

extern void c4x_begin_mnemonics (void);
extern bool c4x_mnemonic_p (const char *name);
extern char *c4x_encode (const struct c4x_operation *first,
			 const struct c4x_operation *second,
			 struct c4x_encoding *);

/* c4x-insn.c */

extern void c4x_assemble_second_half (char *text);

/* c4x-line.c */

extern char *c4x_lower_case (char *);
extern bool c4x_accept (char);
extern bool c4x_expect (char);
extern bool c4x_end_of_statement_p (void);
extern char *c4x_read_name (void);
extern char *c4x_read_string (int *length);
extern void c4x_set_statement_name (const char *name, size_t length);
extern const char *c4x_take_statement_name (void);

/* c4x-data.c */

extern const pseudo_typeS c4x_data_directives[];
extern bool c4x_octet_section_p (void);
extern char *c4x_new_words (int count);
extern void c4x_reserve (offsetT count, offsetT filling);
extern int c4x_alignment_power (offsetT boundary);
extern void c4x_align (offsetT boundary);

/* c4x-section.c */

extern const pseudo_typeS c4x_section_directives[];
extern void c4x_allocate (const char *name, segT, offsetT size,
			  offsetT boundary);
extern offsetT c4x_location (void);
extern bool c4x_absolute_location (offsetT *);
extern void c4x_relocate_label (symbolS *);
extern void c4x_note_code (void);
extern void c4x_finish_sections (void);

/* c4x-symbol.c */

extern const pseudo_typeS c4x_symbol_directives[];
extern void c4x_new_label_block (void);
extern void c4x_mark_load_label (symbolS *);
extern symbolS *c4x_linker_symbol (const char *name);
extern void c4x_finish_symbols (void);

/* c4x-ti-*.c */

extern bool c4x_ti_operation_p (const char *word);
extern bool c4x_ti_statement_p (const char *text, const char *end);
extern void c4x_assemble_ti_statement (const char *text);
extern void c4x_finish_ti_statements (void);

/* The innermost macros that a statement came from.  */
struct c4x_macro_trace
{
  size_t count;
  struct c4x_macro_call
  {
    const char *name;
    const char *file;
    unsigned int line;
  } calls[8];
};

extern void c4x_trace_macros (struct c4x_macro_trace *);
extern void c4x_report_macros (const struct c4x_macro_trace *);
extern void c4x_note_reference (const char *name);

#endif /* C4X_AS_H */
