/* Linking as TI's lnk30 does (SPRU035D, chapter 8).

   The command files are read into the structures here.  Once the inputs are
   open, each output section becomes a statement of ld's own, at the address
   that TI's rules choose.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef LDC4X_TI_H
#define LDC4X_TI_H

#include "ldc4x.h"
#include "ti-commands.h"

#define TI_ADDRESS_LIMIT ((uint64_t) 1 << 32)
#define TI_MAX_NESTING 100

/* Append NODE to the list whose last link is TAIL.  */
#define TI_APPEND(TAIL, NODE) (*(TAIL) = (NODE), (TAIL) = &(NODE)->next)

struct ti_number_option
{
  bool given;
  uint32_t value;
};

/* Bit N of a set of attributes stands for the Nth of these.  */
#define TI_ATTRIBUTE_LETTERS "RWIX"
#define TI_WRITABLE 2
#define TI_ALL_ATTRIBUTES 15

/* An entry of MEMORY.  */
struct ti_range
{
  struct ti_range *next; /* By page, then by address.  */
  struct ti_position at;
  const char *name;
  unsigned int page, attributes;
  uint64_t origin, end, used;
  struct ti_number_option fill;
};

/* What is asked of a load or run address.  */
struct ti_place
{
  bool given;
  struct ti_number_option address, page;
  const char *range;
  unsigned int attributes;
  uint32_t alignment, block; /* Zero if not given.  */
  const struct ti_node *near; /* Failing all else, go after this.  */
};

struct ti_expression;

struct ti_assignment
{
  struct ti_assignment *next; /* Of those outside any section.  */
  struct ti_position at;
  const char *symbol;
  const struct ti_expression *value;
};

/* One thing between the braces of an output section.  */
struct ti_item
{
  struct ti_item *next;
  struct ti_position at;
  struct ti_assignment *assignment; /* Either this, or the next three.  */
  const char *file; /* Null for every file.  */
  const char *section; /* Null for every section.  */
  struct ti_number_option fill;
};

/* The statement that stands where an assignment is made.  */
struct ti_mark
{
  struct ti_mark *next;
  const struct ti_assignment *assignment;
  etree_type *offset;
};

/* An entry of SECTIONS.  */
struct ti_node
{
  struct ti_node *next; /* Among those with the same parent.  */
  struct ti_node *next_section; /* Among all that are plain sections.  */
  struct ti_node *members;
  struct ti_position at;
  enum
  {
    TI_SECTION,
    TI_GROUP,
    TI_UNION
  } kind;
  enum
  {
    TI_REGULAR,
    TI_DSECT,
    TI_COPY,
    TI_NOLOAD
  } type;
  const char *name;
  struct ti_place load, run;
  struct ti_number_option fill;
  struct ti_item *items;

  /* What linking finds.  */
  lang_output_section_statement_type *statement;
  struct ti_mark *marks, **marks_tail;
  bool initialized, loads_apart;
  uint64_t size, alignment;
  uint32_t load_address, run_address;
  unsigned int page;
};

struct ti_name_list
{
  struct ti_name_list *next;
  const char *name;
};

/* The stack or a heap.  */
struct ti_pool
{
  const char *option, *section, *symbol;
  struct ti_number_option size;
};

#define TI_POOL_COUNT 4

/* All that the commands say.  */
struct ti_link
{
  bool active;
  enum
  {
    TI_NO_C,
    TI_ROM_MODEL,
    TI_RAM_MODEL
  } c_model;
  bool absolute, hide_globals, warn_unlisted, plain_format, has_sections;
  bool has_run_addresses; /* Whether any section may be loaded elsewhere.  */
  const char *entry, *map;
  const char
      *missing_runtime; /* The name of TI's library, if it is absent.  */
  struct ti_name_list *kept_globals;
  struct ti_number_option fill;
  struct ti_pool pools[TI_POOL_COUNT];
  struct ti_range *ranges;
  struct ti_node *nodes, **nodes_tail;
  struct ti_node *sections, **sections_tail;
  struct ti_assignment *assignments, **assignments_tail;
};

extern struct ti_link ti_link;

#define TI_FOR_EACH_SECTION(NODE)                                             \
  for (struct ti_node *NODE = ti_link.sections; NODE != NULL;                 \
       NODE = NODE->next_section)

/* ldc4x-ti-command.c */
extern bool ti_names_file_p (const char *pattern, const char *path);

/* ldc4x-ti-directive.c */
extern void ti_read_memory (struct ti_scanner *);
extern void ti_read_sections (struct ti_scanner *);
extern struct ti_node *ti_find_section (const char *name);
extern struct ti_node *ti_add_section (const char *name);

/* ldc4x-ti-expr.c */
extern struct ti_assignment *ti_read_assignment (struct ti_scanner *);
extern struct ti_assignment *ti_make_hole (uint32_t words);
extern uint32_t ti_read_constant (struct ti_scanner *);
extern bool ti_assigns_dot_p (const struct ti_assignment *);
extern void ti_assign_constants (void);
extern bool ti_constant_symbol (const char *name, uint32_t *value);
extern uint32_t ti_assign_within (const struct ti_assignment *,
				  const struct ti_node *, uint32_t offset);
extern void ti_assign_symbols (void);

/* ldc4x-ti-runtime.c */
extern void ti_add_runtime (void);
extern void ti_move_compiled_data (void);

/* ldc4x-ti-build.c */
extern bool ti_claimed_p (const asection *);
extern uint32_t ti_default_fill (const struct ti_node *);
extern void ti_build_sections (void);
extern void ti_create_statement (struct ti_node *);
extern void ti_add_hole (struct ti_node *, uint32_t words, uint32_t fill);
extern void ti_measure_section (struct ti_node *);

/* ldc4x-ti-allocate.c */
extern uint64_t ti_lowest_address (const struct ti_node *);
extern void ti_allocate (void);

/* ldc4x-ti-map.c */
extern void ti_write_map (void);

/* ldc4x-ti.c */
extern void ti_after_parse (void);
extern void ti_before_allocation (void);
extern void ti_after_allocation (void);

#endif /* LDC4X_TI_H */
