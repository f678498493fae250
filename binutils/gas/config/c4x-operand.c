/* Parsing of TMS320C3x/C4x instructions into mnemonics and operands.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"

/* The steps from one indirect mode to another.  */
#define MODE_DOWNWARD 1
#define MODE_BEFORE 2
#define MODE_AFTER 4
#define MODE_CIRCULAR 2

static bool
accept_text (const char *text)
{
  SKIP_ALL_WHITESPACE ();
  bool found = strncasecmp (input_line_pointer, text, strlen (text)) == 0;
  if (found)
    input_line_pointer += strlen (text);
  return found;
}

static bool
parse_base (struct c4x_operand *operand)
{
  c4x_accept ('%');
  char *name;
  char delimiter = get_symbol_name (&name);
  int regno = c4x_register_number (name);
  symbolS *alias = regno < 0 ? symbol_find (name) : NULL;
  if (alias != NULL && S_GET_SEGMENT (alias) == reg_section)
    regno = S_GET_VALUE (alias);

  bool valid = regno >= REG_AR0 && regno <= REG_AR7;
  if (!valid)
    as_bad (_("an indirect operand needs one of AR0 to AR7, not `%s'"), name);
  restore_line_pointer (delimiter);
  operand->regno = regno;
  return valid;
}

/* Parse what may follow the base: a displacement or an index register, which
   selects another group of modes.  */

static bool
parse_displacement (struct c4x_operand *operand)
{
  expressionS *value = &operand->value;
  *value = (expressionS){ .X_op = O_constant, .X_add_number = 1 };
  if (!c4x_accept ('('))
    return true;

  c4x_accept ('%');
  c4x_expression (value);
  if (value->X_op == O_register)
    {
      if (value->X_add_number != REG_IR0 && value->X_add_number != REG_IR1)
	{
	  as_bad (_("the index register must be IR0 or IR1"));
	  return false;
	}
      operand->mode
	  += value->X_add_number == REG_IR0 ? C4X_MODE_IR0 : C4X_MODE_IR1;
      *value = (expressionS){ .X_op = O_constant };
    }
  return c4x_expect (')');
}

static bool
parse_indirect (struct c4x_operand *operand)
{
  int mode = (accept_text ("++")   ? MODE_BEFORE
	      : accept_text ("--") ? MODE_BEFORE + MODE_DOWNWARD
	      : accept_text ("+")  ? 0
	      : accept_text ("-")  ? MODE_DOWNWARD
				   : -1);
  operand->kind = C4X_OPERAND_INDIRECT;
  if (!parse_base (operand))
    return false;
  if (mode < 0)
    mode = (accept_text ("++")	 ? MODE_AFTER
	    : accept_text ("--") ? MODE_AFTER + MODE_DOWNWARD
				 : -1);
  if (mode < 0)
    {
      operand->mode = C4X_MODE_PLAIN;
      operand->value = (expressionS){ .X_op = O_constant };
      return true;
    }

  operand->mode = mode;
  if (!parse_displacement (operand))
    return false;
  if (mode >= MODE_AFTER && accept_text ("%"))
    operand->mode += MODE_CIRCULAR;
  else if (operand->mode == C4X_MODE_IR0 + MODE_AFTER && accept_text ("b"))
    operand->mode = C4X_MODE_BIT_REVERSED;
  return true;
}

static bool
parse_operand (struct c4x_operand *operand)
{
  if (c4x_accept ('*'))
    return parse_indirect (operand);

  operand->kind = (c4x_accept ('@')   ? C4X_OPERAND_DIRECT
		   : c4x_accept ('#') ? C4X_OPERAND_IMMEDIATE
		   : c4x_accept ('^') ? C4X_OPERAND_HIGH
		   : c4x_accept ('%') ? C4X_OPERAND_REGISTER
				      : C4X_OPERAND_BARE);
  c4x_expression (&operand->value);

  bool is_register = operand->value.X_op == O_register;
  if (is_register && operand->kind == C4X_OPERAND_BARE)
    operand->kind = C4X_OPERAND_REGISTER;
  if (is_register != (operand->kind == C4X_OPERAND_REGISTER))
    {
      as_bad (is_register ? _("a register cannot be used as a value")
			  : _("a register must follow `%%'"));
      return false;
    }
  operand->regno = operand->value.X_add_number;
  return true;
}

static bool
parse_operands (struct c4x_operation *operation)
{
  operation->operand_count = 0;
  if (c4x_end_of_statement_p ())
    return true;

  do
    if (operation->operand_count == C4X_MAX_OPERANDS)
      {
	as_bad (_("too many operands"));
	return false;
      }
    else if (!parse_operand (&operation->operands[operation->operand_count++]))
      return false;
  while (c4x_accept (','));

  if (!c4x_end_of_statement_p ())
    as_bad (_("junk `%s' after the operands"), input_line_pointer);
  return c4x_end_of_statement_p ();
}

/* Parse TEXT into *OPERATION, or report why not.  */

bool
c4x_parse_operation (char *text, struct c4x_operation *operation)
{
  text += strspn (text, " \t");
  size_t length = 0;
  while (is_part_of_name (text[length]))
    length++;
  if (length == 0 || length >= sizeof operation->mnemonic)
    {
      as_bad (_("unknown instruction `%s'"), text);
      return false;
    }
  for (size_t i = 0; i < length; i++)
    operation->mnemonic[i] = TOLOWER (text[i]);
  operation->mnemonic[length] = '\0';

  char *outer = input_line_pointer;
  input_line_pointer = text + length;
  bool parsed = parse_operands (operation);
  input_line_pointer = outer;
  return parsed;
}
