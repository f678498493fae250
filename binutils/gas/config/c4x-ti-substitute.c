/* Substitution symbols in TI's dialect, and the functions of them.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-ti.h"

/* Limits, far above real use, that stop runaway substitution.  */
#define MAX_TEXT_LENGTH 65536
#define MAX_DEPTH 200

struct ti_variable
{
  char *text;
  unsigned int references;
  bool substituted; /* TEXT is an argument, with its symbols replaced.  */
  bool expanding;
};

/* The parameters and .var symbols of the macros being expanded, innermost
   first.  A macro sees those of its callers.  An entry with no name starts
   each macro's own.  */
static struct binding
{
  struct binding *next;
  char *name;
  struct ti_variable *variable;
} * locals;

static htab_t globals;

static struct ti_variable *
find_variable (const char *name, size_t length)
{
  if (length == 0 || (locals == NULL && globals == NULL))
    return NULL;

  char *key = c4x_fold_case (xmemdup0 (name, length));
  const struct binding *local = locals;
  while (local != NULL && (local->name == NULL || strcmp (local->name, key)))
    local = local->next;
  struct ti_variable *variable
      = (local != NULL	   ? local->variable
	 : globals != NULL ? str_hash_find (globals, key)
			   : NULL);
  free (key);
  return variable;
}

static struct ti_variable *
named_variable (const char *name)
{
  return find_variable (name, strlen (name));
}

static struct ti_variable *
new_variable (char *text, bool substituted)
{
  struct ti_variable *variable = XNEW (struct ti_variable);
  *variable = (struct ti_variable){ text, 1, substituted, false };
  return variable;
}

static bool
name_p (const char *text)
{
  return *text != '\0' && text[ti_name_length (text)] == '\0';
}

/* Give the symbol NAME the value TEXT, which it takes over.  */

static void
assign (const char *name, char *text)
{
  struct ti_variable *variable = named_variable (name);
  if (!name_p (name))
    {
      as_bad (_("`%s' is not a valid name for a substitution symbol"), name);
      free (text);
    }
  else if (variable != NULL)
    {
      free (variable->text);
      variable->text = text;
      variable->substituted = false;
    }
  else
    {
      if (globals == NULL)
	globals = str_htab_create ();
      str_hash_insert (globals, c4x_fold_case (notes_strdup (name)),
		       new_variable (text, false), true);
    }
}

/* Scopes.  */

static void
push_binding (char *name, struct ti_variable *variable)
{
  struct binding *binding = XNEW (struct binding);
  *binding = (struct binding){ locals, name, variable };
  locals = binding;
}

void
ti_open_scope (void)
{
  push_binding (NULL, NULL);
}

void
ti_bind (const char *name, struct ti_variable *variable)
{
  push_binding (c4x_fold_case (xstrdup (name)), variable);
}

void
ti_close_scope (void)
{
  for (bool last = false; !last;)
    {
      struct binding *binding = locals;
      locals = binding->next;
      last = binding->name == NULL;
      if (!last && --binding->variable->references == 0)
	{
	  free (binding->variable->text);
	  free (binding->variable);
	}
      free (binding->name);
      free (binding);
    }
}

/* The variable that a macro's parameter becomes for the argument TEXT.  A
   substitution symbol is passed itself, so that the macro can set it.  */

struct ti_variable *
ti_argument (const char *text)
{
  struct ti_variable *variable = named_variable (text);
  char *quoted = ti_unquoted (text);
  if (quoted != NULL)
    return new_variable (quoted, false);
  if (variable == NULL)
    return new_variable (ti_substitute (text), true);
  variable->references++;
  return variable;
}

/* Ordinary substitution.  */

static void
add_text (sb *out, const char *text, size_t length)
{
  if (out->len + length > MAX_TEXT_LENGTH && length != 0)
    as_fatal (_("a statement expands to more than %d characters"),
		 MAX_TEXT_LENGTH);
  sb_add_buffer (out, text, length);
}

static char *
finish_text (sb *out)
{
  char *text = xmemdup0 (out->ptr, out->len);
  sb_kill (out);
  return text;
}

/* The end of the piece of TEXT at P in which nothing is substituted, or P if
   a name starts there.  Numbers, directives and the B of *AR0++(IR0)B look
   like names in part.  */

static const char *
skip_literal (const char *text, const char *p)
{
  bool joined = p > text && is_part_of_name (p[-1]);
  if (ISDIGIT (*p) || (*p == '.' && !joined))
    {
      while (is_part_of_name (*p))
	p++;
      return p;
    }
  if (ti_name_length (p) == 0 || (p > text && p[-1] == ')'))
    return ti_skip_quoted (p);
  return p;
}

bool
ti_mentions_variable_p (const char *text, const char *end)
{
  if (globals == NULL)
    return false;
  for (const char *p = text, *next; p < end; p = next)
    if ((next = skip_literal (text, p)) == p)
      {
	next += ti_name_length (p);
	if (find_variable (p, next - p) != NULL)
	  return true;
      }
  return false;
}

static void expand (sb *, const char *text);

static void
expand_variable (sb *out, struct ti_variable *variable)
{
  if (variable->substituted)
    {
      add_text (out, variable->text, strlen (variable->text));
      return;
    }

  /* $ismember may change the text while it is being read.  */
  char *text = xstrdup (variable->text);
  variable->expanding = true;
  expand (out, text);
  variable->expanding = false;
  free (text);
}

static const char *call_function (sb *, const char *name, size_t length);

static void
expand (sb *out, const char *text)
{
  static int depth;
  static size_t steps;
  if (depth++ == 0)
    steps = 0;
  if (depth > MAX_DEPTH || ++steps > MAX_TEXT_LENGTH)
    as_fatal (_("substitution symbols are nested too deeply"));

  for (const char *p = text, *next; *p != '\0'; p = next)
    {
      if ((next = skip_literal (text, p)) != p)
	{
	  add_text (out, p, next - p);
	  continue;
	}

      size_t length = ti_name_length (p);
      if (*p == '$' && (next = call_function (out, p, length)) != NULL)
	continue;
      next = p + length;
      struct ti_variable *variable = find_variable (p, length);
      if (variable != NULL && !variable->expanding)
	expand_variable (out, variable);
      else
	add_text (out, p, length);
    }
  depth--;
}

/* These return text that is to be freed.  */

char *
ti_substitute (const char *text)
{
  if (locals == NULL && globals == NULL && strchr (text, '$') == NULL)
    return xstrdup (text);
  sb out;
  sb_new (&out);
  expand (&out, text);
  return finish_text (&out);
}

/* What OPERAND stands for where a string is wanted.  */

char *
ti_text_operand (const char *operand)
{
  char *quoted = ti_unquoted (operand);
  if (quoted != NULL)
    return quoted;
  const struct ti_variable *variable = named_variable (operand);
  return xstrdup (variable != NULL ? variable->text : operand);
}

/* Functions.  Each has the text of its operands, as strings.  */

struct call
{
  const char *written[2];
  char *strings[2];
};

static int
length_of (const struct call *call)
{
  return strlen (call->strings[0]);
}

static int
compare (const struct call *call)
{
  int order = strcmp (call->strings[0], call->strings[1]);
  return (order > 0) - (order < 0);
}

static int
position (const struct call *call, char *(*find) (const char *, int) )
{
  const char *character = call->strings[1];
  char wanted = character[character[0] == '\'' && character[1] != '\0'];
  const char *found = wanted != '\0' ? find (call->strings[0], wanted) : NULL;
  return found != NULL ? found - call->strings[0] + 1 : 0;
}

static int
first_position (const struct call *call)
{
  return position (call, strchr);
}

static int
last_position (const struct call *call)
{
  return position (call, strrchr);
}

static int
is_defined (const struct call *call)
{
  const char *name = call->strings[0];
  offsetT value;
  symbolS *symbol = symbol_find_noref (name, true);
  return (
      (symbol != NULL && (S_IS_DEFINED (symbol) || symbol_equated_p (symbol)))
      || c4x_float_symbol_p (name) || c4x_predefined_symbol (name, &value)
      || c4x_register_number (name) >= 0);
}

static int
take_member (const struct call *call)
{
  const char *rest = call->strings[1];
  if (*rest == '\0')
    return false;
  assign (call->written[0], ti_next_argument (&rest));
  if (named_variable (call->written[1]) != NULL)
    assign (call->written[1], xstrdup (rest != NULL ? rest : ""));
  return true;
}

static int
constant_kind (const struct call *call)
{
  static const struct
  {
    const char *digits;
    const char *suffix;
    int kind;
  } kinds[] = { { "01", "b", 1 },
		{ "01234567", "q", 2 },
		{ "0123456789abcdefABCDEF", "h", 3 },
		{ "0123456789", "", 5 } };
  const int hexadecimal = 3, character = 4;

  const char *text = call->strings[0];
  text += *text == '-' || *text == '+';
  if (*text == '\'')
    return *ti_skip_quoted (text) == '\0' ? character : 0;
  if (!ISDIGIT (*text))
    return 0;
  if (strncasecmp (text, "0x", 2) == 0)
    return text[2 + strspn (text + 2, kinds[2].digits)] ? 0 : hexadecimal;
  for (size_t i = 0; i < ARRAY_SIZE (kinds); i++)
    if (strcasecmp (text + strspn (text, kinds[i].digits), kinds[i].suffix)
	== 0)
      return kinds[i].kind;
  return 0;
}

static int
is_name (const struct call *call)
{
  return name_p (call->strings[0]);
}

static int
is_register (const struct call *call)
{
  return c4x_register_number (call->strings[0]) >= 0;
}

static const struct function
{
  const char *name;
  int operand_count;
  int (*evaluate) (const struct call *);
} functions[] = {
  { "$symlen", 1, length_of },	     { "$symcmp", 2, compare },
  { "$firstch", 2, first_position }, { "$lastch", 2, last_position },
  { "$isdefed", 1, is_defined },     { "$ismember", 2, take_member },
  { "$iscons", 1, constant_kind },   { "$isname", 1, is_name },
  { "$isreg", 1, is_register },
};

/* The parenthesis that closes the one at TEXT, or null.  */

static const char *
closing_parenthesis (const char *text)
{
  for (int depth = 0; *text != '\0'; text = ti_skip_quoted (text))
    if (*text == '(')
      depth++;
    else if (*text == ')' && --depth == 0)
      return text;
  return NULL;
}

static int
apply (const struct function *function, const char *operands)
{
  char *first = ti_next_argument (&operands);
  bool has_second = operands != NULL;
  char *second = ti_next_argument (&operands);
  struct call call = { { first, second },
		       { ti_text_operand (first), ti_text_operand (second) } };

  int value = 0;
  if (operands != NULL || 1 + has_second != function->operand_count)
    as_bad (_("wrong number of operands for %s"), function->name);
  else
    value = function->evaluate (&call);
  free (call.strings[0]);
  free (call.strings[1]);
  free (first);
  free (second);
  return value;
}

/* If a call of a function starts at NAME, add its value to OUT and return its
   end.  */

static const char *
call_function (sb *out, const char *name, size_t length)
{
  const struct function *function = functions;
  while (strlen (function->name) != length
	 || strncasecmp (function->name, name, length) != 0)
    if (++function == functions + ARRAY_SIZE (functions))
      return NULL;

  const char *open = ti_skip_blanks (name + length);
  const char *close = *open == '(' ? closing_parenthesis (open) : NULL;
  if (close == NULL)
    {
      as_bad (_("%s needs operands in parentheses"), function->name);
      return NULL;
    }

  char *operands = ti_trimmed (open + 1, close);
  char value[sizeof "-2147483648"];
  add_text (out, value, sprintf (value, "%d", apply (function, operands)));
  free (operands);
  return close + 1;
}

/* Forced substitution.  */

static offsetT
next_subscript (const char **list)
{
  offsetT value;
  char *written = ti_next_argument (list);
  char *text = ti_substitute (written);
  ti_constant (text, &value);
  free (text);
  free (written);
  return value;
}

/* Add the part of TEXT that SUBSCRIPTS select: a start, from 1, and perhaps a
   length.  */

static void
append_part (sb *out, const char *text, const char *subscripts)
{
  offsetT available = strlen (text);
  offsetT start = next_subscript (&subscripts);
  offsetT length = subscripts != NULL ? next_subscript (&subscripts) : 1;
  if (start < 1 || length < 0)
    as_bad (_("the characters of a substitution symbol count from 1"));
  else if (start <= available)
    add_text (out, text + start - 1, MIN (length, available - start + 1));
}

/* If :NAME: or :NAME(SUBSCRIPTS): starts at COLON, add its value to OUT and
   return its end.  */

static const char *
force (sb *out, const char *colon)
{
  const char *name = colon + 1;
  const char *open = name + ti_name_length (name);
  const char *close = *open == '(' ? closing_parenthesis (open) : NULL;
  const char *end = close != NULL ? close + 1 : open;
  const struct ti_variable *variable
      = *end == ':' ? find_variable (name, open - name) : NULL;
  if (variable == NULL)
    return NULL;

  if (close == NULL)
    add_text (out, variable->text, strlen (variable->text));
  else
    {
      char *text = xstrdup (variable->text);
      char *subscripts = ti_trimmed (open + 1, close);
      append_part (out, text, subscripts);
      free (subscripts);
      free (text);
    }
  return end + 1;
}

/* Make each NAME? in TEXT a local label of this macro call.  */

static char *
rename_unique_labels (const char *text)
{
  sb out;
  sb_new (&out);
  for (const char *p = text, *next; *p != '\0'; p = next)
    {
      next = p + ti_name_length (p);
      if (next == p)
	next = ti_skip_quoted (p);
      else if (*next == '?')
	{
	  char *name = xasprintf (".L%.*s$%u", (int) (next++ - p), p,
				  ti_source->serial);
	  add_text (&out, name, strlen (name));
	  free (name);
	  continue;
	}
      add_text (&out, p, next - p);
    }
  return finish_text (&out);
}

/* Replace each :NAME: in TEXT, even within a word or a string, and then each
   NAME?.  */

char *
ti_force_substitutions (const char *text)
{
  if (strpbrk (text, ":?") == NULL)
    return xstrdup (text);

  sb out;
  sb_new (&out);
  for (const char *p = text, *next; *p != '\0'; p = next)
    if (*p != ':' || (next = force (&out, p)) == NULL)
      {
	add_text (&out, p, 1);
	next = p + 1;
      }
  char *renamed = rename_unique_labels (sb_terminate (&out));
  sb_kill (&out);
  return renamed;
}

/* Directives.  */

static char *
evaluate_to_text (const char *written)
{
  expressionS value;
  double real;
  char *text = ti_substitute (written);
  bool valid = ti_evaluate (text, &value);
  free (text);

  if (valid && value.X_op == O_constant)
    return xasprintf ("%" PRId64, (int64_t) value.X_add_number);
  if (valid && c4x_float_value (&value, &real))
    return xasprintf ("%#.17g", real);
  if (valid)
    as_bad (_("`%s' must be a constant that is already known"), written);
  return xstrdup ("");
}

/* .asg TEXT, NAME and .eval EXPRESSION, NAME  */

static void
s_assign (const struct ti_statement *statement, int evaluate)
{
  const char *rest = statement->operands;
  char *written = ti_next_argument (&rest);
  if (rest == NULL)
    as_bad (_("%s needs a comma and a name"), statement->operation);
  else
    {
      char *name = ti_trimmed (rest, rest + strlen (rest));
      char *text
	  = evaluate ? evaluate_to_text (written) : ti_unquoted (written);
      assign (name, text != NULL ? text : ti_substitute (written));
      free (name);
    }
  free (written);
}

static void
s_local_variables (const struct ti_statement *statement,
		   int unused ATTRIBUTE_UNUSED)
{
  if (locals == NULL)
    {
      as_bad (_(".var outside a macro"));
      return;
    }
  for (const char *rest = statement->operands; rest != NULL;)
    {
      char *name = ti_next_argument (&rest);
      ti_bind (name, new_variable (xstrdup (""), false));
      assign (name, xstrdup (""));
      free (name);
    }
}

#define FLAGS (TI_RAW_OPERANDS | TI_ALSO_GNU | TI_MINOR)

const struct ti_directive ti_substitution_directives[] = {
  { ".asg", s_assign, false, FLAGS },
  { ".eval", s_assign, true, FLAGS },
  { ".var", s_local_variables, 0, FLAGS },
  { NULL, NULL, 0, 0 },
};
