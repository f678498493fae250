/* Symbol directives and local labels of the TMS320C3x/C4x assembler.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"

/* TI's local labels, $1 and so on, last until the next .newblock or change of
   section.  Each becomes .L$1, this character and the number of its block.  */
#define LOCAL_LABEL_PREFIX ".L$"
#define BLOCK_SEPARATOR '\003'

static unsigned int label_block;

void
c4x_new_label_block (void)
{
  label_block++;
}

char *
c4x_canonical_name (char *name)
{
  if (name[0] != '$' || !ISDIGIT (name[1])
      || name[1 + strspn (name + 1, "0123456789")] != '\0')
    return c4x_fold_case (name);

  char block[sizeof "?4294967295"];
  snprintf (block, sizeof block, "%c%u", BLOCK_SEPARATOR, label_block);
  return notes_concat (LOCAL_LABEL_PREFIX, name + 1, block, NULL);
}

static void
s_new_block (int unused ATTRIBUTE_UNUSED)
{
  c4x_new_label_block ();
  demand_empty_rest_of_line ();
}

void
c4x_finish_symbols (void)
{
  for (symbolS *s = symbol_rootP; s != NULL; s = symbol_next (s))
    {
      const char *name = S_GET_NAME (s);
      const char *end = strchr (name, BLOCK_SEPARATOR);
      if (end != NULL && !S_IS_DEFINED (s))
	as_bad (_("local label `%.*s' is not defined in its block"),
		   (int) (end - name - 2), name + 2);
    }
}

/* What TI's directives have said of a symbol.  */
enum
{
  MARK_LOAD_LABEL = 1, /* It is a load address, from .label.  */
  MARK_ONLY_IF_USED = 2 /* .global has declared it, but not .ref.  */
};

static unsigned char *
marks (symbolS *symbol)
{
  return symbol_get_tc (symbol);
}

void
c4x_mark_load_label (symbolS *label)
{
  *marks (label) |= MARK_LOAD_LABEL;
}

/* Whether FIX may be made relative to the section of its symbol.  Global names
   are kept for --wrap and for readers of dumps.  */

bool
c4x_fix_adjustable_p (fixS *fix)
{
  return (!S_IS_EXTERNAL (fix->fx_addsy)
	  && (*marks (fix->fx_addsy) & MARK_LOAD_LABEL) == 0);
}

bool
c4x_omit_symbol_p (symbolS *symbol)
{
  if ((*marks (symbol) & MARK_LOAD_LABEL) != 0)
    S_SET_STORAGE_CLASS (symbol,
			 S_IS_EXTERNAL (symbol) ? C_EXTLAB : C_STATLAB);

  bool unused
      = ((*marks (symbol) & MARK_ONLY_IF_USED) != 0 && !S_IS_DEFINED (symbol)
	 && !symbol_used_in_reloc_p (symbol));
  if (!unused && !c4x_float_symbol_p (S_GET_NAME (symbol)))
    return false;
  S_CLEAR_EXTERNAL (symbol);
  return true;
}

/* Once .text, .data or .bss is declared global it is the linker's symbol for
   the whole section, and no longer this file's part.  */

static const char *const linker_names[] = { ".text", ".data", ".bss" };
static symbolS *linker_symbols[ARRAY_SIZE (linker_names)];

static symbolS **
linker_symbol_slot (const char *name)
{
  for (size_t i = 0; i < ARRAY_SIZE (linker_names); i++)
    if (strcmp (name, linker_names[i]) == 0)
      return &linker_symbols[i];
  return NULL;
}

symbolS *
c4x_linker_symbol (const char *name)
{
  symbolS **slot = *name == '.' ? linker_symbol_slot (name) : NULL;
  return slot != NULL ? *slot : NULL;
}

static void
declare_global (const char *name, bool only_if_used)
{
  symbolS **slot = linker_symbol_slot (name);
  if (slot != NULL && *slot == NULL)
    *slot = symbol_new (name, undefined_section, &zero_address_frag, 0);

  symbolS *symbol = slot != NULL ? *slot : symbol_find_or_make (name);
  if (!only_if_used)
    *marks (symbol) &= ~MARK_ONLY_IF_USED;
  else if (!S_IS_EXTERNAL (symbol))
    *marks (symbol) |= MARK_ONLY_IF_USED;
  S_SET_EXTERNAL (symbol);
}

/* Whether NAME has VALUE already.  TI's constants cannot change, but sources
   do repeat them.  */

static bool
repeated_p (const char *name, const expressionS *value)
{
  const expressionS *old = c4x_float_symbol (name);
  symbolS *symbol = symbol_find (name);
  if (old == NULL && symbol != NULL && !SEG_NORMAL (S_GET_SEGMENT (symbol))
      && (S_IS_DEFINED (symbol) || symbol_equated_p (symbol)))
    old = symbol_get_value_expression (symbol);
  return (
      old != NULL && old->X_op == value->X_op
      && old->X_add_number == value->X_add_number
      && (old->X_op != O_symbol || old->X_add_symbol == value->X_add_symbol));
}

/* Give NAME the value that comes next, which may be a float or a register.  */

static void
assign (const char *name)
{
  char *start = input_line_pointer;
  int errors = had_errors ();
  expressionS value;
  c4x_expression (&value);

  symbolS *symbol = symbol_find (name);
  bool defined
      = symbol != NULL && (S_IS_DEFINED (symbol) || symbol_equated_p (symbol));
  bool was_float = c4x_float_symbol_p (name);
  if (c4x_register_number (name) >= 0)
    as_bad (_("`%s' is the name of a register"), name);
  else if (had_errors () != errors
	   || (c4x_ti_dialect && repeated_p (name, &value)))
    ;
  else if (c4x_ti_dialect	   ? defined || was_float
	   : value.X_op == O_float ? defined
				   : was_float)
    as_bad (_("symbol `%s' is already defined"), name);
  else if (value.X_op == O_float)
    c4x_define_float_symbol (name, &value);
  else
    {
      /* GAS reads the value again, skipping what it takes for `='.  */
      char *copy = xstrdup (name);
      input_line_pointer = start - 1;
      equals (copy, true);
      free (copy);
    }
  demand_empty_rest_of_line ();
}

/* NAME .set VALUE, or .set NAME, VALUE  */

static void
s_assign (int unused ATTRIBUTE_UNUSED)
{
  const char *before = c4x_take_statement_name ();
  char *name = before != NULL ? xstrdup (before) : c4x_read_name ();
  if (name == NULL)
    return;
  if (before != NULL || c4x_expect (','))
    assign (name);
  else
    ignore_rest_of_line ();
  free (name);
}

/* Names that .local has declared, for a later .comm.  */
static htab_t local_names;

enum declaration
{
  DECLARE_GLOBAL,
  DECLARE_REFERENCE,
  DECLARE_LOCAL,
  DECLARE_NOTHING
};

static void
s_declare (int declaration)
{
  do
    {
      char *name = c4x_read_name ();
      if (name == NULL)
	return;
      if (declaration == DECLARE_GLOBAL || declaration == DECLARE_REFERENCE)
	declare_global (name, c4x_ti_dialect && declaration == DECLARE_GLOBAL);
      else if (declaration == DECLARE_LOCAL)
	{
	  if (local_names == NULL)
	    local_names = str_htab_create ();
	  str_hash_insert (local_names, notes_strdup (name), local_names,
			   true);
	}
      free (name);
    }
  while (c4x_accept (',') && !c4x_end_of_statement_p ());
  demand_empty_rest_of_line ();
}

static symbolS *
make_common (int local, symbolS *symbol, addressT size)
{
  offsetT boundary = 1;
  if (c4x_accept (','))
    c4x_count (&boundary, _("alignment"));

  const char *name = S_GET_NAME (symbol);
  if (local || (local_names != NULL && str_hash_find (local_names, name)))
    {
      c4x_allocate (name, bss_section, size, boundary);
      return symbol;
    }

  /* To COFF, a common of no size is an undefined symbol.  */
  S_SET_VALUE (symbol, MAX (size, 1));
  S_SET_EXTERNAL (symbol);
  S_SET_SEGMENT (symbol, bfd_com_section_ptr);
  int power = c4x_alignment_power (boundary);
  if (power != 0)
    {
      S_SET_NUMBER_AUXILIARY (symbol, 1);
      C4X_AUX_COMMON_ALIGNMENT (SYM_AUXENT (symbol)) = power;
    }
  return symbol;
}

/* .comm and .lcomm NAME, SIZE[, ALIGNMENT], both in words.  */

static void
s_common (int local)
{
  s_comm_internal (local, make_common);
}

enum coff_directive
{
  COFF_DEF,
  COFF_SIZE,
  COFF_TYPE
};

/* COFF's own debugging directives.  TI has taken the name .def, so ours is
   .sdef.  ELF's .size and .type have two operands, and nothing to record.  */

static void
s_coff (int directive)
{
  static const char *const names[] = { "def", "size", "type" };
  if (directive != COFF_DEF
      && input_line_pointer[strcspn (input_line_pointer, ",\n")] == ',')
    {
      s_ignore (0);
      return;
    }

  const pseudo_typeS *entry = coff_pseudo_table;
  while (strcmp (entry->poc_name, names[directive]) != 0)
    entry++;
  entry->poc_handler (entry->poc_val);
}

const pseudo_typeS c4x_symbol_directives[] = {
  { "set", s_assign, 0 },
  { "equ", s_assign, 0 },
  { "global", s_declare, DECLARE_GLOBAL },
  { "globl", s_declare, DECLARE_GLOBAL },
  { "def", s_declare, DECLARE_GLOBAL },
  { "ref", s_declare, DECLARE_REFERENCE },
  { "local", s_declare, DECLARE_LOCAL },
  { "hidden", s_declare, DECLARE_NOTHING },
  { "internal", s_declare, DECLARE_NOTHING },
  { "protected", s_declare, DECLARE_NOTHING },
  { "comm", s_common, false },
  { "lcomm", s_common, true },
  { "newblock", s_new_block, 0 },
  { "sdef", s_coff, COFF_DEF },
  { "size", s_coff, COFF_SIZE },
  { "type", s_coff, COFF_TYPE },
  { NULL, NULL, 0 },
};
