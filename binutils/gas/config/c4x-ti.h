/* What the parts of the assembler's reader for TI's dialect share.

   GAS's own reader tidies each line before anything sees it, and has other
   rules for labels, strings and macros.  So this dialect has a reader of its
   own, which hands finished statements to the same directives and the same
   instruction encoder.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef C4X_TI_H
#define C4X_TI_H

#include "c4x-as.h"
#include "sb.h"

/* A line as it was written, without its end.  */
struct ti_line
{
  const char *text;
  const char *file;
  unsigned int number;
};

struct ti_lines
{
  struct ti_line *lines;
  size_t count;
  size_t room;
};

/* The fields of a statement, each of which may be empty.  */
struct ti_statement
{
  char *label;
  char *operation;
  char *operands;
  bool label_has_colon;
};

/* What is being read: each file, macro and loop within the one before.  */
enum ti_source_kind
{
  TI_MAIN_FILE,
  TI_COPIED_FILE,
  TI_INCLUDED_FILE,
  TI_MACRO,
  TI_LOOP
};

struct ti_source
{
  struct ti_source *outer;
  enum ti_source_kind kind;
  const char *name;
  const struct ti_line *line; /* The one in hand.  */
  unsigned int serial; /* Of the macro call, for NAME? labels.  */
  size_t outer_conditions;
  bool finished;
};

/* A directive that the reader itself obeys.  */
struct ti_directive
{
  const char *name;
  void (*handler) (const struct ti_statement *, int argument);
  int argument;
  unsigned int flags;
};

enum
{
  TI_RAW_OPERANDS = 1, /* It sees substitution symbols by name.  */
  TI_TAKES_LABEL = 2, /* It gives the label its value.  */
  TI_CONDITIONAL = 4, /* It is obeyed even in a false block.  */
  TI_ALSO_GNU = 8, /* GNU's dialect has no other use for its name.  */
  TI_MINOR = 16, /* .drnolist keeps it out of the listing.  */
  TI_UNLISTED = 32,
  TI_SHARED = 64 /* GNU's dialect has it too, with the same meaning.  */
};

/* c4x-ti-source.c */

extern struct ti_source *ti_source;
extern const struct ti_directive ti_source_directives[];
extern void ti_add_line (struct ti_lines *, const struct ti_line *);
extern void ti_read_lines (struct ti_source *, const struct ti_lines *);
extern struct ti_source *ti_enclosing (enum ti_source_kind);
extern bool ti_load_library_macro (const char *name);

/* c4x-ti-statement.c */

extern size_t ti_open_conditions;
extern const struct ti_directive *ti_find_directive (const char *operation);
extern void ti_split (const char *text, struct ti_statement *);
extern void ti_free_statement (struct ti_statement *);
extern void ti_process_line (const struct ti_line *);
extern void ti_close_conditions (size_t keep, bool expected);
extern void ti_define_label (const char *name);
extern void ti_run_directive (const char *name, const char *operands);
extern bool ti_evaluate (const char *text, expressionS *);
extern bool ti_constant (const char *text, offsetT *value);

/* c4x-ti-text.c */

extern size_t ti_name_length (const char *text);
extern const char *ti_skip_blanks (const char *text);
extern const char *ti_skip_quoted (const char *text);
extern char *ti_trimmed (const char *start, const char *end);
extern char *ti_next_argument (const char **list);
extern char *ti_unquoted (const char *text);
extern char *ti_tidy (const char *operands);

/* c4x-ti-substitute.c */

struct ti_variable;
extern const struct ti_directive ti_substitution_directives[];
extern bool ti_mentions_variable_p (const char *text, const char *end);
extern char *ti_force_substitutions (const char *text);
extern char *ti_substitute (const char *text);
extern char *ti_text_operand (const char *operand);
extern struct ti_variable *ti_argument (const char *text);
extern void ti_open_scope (void);
extern void ti_bind (const char *name, struct ti_variable *);
extern void ti_close_scope (void);

/* c4x-ti-macro.c */

extern const struct ti_directive ti_macro_directives[];
extern bool ti_collecting_p (void);
extern void ti_collect (const struct ti_line *, const char *operation);
extern void ti_end_collecting (void);
extern bool ti_macro_p (const char *name);
extern void ti_forget_macro (const char *name);
extern void ti_call_macro (const struct ti_statement *);

/* c4x-ti-struct.c */

extern const struct ti_directive ti_struct_directives[];
extern bool ti_in_struct_p (void);
extern bool ti_struct_member (const struct ti_statement *);
extern void ti_end_structs (void);

/* c4x-ti-directive.c */

extern const struct ti_directive ti_other_directives[];

/* c4x-ti-listing.c */

extern const struct ti_directive ti_listing_directives[];
extern void ti_list_line (const struct ti_line *, const char *operation,
			  bool assembled);
extern void ti_list_expansion (const struct ti_statement *);
extern void ti_list_definition (const char *name, bool label);
extern void ti_end_listed_line (void);

#endif /* C4X_TI_H */
