/* Statements and conditional assembly in TI's dialect.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-ti.h"

static bool
operation_is (const struct ti_statement *statement, const char *name)
{
  return strcasecmp (statement->operation, name) == 0;
}

static const char *
word_end (const char *text)
{
  while (*text != '\0' && (is_part_of_name (*text) || *text == '?'))
    text++;
  return text;
}

/* The end of the operation at TEXT.  TI's guide writes .if.C40 as one word.  */

static const char *
operation_end (const char *text)
{
  if (startswith (text, "||"))
    return text + 2;
  if (strncasecmp (text, ".if.", 4) == 0)
    return text + 3;
  return word_end (text);
}

/* Whether the first word of TEXT, which ends at END, is a label.  A name with a
   dot is one only if it has a colon, or a dollar sign, as NAME? does now.  */

static bool
label_p (const char *text, const char *word, const char *end)
{
  if (end == word)
    return false;
  if (*end == ':')
    return word == text || end[1] == '\0' || ISSPACE (end[1]);
  return word == text && (*word != '.' || memchr (word, '$', end - word));
}

/* The end of a label at TEXT that still has a :NAME: in it, or null.  */

static const char *
forced_label_end (const char *text)
{
  const char *end = text + strcspn (text, " \t");
  const char *colon = memchr (text, ':', end - text);
  return colon != NULL && memchr (colon + 1, ':', end - colon - 1) ? end
								   : NULL;
}

static char *
without_comment (const char *text)
{
  const char *end = text;
  if (*text != '!' && *ti_skip_blanks (text) != '*')
    while (*end != '\0' && *end != ';')
      end = ti_skip_quoted (end);
  return xmemdup0 (text, end - text);
}

/* Divide TEXT, which has no comment, into its fields.  */

void
ti_split (const char *text, struct ti_statement *statement)
{
  const char *word = ti_skip_blanks (text);
  const char *forced_end = forced_label_end (text);
  const char *end = forced_end != NULL ? forced_end : word_end (word);
  bool labelled = forced_end != NULL || label_p (text, word, end);

  statement->label = xmemdup0 (word, labelled ? end - word : 0);
  statement->label_has_colon = labelled && *end == ':';
  if (labelled)
    word = ti_skip_blanks (end + statement->label_has_colon);

  end = operation_end (word);
  statement->operation = xmemdup0 (word, end - word);
  statement->operands = ti_trimmed (end, end + strlen (end));
}

void
ti_free_statement (struct ti_statement *statement)
{
  free (statement->label);
  free (statement->operation);
  free (statement->operands);
}

/* Parsing operands with GAS's own code.  */

static char *
begin_operands (const char *operands)
{
  char *tidy = ti_tidy (operands);
  char *line = concat (" ", tidy, "\n", NULL);
  free (tidy);
  temp_ilp (line + 1);
  return line;
}

static void
end_operands (char *line)
{
  restore_ilp ();
  free (line);
}

/* Obey the directive that GAS knows by NAME, without its dot.  */

void
ti_run_directive (const char *name, const char *operands)
{
  const pseudo_typeS *directive = find_pseudo_op (name);
  char *line = begin_operands (operands);
  directive->poc_handler (directive->poc_val);
  end_operands (line);
}

bool
ti_evaluate (const char *text, expressionS *value)
{
  int errors = had_errors ();
  char *line = begin_operands (text);
  c4x_expression (value);
  demand_empty_rest_of_line ();
  end_operands (line);
  if (value->X_op != O_float && value->X_op != O_constant)
    resolve_expression (value);
  return had_errors () == errors;
}

/* Evaluate TEXT, which TI's guide calls a well-defined expression.  */

bool
ti_constant (const char *text, offsetT *result)
{
  expressionS value;
  *result = 0;
  if (!ti_evaluate (text, &value))
    return false;
  if (value.X_op != O_constant)
    {
      as_bad (_("`%s' must be an integer constant that is already known"),
		 text);
      return false;
    }
  *result = value.X_add_number;
  return true;
}

/* Conditional assembly.  */

static struct condition
{
  enum
  {
    ASSEMBLING,
    WAITING, /* No block has been true so far.  */
    DONE
  } state;
  const char *file;
  unsigned int line;
} * conditions;

size_t ti_open_conditions;

static bool
assembling_p (void)
{
  return (ti_open_conditions == 0
	  || conditions[ti_open_conditions - 1].state == ASSEMBLING);
}

static bool
true_p (const struct ti_statement *statement)
{
  offsetT value;
  char *forced = ti_force_substitutions (statement->operands);
  char *text = ti_substitute (forced);
  ti_constant (text, &value);
  free (text);
  free (forced);
  return value != 0;
}

static void
s_ti_if (const struct ti_statement *statement, int unused ATTRIBUTE_UNUSED)
{
  struct condition opened = { DONE, NULL, 0 };
  opened.file = as_where (&opened.line);
  if (assembling_p ())
    opened.state = true_p (statement) ? ASSEMBLING : WAITING;
  conditions
      = XRESIZEVEC (struct condition, conditions, ti_open_conditions + 1);
  conditions[ti_open_conditions++] = opened;
}

enum branch
{
  BRANCH_ELSEIF,
  BRANCH_ELSE,
  BRANCH_END
};

static void
s_branch (const struct ti_statement *statement, int branch)
{
  if (ti_open_conditions == ti_source->outer_conditions)
    {
      as_bad (_("%s without .if"), statement->operation);
      return;
    }

  struct condition *condition = &conditions[ti_open_conditions - 1];
  if (branch == BRANCH_END)
    ti_open_conditions--;
  else if (condition->state != WAITING)
    condition->state = DONE;
  else if (branch == BRANCH_ELSE || true_p (statement))
    condition->state = ASSEMBLING;
}

/* Drop all but KEEP conditions, with an error unless that is EXPECTED.  */

void
ti_close_conditions (size_t keep, bool expected)
{
  for (; ti_open_conditions > keep; ti_open_conditions--)
    if (!expected)
      as_bad_where (conditions[ti_open_conditions - 1].file,
		    conditions[ti_open_conditions - 1].line,
		    _(".if without .endif"));
}

static const struct ti_directive conditional_directives[] = {
  { ".if", s_ti_if, 0, TI_CONDITIONAL },
  { ".elseif", s_branch, BRANCH_ELSEIF, TI_CONDITIONAL },
  { ".else", s_branch, BRANCH_ELSE, TI_CONDITIONAL },
  { ".endif", s_branch, BRANCH_END, TI_CONDITIONAL },
  { NULL, NULL, 0, 0 },
};

/* Statements.  */

const struct ti_directive *
ti_find_directive (const char *operation)
{
  static const struct ti_directive *const tables[]
      = { conditional_directives,     ti_source_directives,
	  ti_substitution_directives, ti_macro_directives,
	  ti_struct_directives,	      ti_other_directives,
	  ti_listing_directives };
  static htab_t directives;

  if (directives == NULL)
    {
      directives = str_htab_create ();
      for (size_t i = 0; i < ARRAY_SIZE (tables); i++)
	for (const struct ti_directive *d = tables[i]; d->name != NULL; d++)
	  str_hash_insert (directives, d->name, d, false);
    }
  if (*operation != '.')
    return NULL;

  char *name = c4x_lower_case (xstrdup (operation));
  const struct ti_directive *directive = str_hash_find (directives, name);
  free (name);
  return directive;
}

void
ti_define_label (const char *name)
{
  if (*name == '\0')
    return;
  if (!is_name_beginner (*name) || strchr (name, ':') != NULL)
    as_bad (_("`%s' is not a valid label"), name);
  else
    {
      c4x_relocate_label (colon (name));
      ti_list_definition (name, true);
    }
}

/* Whether GAS's directive NAME reads or skips later lines, which only GAS's
   own reader can give it.  */

static bool
needs_gnu_reader_p (const char *name)
{
  static const char *const prefixes[]
      = { "if", "else", "endc", "irp", "irep", "rep", "endr", "exitm", "mri" };
  for (size_t i = 0; i < ARRAY_SIZE (prefixes); i++)
    if (startswith (name, prefixes[i]))
      return true;
  return false;
}

static void
run_shared_directive (const struct ti_statement *statement)
{
  char *name = c4x_lower_case (xstrdup (statement->operation + 1));
  if (find_pseudo_op (name) == NULL)
    as_bad (_("unknown directive `%s'"), statement->operation);
  else if (needs_gnu_reader_p (name))
    as_bad (_("%s belongs to GNU's dialect (-mno-ti)"), statement->operation);
  else
    ti_run_directive (name, statement->operands);
  free (name);
}

static void
run_instruction (const struct ti_statement *statement)
{
  bool second_half = operation_is (statement, "||");
  char *operands = ti_tidy (statement->operands);
  char *text
      = concat (second_half ? "" : statement->operation, " ", operands, NULL);
  if (second_half)
    c4x_assemble_second_half (text);
  else
    md_assemble (text);
  free (text);
  free (operands);
}

static void
replace (char **text, char *replacement)
{
  free (*text);
  *text = replacement;
}

/* Substitute in the label and the operation, which may bring operands.  */

static void
substitute_head (struct ti_statement *statement)
{
  if (!operation_is (statement, ".macro"))
    {
      char *label = ti_substitute (statement->label);
      replace (&statement->label, ti_trimmed (label, label + strlen (label)));
      free (label);
    }

  char *operation = ti_substitute (statement->operation);
  if (strcmp (operation, statement->operation) != 0)
    {
      char *text = concat (" ", operation, " ", statement->operands, NULL);
      struct ti_statement rest;
      ti_split (text, &rest);
      replace (&statement->operation, rest.operation);
      replace (&statement->operands, rest.operands);
      free (rest.label);
      free (text);
    }
  free (operation);

  /* Published sources use this spelling too.  */
  if (operation_is (statement, "equ") && !ti_macro_p (statement->operation))
    replace (&statement->operation, xstrdup (".set"));
}

static void
execute (struct ti_statement *statement)
{
  if (ti_macro_p (statement->operation))
    {
      if (!ti_in_struct_p ())
	ti_define_label (statement->label);
      ti_call_macro (statement);
      return;
    }

  const struct ti_directive *directive
      = ti_find_directive (statement->operation);
  unsigned int flags = directive != NULL ? directive->flags : 0;
  if ((flags & TI_RAW_OPERANDS) == 0)
    replace (&statement->operands, ti_substitute (statement->operands));
  ti_list_expansion (statement);

  if (ti_in_struct_p () && ti_struct_member (statement))
    return;
  if ((flags & TI_TAKES_LABEL) == 0)
    ti_define_label (statement->label);

  if (directive != NULL)
    directive->handler (statement, directive->argument);
  else if (*statement->operation == '.')
    run_shared_directive (statement);
  else if (*statement->operation != '\0')
    run_instruction (statement);
  else if (*statement->operands != '\0')
    as_bad (_("junk `%s' where an operation should be"), statement->operands);
  else if (!statement->label_has_colon && c4x_mnemonic_p (statement->label))
    as_warn (_("`%s' in the first column is a label, not an instruction"),
		statement->label);
}

void
ti_process_line (const struct ti_line *line)
{
  char *text = without_comment (line->text);
  struct ti_statement statement;
  ti_split (text, &statement);
  const struct ti_directive *directive
      = ti_find_directive (statement.operation);

  ti_list_line (line, statement.operation, assembling_p ());
  if (ti_collecting_p ())
    ti_collect (line, statement.operation);
  else if (directive != NULL && (directive->flags & TI_CONDITIONAL) != 0)
    {
      replace (&statement.label, ti_force_substitutions (statement.label));
      if (assembling_p ())
	ti_define_label (statement.label);
      directive->handler (&statement, directive->argument);
    }
  else if (assembling_p ())
    {
      replace (&text, ti_force_substitutions (text));
      ti_free_statement (&statement);
      ti_split (text, &statement);
      substitute_head (&statement);
      execute (&statement);
    }
  ti_free_statement (&statement);
  free (text);
}
