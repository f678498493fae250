/* The TMS320C3x/C4x linker emulation.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef LDC4X_H
#define LDC4X_H

#include "bfd.h"
#include "bfdlink.h"
#include "ctf-api.h"
#include "hashtab.h"
#include "libiberty.h"
#include "ld.h"
#include "ldmain.h"
#include "ldmisc.h"
#include "ldexp.h"
#include "ldlang.h"
#include "coff/c4x.h"

#define C4X_FIRST_OUTPUT_SECTION (&lang_os_list.head->output_section_statement)

#define FOR_EACH_INPUT_SECTION(SECTION)                                       \
  for (bfd *input = link_info.input_bfds; input != NULL;                      \
       input = input->link.next)                                              \
    for (asection *SECTION = input->sections; SECTION != NULL;                \
	 SECTION = SECTION->next)

/* Each file that is named for the link, whether or not it is open yet.  */
#define C4X_FOR_EACH_NAMED_FILE(FILE)                                         \
  for (lang_input_statement_type *FILE = (void *) input_file_chain.head;      \
       FILE != NULL; FILE = FILE->next_real_file)                             \
    if (FILE->flags.real)

/* Where in the script an input section went.  */
struct c4x_place
{
  lang_output_section_statement_type *output;
  lang_statement_list_type *list; /* The list that holds its statement.  */
};

typedef void c4x_statement_visitor (lang_statement_union_type *,
				    const struct c4x_place *, void *data);

/* ldc4x.c */
extern void c4x_before_parse (const char *family);
extern char *c4x_get_script (int *is_file);
extern bool c4x_recognized_file (lang_input_statement_type *);
extern void c4x_after_parse (void);
extern void c4x_after_open (void);
extern void c4x_after_check_relocs (void);
extern void c4x_before_place_orphans (void);
extern void c4x_before_allocation (void);
extern void c4x_after_allocation (void);
extern struct bfd_link_hash_entry *c4x_wanted_symbol (const char *name);
extern struct bfd_link_hash_entry *c4x_defined_symbol (const char *name);
extern uint32_t c4x_symbol_address (const struct bfd_link_hash_entry *);
extern void c4x_define_symbol (const char *name, asection *, bfd_vma value);
extern void c4x_define_here (const char *name);
extern void c4x_visit_statements (c4x_statement_visitor *visit, void *data);

/* ldc4x-place.c */
extern void c4x_add_classic_sections (void);
extern void c4x_join_classic_sections (void);
extern lang_output_section_statement_type *
c4x_place_orphan (asection *, const char *name, int constraint);

/* ldc4x-startup.c */
extern bool c4x_zeroed_section_p (const asection *);
extern uint32_t c4x_zero_word (const asection *);
extern bool c4x_startup_table_wanted_p (void);
extern void c4x_define_cinit (void);
extern void c4x_terminate_cinit (void);
extern void c4x_prepare_startup (void);
extern void c4x_fill_startup_table (void);

/* ldc4x-cinit.c */
extern bool c4x_cinit_wanted_p (void);
extern void c4x_set_by_cinit (asection *);
extern bool c4x_set_by_cinit_p (const asection *);
extern void c4x_zero_by_cinit (void);
extern void c4x_finish_cinit (void);

/* ldc4x-ti-command.c */
extern bool c4x_parse_args (int argc, char **argv);
extern void c4x_list_options (FILE *);

#endif /* LDC4X_H */
