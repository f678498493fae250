/* Expressions in the TMS320C3x/C4x assembler.  These hooks give GAS's parser
   register names, TI's constants and floating-point arithmetic.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"
#include <math.h>

/* expr parses a lone operand when given a rank above every operator's.  */
#define OPERAND_RANK 9

#define MAX_NESTING 500

bool c4x_float_register_names;

/* Floats may only arise for a caller that is ready for O_float.  */
static bool floats_allowed;

/* Constant float expressions by name.  The symbols themselves stay undefined,
   so that none can be taken for an integer.  */
static htab_t float_symbols;

void
c4x_begin_expressions (void)
{
  float_symbols = str_htab_create ();
}

/* TI puts every additive, bitwise and logical operator on one level.  */

void
c4x_rank_operators (void)
{
  enum
  {
    RANK_OR = 2,
    RANK_AND = 3,
    RANK_SUM = 5,
    RANK_BITWISE = 7
  };
  operator_rankT bitwise = c4x_ti_dialect ? RANK_SUM : RANK_BITWISE;
  expr_set_rank (O_bit_and, bitwise);
  expr_set_rank (O_bit_inclusive_or, bitwise);
  expr_set_rank (O_bit_exclusive_or, bitwise);
  expr_set_rank (O_logical_and, c4x_ti_dialect ? RANK_SUM : RANK_AND);
  expr_set_rank (O_logical_or, c4x_ti_dialect ? RANK_SUM : RANK_OR);
}

static int
find_register (const tic4x_register_t *table, const char *name)
{
  for (; *table->name != '\0'; table++)
    if (*table->name == TOLOWER (*name) && strcasecmp (table->name, name) == 0)
      return table->regno;
  return -1;
}

/* The number of the register called NAME, or -1.  */

int
c4x_register_number (const char *name)
{
  if (TOLOWER (*name) == 'f' && c4x_ti_dialect && !c4x_float_register_names)
    return -1;
  int regno = find_register (tic3x_registers, name);
  if (regno < 0 && c4x_family_p ())
    regno = find_register (tic4x_registers, name);
  return regno;
}

static void
set_integer (expressionS *result, offsetT value)
{
  *result = (expressionS){ .X_op = O_constant,
			   .X_add_number = value,
			   .X_unsigned = value >= 0,
			   .X_extrabit = value < 0 };
}

static void
set_float (expressionS *result, double value)
{
  set_integer (result, 0);
  if (!floats_allowed)
    as_bad (_("a floating-point value is not allowed here"));
  else if (!isfinite (value))
    as_bad (_("floating-point value out of range"));
  else
    {
      result->X_op = O_float;
      memcpy (&result->X_add_number, &value, sizeof value);
    }
}

static bool
number_p (const expressionS *e)
{
  return e->X_op == O_constant || e->X_op == O_float;
}

static double
float_of (const expressionS *number)
{
  double value = number->X_add_number;
  if (number->X_op == O_float)
    memcpy (&value, &number->X_add_number, sizeof value);
  return value;
}

/* Read an expression whose value may be a float.  */

void
c4x_expression (expressionS *result)
{
  bool outer = floats_allowed;
  floats_allowed = true;
  expression (result);
  floats_allowed = outer;
  if (result->X_op == O_absent)
    {
      as_bad (_("missing operand"));
      set_integer (result, 0);
    }
}

/* Read the constant number of words or times that WHAT describes.  */

bool
c4x_count (offsetT *count, const char *what)
{
  expressionS e;
  expression_and_evaluate (&e);
  *count = e.X_add_number;
  if (e.X_op == O_register && c4x_ti_dialect)
    {
      as_warn (_("the %s is a register, whose number is used"), what);
      return true;
    }
  if (e.X_op != O_constant)
    as_bad (_("the %s must be a constant that is already known"), what);
  else if (*count < 0 || *count > UINT32_MAX / OCTETS_PER_BYTE)
    as_bad (_("%s %" PRId64 " is out of range"), what, (int64_t) *count);
  else
    return true;
  *count = 0;
  return false;
}

/* Symbols.  */

const expressionS *
c4x_float_symbol (const char *name)
{
  if (htab_elements (float_symbols) == 0)
    return NULL;
  char *key = c4x_fold_case (xstrdup (name));
  const expressionS *number = str_hash_find (float_symbols, key);
  free (key);
  return number;
}

bool
c4x_float_symbol_p (const char *name)
{
  return c4x_float_symbol (name) != NULL;
}

void
c4x_define_float_symbol (const char *name, const expressionS *value)
{
  str_hash_insert (float_symbols, c4x_fold_case (notes_strdup (name)),
		   notes_memdup (value, sizeof *value, sizeof *value), true);
}

bool
c4x_parse_name (const char *name, expressionS *result)
{
  offsetT value = c4x_register_number (name);
  if (value >= 0)
    {
      set_integer (result, value);
      result->X_op = O_register;
      return true;
    }
  if (c4x_predefined_symbol (name, &value))
    {
      set_integer (result, value);
      return true;
    }
  c4x_note_reference (name);
  symbolS *external = c4x_linker_symbol (name);
  const expressionS *number = c4x_float_symbol (name);
  if (external != NULL)
    *result = (expressionS){ .X_op = O_symbol, .X_add_symbol = external };
  else if (number != NULL)
    set_float (result, float_of (number));
  return external != NULL || number != NULL;
}

/* Constants.  */

/* Convert the digits from TEXT up to END, if all are valid in RADIX.  */

static bool
convert_digits (const char *text, const char *end, int radix,
		expressionS *result)
{
  for (const char *p = text; p < end; p++)
    if (!hex_p (*p) || hex_value (*p) >= (unsigned int) radix)
      return false;
  if (text == end)
    return false;

  errno = 0;
  set_integer (result, strtoull (text, NULL, radix));
  result->X_unsigned = true;
  result->X_extrabit = false;
  if (errno == ERANGE && radix == 10 && floats_allowed)
    set_float (result, c4x_read_float (text, NULL));
  else if (errno == ERANGE)
    as_bad (_("constant %.*s is too large"), (int) (end - text), text);
  return true;
}

/* Convert the integer from TEXT up to END.  A leading zero means nothing, as
   for TI, whose hexadecimal constants often need one.  */

static bool
convert_integer (const char *text, const char *end, expressionS *result)
{
  char suffix = TOLOWER (end[-1]);
  char prefix = text[0] == '0' ? TOLOWER (text[1]) : '\0';
  return (convert_digits (text, end, 10, result)
	  || (prefix == 'x' && convert_digits (text + 2, end, 16, result))
	  || (suffix == 'h' && convert_digits (text, end - 1, 16, result))
	  || (suffix == 'b' && convert_digits (text, end - 1, 2, result))
	  || (prefix == 'b' && convert_digits (text + 2, end, 2, result))
	  || ((suffix == 'q' || suffix == 'o')
	      && convert_digits (text, end - 1, 8, result)));
}

/* Whether TEXT up to END refers to one of GNU's numbered labels.  Until label
   1 is defined, 1b is a binary constant.  */

static bool
numbered_label_p (const char *text, const char *end)
{
  if (c4x_ti_dialect || text + strspn (text, "0123456789") != end - 1)
    return false;
  if (end[-1] != 'b')
    return end[-1] == 'f';
  const char *label = fb_label_name (atoi (text), 0);
  return text[strspn (text, "01")] != 'b' || symbol_find (label) != NULL;
}

static void
parse_number (expressionS *result, bool *left_to_gas)
{
  char *text = input_line_pointer;
  char *end = text;
  while (ISALNUM (*end))
    end++;

  if (*end != '.' && convert_integer (text, end, result)
      && !numbered_label_p (text, end))
    {
      input_line_pointer = end;
      return;
    }
  if (numbered_label_p (text, end))
    {
      *left_to_gas = true;
      return;
    }

  /* GNU sources may mark a float with 0f, or with 0e if it has a point.  */
  bool marked = (strncasecmp (text, "0f", 2) == 0
		 || (strncasecmp (text, "0e", 2) == 0
		     && text[2 + strspn (text + 2, "+-0123456789")] == '.'));
  double value = c4x_read_float (text + 2 * marked, &input_line_pointer);
  if (is_part_of_name (*input_line_pointer))
    {
      while (is_part_of_name (*input_line_pointer))
	input_line_pointer++;
      as_bad (_("bad constant `%.*s'"), (int) (input_line_pointer - text),
		 text);
      set_integer (result, 0);
    }
  else
    set_float (result, value);
}

static void
parse_unary (expressionS *result, enum expr_mode mode)
{
  char sign = *input_line_pointer++;
  expr (OPERAND_RANK, result, mode);
  if (result->X_op == O_absent || result->X_op == O_register
      || (result->X_op == O_float && sign != '-' && sign != '+'))
    {
      as_bad (_("bad operand for `%c'"), sign);
      set_integer (result, 0);
    }
  else if (sign == '+')
    return;
  else if (result->X_op == O_float)
    set_float (result, -float_of (result));
  else if (result->X_op == O_constant)
    {
      valueT value = result->X_add_number;
      set_integer (result, sign == '-'	 ? -value
			   : sign == '~' ? ~value
					 : !value);
    }
  else
    *result = (expressionS){ .X_op = (sign == '-'   ? O_uminus
				      : sign == '~' ? O_bit_not
						    : O_logical_not),
			     .X_add_symbol = make_expr_symbol (result) };
}

static void
parse_parenthesized (expressionS *result, enum expr_mode mode)
{
  input_line_pointer++;
  expr (0, result, mode);
  c4x_expect (')');
}

/* TI's character constants have up to four characters, the first lowest.  */

static void
parse_characters (expressionS *result)
{
  int length;
  char *text = c4x_read_string (&length);
  char word[OCTETS_PER_BYTE] = "";
  if (length > OCTETS_PER_BYTE)
    as_bad (_("a character constant has at most four characters"));
  memcpy (word, text, MIN (length, OCTETS_PER_BYTE));
  set_integer (result, bfd_getl32 (word));
  free (text);
}

/* Parse one of TI's functions that turn a float into an integer, or the
   location in a section whose addresses are absolute.  */

static bool
parse_dollar (expressionS *result)
{
  static const struct
  {
    const char *name;
    double (*convert) (double);
  } functions[] = { { "$trunc(", trunc },
		    { "$round(", round },
		    { "$floor(", floor },
		    { "$ceil(", ceil } };

  offsetT location;
  if (!is_part_of_name (input_line_pointer[1])
      && c4x_absolute_location (&location))
    {
      input_line_pointer++;
      set_integer (result, location);
      return true;
    }

  for (size_t i = 0; i < ARRAY_SIZE (functions); i++)
    if (strncasecmp (input_line_pointer, functions[i].name,
		     strlen (functions[i].name))
	== 0)
      {
	double value;
	input_line_pointer += strlen (functions[i].name);
	c4x_expression (result);
	c4x_expect (')');
	bool valid
	    = c4x_float_value (result, &value) && fabs (value) <= UINT32_MAX;
	if (!valid)
	  as_bad (_("%s) needs a known constant that fits in a word"),
		     functions[i].name);
	set_integer (result, valid ? functions[i].convert (value) : 0);
	return true;
      }
  return false;
}

/* Parse the operand at input_line_pointer, unless GAS should.  */

bool
c4x_parse_primary (expressionS *result, enum expr_mode mode)
{
  static int nesting;
  char first = *input_line_pointer;
  bool left_to_gas = false;

  if (++nesting > MAX_NESTING)
    as_fatal (_("expression is nested more than %d deep"), MAX_NESTING);
  if (ISDIGIT (first) || (first == '.' && ISDIGIT (input_line_pointer[1])))
    parse_number (result, &left_to_gas);
  else if (first == '-' || first == '+' || first == '~' || first == '!')
    parse_unary (result, mode);
  else if (first == '(')
    parse_parenthesized (result, mode);
  else if (first == '\'' && c4x_ti_dialect)
    parse_characters (result);
  else
    left_to_gas = first != '$' || !parse_dollar (result);
  nesting--;
  return !left_to_gas;
}

/* Arithmetic.  */

static void
fold_floats (expressionS *result, double left, operatorT op, double right)
{
  offsetT truth = c4x_ti_dialect ? 1 : -1;
  switch (op)
    {
    case O_add:
      set_float (result, left + right);
      break;
    case O_subtract:
      set_float (result, left - right);
      break;
    case O_multiply:
      set_float (result, left * right);
      break;
    case O_divide:
      set_float (result, left / right);
      break;
    case O_eq:
    case O_ne:
      set_integer (result, truth * ((left == right) == (op == O_eq)));
      break;
    case O_lt:
    case O_ge:
      set_integer (result, truth * ((left < right) == (op == O_lt)));
      break;
    case O_gt:
    case O_le:
      set_integer (result, truth * ((left > right) == (op == O_gt)));
      break;
    default:
      as_bad (_("this operator cannot take a floating-point value"));
      set_integer (result, 0);
    }
}

static bool
comparison_p (operatorT op)
{
  return op >= O_eq && op <= O_gt;
}

/* TI's integers have 32 bits, and its comparisons give 1 for true.  */

static bool
fold_ti_integers (expressionS *left, operatorT op, const expressionS *right)
{
  offsetT a = left->X_add_number, b = right->X_add_number;
  if (op == O_eq || op == O_ne)
    fold_floats (left, (uint32_t) a, op, (uint32_t) b);
  else if (comparison_p (op))
    fold_floats (left, a, op, b);
  else if (op == O_right_shift && b >= 0)
    set_integer (left, a < 0 ? ~(~a >> MIN (b, 32)) : a >> MIN (b, 32));
  else if (op == O_multiply || (op == O_left_shift && b >= 0))
    {
      uint32_t word
	  = op == O_multiply ? (valueT) a * b : (valueT) a << MIN (b, 32);
      set_integer (left, (a < 0) != (b < 0) ? (offsetT) (int32_t) word : word);
    }
  else
    return false;
  return true;
}

/* Replace LEFT by LEFT OP RIGHT, unless GAS should.  */

bool
c4x_fold (expressionS *left, operatorT op, expressionS *right)
{
  bool has_float = left->X_op == O_float || right->X_op == O_float;
  if (left->X_op == O_register || right->X_op == O_register)
    {
      as_bad (_("a register cannot be used in an expression"));
      set_integer (left, 0);
    }
  else if ((op == O_divide || op == O_modulus) && number_p (right)
	   && float_of (right) == 0)
    {
      as_bad (_("division by zero"));
      set_integer (left, 0);
    }
  else if (c4x_ti_dialect && !has_float && number_p (left) && number_p (right))
    return fold_ti_integers (left, op, right);
  else if (c4x_ti_dialect && !has_float && comparison_p (op))
    {
      /* GAS will make true -1, when it knows the operands.  */
      expressionS truth = { .X_op = op,
			    .X_add_symbol = make_expr_symbol (left),
			    .X_op_symbol = make_expr_symbol (right) };
      *left = (expressionS){ .X_op = O_uminus,
			     .X_add_symbol = make_expr_symbol (&truth) };
    }
  else if (!has_float)
    return false;
  else if (number_p (left) && number_p (right))
    fold_floats (left, float_of (left), op, float_of (right));
  else
    *left = (expressionS){ .X_op = op,
			   .X_add_symbol = make_expr_symbol (left),
			   .X_op_symbol = make_expr_symbol (right) };
  return true;
}

static bool evaluate (expressionS *, int depth);

static bool
evaluate_symbol (symbolS *symbol, expressionS *result, int depth)
{
  const expressionS *number = c4x_float_symbol (S_GET_NAME (symbol));
  *result = number != NULL ? *number : *symbol_get_value_expression (symbol);
  if (number == NULL && result->X_op == O_constant
      && S_GET_SEGMENT (symbol) != absolute_section)
    return false;
  return evaluate (result, depth + 1);
}

/* Reduce E to a number, now that more symbols may be known.  */

static bool
evaluate (expressionS *e, int depth)
{
  if (number_p (e))
    return true;

  expressionS left, right, addend;
  set_integer (&addend, e->X_add_number);
  if (depth > MAX_NESTING || e->X_add_symbol == NULL
      || !evaluate_symbol (e->X_add_symbol, &left, depth))
    return false;

  if (e->X_op == O_uminus && left.X_op == O_float)
    set_float (&left, -float_of (&left));
  else if (e->X_op != O_symbol)
    {
      bool binary = e->X_op_symbol != NULL;
      if (binary && !evaluate_symbol (e->X_op_symbol, &right, depth))
	return false;
      if (!binary || !c4x_fold (&left, e->X_op, &right))
	return resolve_expression (e) && e->X_op == O_constant;
    }

  if (!c4x_fold (&left, O_add, &addend))
    left.X_add_number += addend.X_add_number;
  *e = left;
  return true;
}

/* Get the value of E as a float, if it is known by now.  */

bool
c4x_float_value (const expressionS *e, double *value)
{
  expressionS number = *e;
  bool outer = floats_allowed;
  floats_allowed = true;
  bool known = evaluate (&number, 0);
  floats_allowed = outer;
  *value = known ? float_of (&number) : 0;
  return known;
}
