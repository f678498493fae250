/* Macros and loops in TI's dialect.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-ti.h"

#define DEFAULT_LOOP_COUNT 1024

struct macro
{
  const char *name;
  const char *parameters; /* As written.  */
  struct ti_lines body;
};

static htab_t macros;

/* The body that is being gathered, if OPENER is not null.  */
static struct
{
  const char *opener;
  const char *closer;
  int depth;
  struct ti_lines body;
  struct macro *macro; /* Null for a loop.  */
  offsetT count;
  const char *file;
  unsigned int line;
} gathered;

bool
ti_collecting_p (void)
{
  return gathered.opener != NULL;
}

static void
begin_collecting (const char *opener, const char *closer)
{
  memset (&gathered, 0, sizeof gathered);
  gathered.opener = opener;
  gathered.closer = closer;
  gathered.file = as_where (&gathered.line);
}

/* A body must end in the file or macro where it began.  */

void
ti_end_collecting (void)
{
  if (ti_collecting_p ())
    {
      as_bad_where (gathered.file, gathered.line,
		    _("%s without %s"), gathered.opener, gathered.closer);
      free (gathered.body.lines);
    }
  gathered.opener = NULL;
}

/* Stop at the first error, rather than repeat it.  */

static void
run_loop (struct ti_lines body, offsetT count)
{
  struct ti_source source = { .kind = TI_LOOP, .name = ".loop" };
  int errors = had_errors ();
  for (offsetT i = 0; i < count && !source.finished && had_errors () == errors;
       i++)
    ti_read_lines (&source, &body);
  free (body.lines);
}

static char *
macro_key (const char *name)
{
  return c4x_fold_case (xstrdup (name));
}

static void
define_macro (struct macro *macro, struct ti_lines body)
{
  if (macros == NULL)
    macros = str_htab_create ();
  macro->body = body;
  str_hash_insert (macros, c4x_fold_case (notes_strdup (macro->name)), macro,
		   true);
}

void
ti_collect (const struct ti_line *line, const char *operation)
{
  if (strcasecmp (operation, gathered.opener) == 0)
    gathered.depth++;
  if (strcasecmp (operation, gathered.closer) != 0 || gathered.depth-- > 0)
    {
      if (*line->text != '!')
	ti_add_line (&gathered.body, line);
      return;
    }

  /* A label on the last line marks the end of the body.  */
  if (ti_name_length (line->text) != 0)
    {
      struct ti_line label = *line;
      size_t length = strcspn (line->text, " \t");
      label.text = notes_memdup (line->text, length, length + 1);
      ti_add_line (&gathered.body, &label);
    }

  gathered.opener = NULL;
  if (gathered.macro != NULL)
    define_macro (gathered.macro, gathered.body);
  else
    run_loop (gathered.body, gathered.count);
}

static const struct macro *
find_macro (const char *name)
{
  if (macros == NULL || *name == '\0')
    return NULL;
  char *key = macro_key (name);
  const struct macro *macro = str_hash_find (macros, key);
  free (key);
  return macro;
}

/* Whether NAME is a macro, once any library member for it has been read.  */

bool
ti_macro_p (const char *name)
{
  return (find_macro (name) != NULL
	  || (ti_load_library_macro (name) && find_macro (name) != NULL));
}

void
ti_forget_macro (const char *name)
{
  char *key = macro_key (name);
  if (macros != NULL)
    str_hash_delete (macros, key);
  free (key);
}

/* Bind the first of PARAMETERS, and then the rest.  Every argument is read
   before any parameter can hide a symbol in it.  The last parameter takes all
   that are left.  */

static void
bind_parameters (const char *parameters, const char *arguments)
{
  if (parameters == NULL || *parameters == '\0')
    {
      ti_open_scope ();
      return;
    }

  char *name = ti_next_argument (&parameters);
  char *text = (parameters == NULL && arguments != NULL
		    ? ti_trimmed (arguments, arguments + strlen (arguments))
		    : ti_next_argument (&arguments));
  struct ti_variable *variable = ti_argument (text);
  bind_parameters (parameters, arguments);
  ti_bind (name, variable);
  free (text);
  free (name);
}

void
ti_call_macro (const struct ti_statement *statement)
{
  static unsigned int calls;
  const struct macro *macro = find_macro (statement->operation);
  struct ti_source source
      = { .kind = TI_MACRO, .name = macro->name, .serial = ++calls };

  bind_parameters (macro->parameters, statement->operands);
  ti_read_lines (&source, &macro->body);
  ti_close_scope ();
}

static bool
valid_parameters_p (const char *list)
{
  const int most = 1000;
  bool valid = true;
  for (int count = 1; valid && list != NULL && *list != '\0'; count++)
    {
      char *name = ti_next_argument (&list);
      valid = *name != '\0' && name[ti_name_length (name)] == '\0';
      if (!valid)
	as_bad (_("`%s' is not a valid name for a parameter"), name);
      else if (count > most)
	as_bad (_("a macro may have only %d parameters"), most),
		valid = false;
      free (name);
    }
  return valid;
}

static void
s_define_macro (const struct ti_statement *statement,
		int unused ATTRIBUTE_UNUSED)
{
  begin_collecting (".macro", ".endm");
  if (*statement->label == '\0')
    as_bad (_("a macro's name goes before .macro, in the first column"));
  else if (valid_parameters_p (statement->operands))
    {
      gathered.macro = notes_alloc (sizeof *gathered.macro);
      gathered.macro->name = notes_strdup (statement->label);
      gathered.macro->parameters = notes_strdup (statement->operands);
    }
}

static void
s_loop (const struct ti_statement *statement, int unused ATTRIBUTE_UNUSED)
{
  begin_collecting (".loop", ".endloop");
  gathered.count = DEFAULT_LOOP_COUNT;
  if (*statement->operands != '\0')
    ti_constant (statement->operands, &gathered.count);
}

/* .break [CONDITION] and .mexit leave the innermost source of their KIND.  */

static void
s_leave (const struct ti_statement *statement, int kind)
{
  struct ti_source *source = ti_enclosing (kind);
  offsetT leave = true;
  if (source == NULL)
    as_bad (kind == TI_LOOP ? _("%s outside a loop")
			    : _("%s outside a macro"), statement->operation);
  else if (*statement->operands == '\0'
	   || !ti_constant (statement->operands, &leave) || leave != 0)
    source->finished = true;
}

static void
s_unmatched (const struct ti_statement *statement, int kind)
{
  as_bad (_("%s without %s"), statement->operation,
	     kind == TI_LOOP ? ".loop" : ".macro");
}

const struct ti_directive ti_macro_directives[] = {
  { ".macro", s_define_macro, 0, TI_RAW_OPERANDS | TI_TAKES_LABEL },
  { ".mexit", s_leave, TI_MACRO, 0 },
  { ".endm", s_unmatched, TI_MACRO, 0 },
  { ".loop", s_loop, 0, TI_ALSO_GNU },
  { ".break", s_leave, TI_LOOP, TI_ALSO_GNU | TI_MINOR },
  { ".endloop", s_unmatched, TI_LOOP, TI_ALSO_GNU },
  { NULL, NULL, 0, 0 },
};
