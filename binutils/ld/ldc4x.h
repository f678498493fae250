/* The TMS320C3x/C4x linker emulation.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef LDC4X_H
#define LDC4X_H

#include "bfd.h"
#include "bfdlink.h"
#include "ctf-api.h"
#include "libiberty.h"
#include "ld.h"
#include "ldmain.h"
#include "ldmisc.h"
#include "ldexp.h"
#include "ldlang.h"
#include "coff/c4x.h"

#define C4X_FIRST_OUTPUT_SECTION (&lang_os_list.head->output_section_statement)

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
extern void c4x_after_open (void);
extern void c4x_before_place_orphans (void);
extern void c4x_before_allocation (void);
extern void c4x_after_allocation (void);
extern struct bfd_link_hash_entry *c4x_wanted_symbol (const char *name);
extern void c4x_define_here (const char *name);
extern void c4x_visit_statements (c4x_statement_visitor *visit, void *data);

/* ldc4x-place.c */
extern void c4x_add_classic_sections (void);
extern void c4x_join_classic_sections (void);
extern lang_output_section_statement_type *
c4x_place_orphan (asection *, const char *name, int constraint);

/* ldc4x-startup.c */
extern void c4x_terminate_cinit (void);
extern void c4x_reserve_startup_table (void);
extern void c4x_fill_startup_table (void);

#endif /* LDC4X_H */
