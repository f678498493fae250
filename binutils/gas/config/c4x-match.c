/* Choosing the form of a TMS320C3x/C4x instruction that fits its operands.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"

/* One entry of the opcode table, with any condition filled in.  */
struct form
{
  struct form *next; /* The next with the same mnemonic.  */
  uint32_t opcode;
  const char *fields;
  unsigned int level;
};

/* Lists of forms by mnemonic.  That of a pair is FIRST_SECOND.  */
static htab_t mnemonics;

static void
add_form (const char *name, uint32_t opcode, const char *fields,
	  unsigned int level)
{
  struct form *form = notes_alloc (sizeof *form);
  *form = (struct form){ NULL, opcode, fields, level };

  struct form *last = str_hash_find (mnemonics, name);
  if (last == NULL)
    str_hash_insert (mnemonics, name, form, false);
  else
    {
      while (last->next != NULL)
	last = last->next;
      last->next = form;
    }
}

static void
add_conditional_forms (const tic4x_inst_t *entry, const char *letter)
{
  for (const tic4x_cond_t *c = tic4x_conds; *c->name != '\0'; c++)
    {
      char name[TIC4X_NAME_MAX];
      snprintf (name, sizeof name, "%.*s%s%s", (int) (letter - entry->name),
		entry->name, c->name, letter + 1);
      add_form (notes_strdup (name),
		entry->opcode | c->cond << C4X_CONDITION_SHIFT (*letter),
		entry->args, entry->oplevel);
    }
}

void
c4x_begin_mnemonics (void)
{
  mnemonics = str_htab_create ();
  for (const tic4x_inst_t *entry = tic4x_insts; *entry->name != '\0'; entry++)
    {
      const char *letter = strpbrk (entry->name, C4X_CONDITION_LETTERS);
      if (letter != NULL)
	add_conditional_forms (entry, letter);
      else
	add_form (entry->name, entry->opcode, entry->args, entry->oplevel);
    }
  add_form ("ldp", C4X_INSN_LDIU_DP, "#,R", OP_C3X);
}

/* Whether NAME, in any case, is an instruction of this processor.  */

bool
c4x_mnemonic_p (const char *name)
{
  char lower[TIC4X_NAME_MAX] = "";
  if (strlen (name) >= sizeof lower)
    return false;
  for (size_t i = 0; name[i] != '\0'; i++)
    lower[i] = TOLOWER (name[i]);

  const struct form *form = str_hash_find (mnemonics, lower);
  return form != NULL && (form->level & c4x_opcode_level ()) != 0;
}

/* An attempt to fit the operands to one form.  */
struct attempt
{
  struct c4x_encoding encoding;
  const char *mnemonic;
  bool free_parallel_operands;

  /* What is wrong with an operand that is of the right kind, if anything.  */
  char complaint[160];
};

static bool ATTRIBUTE_PRINTF_2
complain (struct attempt *attempt, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  if (*attempt->complaint == '\0')
    vsnprintf (attempt->complaint, sizeof attempt->complaint, format,
	       arguments);
  va_end (arguments);
  return true;
}

static struct c4x_insertion *
add_insertion (struct attempt *attempt, const expressionS *value)
{
  struct c4x_encoding *encoding = &attempt->encoding;
  struct c4x_insertion *insertion
      = &encoding->insertions[encoding->insertion_count++];
  *insertion = (struct c4x_insertion){ .value = value };
  return insertion;
}

static bool
use_slot (struct attempt *attempt, enum c4x_slot slot,
	  const struct c4x_operand *operand)
{
  const expressionS *value = &operand->value;
  bool target = slot >= C4X_SLOT_ADDRESS_24;
  if (value->X_op == O_constant && !target
      && !c4x_fits_p (slot, value->X_add_number)
      && !(c4x_ti_dialect && c4x_tolerable_p (slot, value->X_add_number)))
    return complain (attempt, "%s",
		     c4x_range_complaint (slot, value->X_add_number));

  /* To earlier GNU assemblers a bare address meant a direct operand, and to
     TI's it is an immediate.  */
  struct c4x_insertion *insertion = add_insertion (attempt, value);
  insertion->slot = slot;
  insertion->constant_only
      = (operand->kind == C4X_OPERAND_BARE && !c4x_ti_dialect
	 && (slot == C4X_SLOT_SIGNED_16 || slot == C4X_SLOT_UNSIGNED_16));
  return true;
}

static const char *
register_class_name (const struct c4x_field *field)
{
  if (field->kind == C4X_FIELD_FLOAT_REGISTER)
    return c4x_family_p () ? _("one of R0 to R11") : _("one of R0 to R7");
  switch (field->last_register)
    {
    case REG_R1:
      return _("R0 or R1");
    case REG_R3:
      return _("R2 or R3");
    case REG_R7:
      return _("one of R0 to R7");
    case REG_AR7:
      return _("one of AR0 to AR7");
    case REG_SP:
      return _("one of AR0 to AR7, DP, IR0, IR1, BK and SP");
    case REG_TVTP:
      return _("IVTP or TVTP");
    default:
      return _("a primary register");
    }
}

static bool
match_register (struct attempt *attempt, const struct c4x_field *field,
		const struct c4x_operand *operand)
{
  if (operand->kind != C4X_OPERAND_REGISTER)
    return false;
  if (!c4x_register_fits_p (field, operand->regno))
    return complain (attempt, _("a register here must be %s"),
				 register_class_name (field));

  uint32_t bits = operand->regno;
  if (field->kind == C4X_FIELD_BIASED_REGISTER)
    bits -= field->first_register;
  else if (field->kind == C4X_FIELD_PARALLEL_OPERAND)
    bits |= C4X_PARALLEL_REGISTER;
  attempt->encoding.word |= bits << field->shift;
  return true;
}

static bool
match_indirect (struct attempt *attempt, const struct c4x_field *field,
		const struct c4x_operand *operand)
{
  if (operand->kind != C4X_OPERAND_INDIRECT)
    return false;
  uint32_t base = operand->regno - REG_AR0;
  uint32_t mode = operand->mode;
  uint32_t *word = &attempt->encoding.word;

  if (field->kind == C4X_FIELD_INDIRECT)
    {
      *word |= mode << 11 | base << 8;
      return use_slot (attempt, C4X_SLOT_DISPLACEMENT, operand);
    }

  if (field->kind == C4X_FIELD_OFFSET_INDIRECT)
    {
      *word |= base << field->shift;
      return ((mode == 0 || mode == C4X_MODE_PLAIN)
	      && use_slot (attempt,
			   field->shift == 0 ? C4X_SLOT_FIRST_OFFSET
					     : C4X_SLOT_SECOND_OFFSET,
			   operand));
    }

  const expressionS *step = &operand->value;
  if (step->X_op != O_constant || (valueT) step->X_add_number > 1)
    return complain (attempt,
		     _("a displacement here must be 0, 1, IR0 or IR1"));
  if (mode < C4X_MODE_IR0 && step->X_add_number == 0)
    mode = C4X_MODE_PLAIN;
  *word |= (mode << 3 | base) << field->shift;
  return true;
}

/* The operand of LDP is always an address.  LDPK and LDHI also take the half
   word itself.  */

static bool
match_page (struct attempt *attempt, const struct c4x_operand *operand)
{
  bool address = (operand->kind == C4X_OPERAND_DIRECT
		  || operand->kind == C4X_OPERAND_HIGH
		  || strcmp (attempt->mnemonic, "ldp") == 0);
  return use_slot (attempt, address ? C4X_SLOT_HIGH : C4X_SLOT_HIGH_OR_VALUE,
		   operand);
}

static bool
match_integer (struct attempt *attempt, const struct c4x_field *field,
	       const struct c4x_operand *operand)
{
  if (field->bits != 16)
    return (
	operand->kind != C4X_OPERAND_HIGH
	&& use_slot (attempt,
		     field->bits == 8 ? C4X_SLOT_SIGNED_8 : C4X_SLOT_SIGNED_5,
		     operand));
  if (operand->kind == C4X_OPERAND_HIGH)
    return use_slot (attempt, C4X_SLOT_HIGH, operand);
  if (field->kind == C4X_FIELD_SIGNED)
    return use_slot (attempt, C4X_SLOT_SIGNED_16, operand);
  if (strcmp (attempt->mnemonic, "ldhi") == 0)
    return match_page (attempt, operand);

  /* OR #ADDRESS completes what LDHI ^ADDRESS began.  */
  bool low_half = (operand->kind == C4X_OPERAND_IMMEDIATE
		   && strcmp (attempt->mnemonic, "or") == 0);
  return use_slot (attempt, low_half ? C4X_SLOT_LOW : C4X_SLOT_UNSIGNED_16,
		   operand);
}

static bool
match_value (struct attempt *attempt, const struct c4x_field *field,
	     const struct c4x_operand *operand)
{
  bool direct = operand->kind == C4X_OPERAND_DIRECT;
  bool high = operand->kind == C4X_OPERAND_HIGH;
  switch (field->kind)
    {
    case C4X_FIELD_DIRECT:
      return direct && use_slot (attempt, C4X_SLOT_LOW, operand);
    case C4X_FIELD_PAGE:
      return match_page (attempt, operand);
    case C4X_FIELD_FLOAT:
      if (!direct && !high)
	add_insertion (attempt, &operand->value)->is_float = true;
      return !direct && !high;
    case C4X_FIELD_TRAP:
      attempt->encoding.word |= c4x_family_p () ? 0 : C3X_TRAP_BASE;
      return (
	  !direct && !high
	  && use_slot (attempt,
		       c4x_family_p () ? C4X_SLOT_C4X_TRAP : C4X_SLOT_C3X_TRAP,
		       operand));
    case C4X_FIELD_LONG_TARGET:
      return !high
	     && use_slot (attempt,
			  c4x_family_p () ? C4X_SLOT_RELATIVE_24
					  : C4X_SLOT_ADDRESS_24,
			  operand);
    case C4X_FIELD_SHORT_TARGET:
      return !high && use_slot (attempt, C4X_SLOT_RELATIVE_16, operand);
    default:
      return !direct && match_integer (attempt, field, operand);
    }
}

/* Whether OPERAND is of the kind that FIELD takes.  */

static bool
match_operand (struct attempt *attempt, const struct c4x_field *field,
	       const struct c4x_operand *operand)
{
  switch (field->kind)
    {
    case C4X_FIELD_REGISTER:
    case C4X_FIELD_FLOAT_REGISTER:
    case C4X_FIELD_BIASED_REGISTER:
      return match_register (attempt, field, operand);
    case C4X_FIELD_PARALLEL_OPERAND:
      if (attempt->free_parallel_operands
	  && match_register (attempt, field, operand))
	return true;
      /* Fall through.  */
    case C4X_FIELD_INDIRECT:
    case C4X_FIELD_SHORT_INDIRECT:
    case C4X_FIELD_OFFSET_INDIRECT:
      return match_indirect (attempt, field, operand);
    default:
      return (operand->kind != C4X_OPERAND_REGISTER
	      && operand->kind != C4X_OPERAND_INDIRECT
	      && match_value (attempt, field, operand));
    }
}

/* Match OPERATION to the FIELDS of one half of a form.  An operand after a
   semicolon may be left out, and is then the same as the one before.  */

static bool
match_operation (struct attempt *attempt, const char *fields,
		 const struct c4x_operation *operation)
{
  int last = operation->operand_count - 1;
  if (*fields == '\0' || last < 0)
    return *fields == '\0' && last < 0;

  int next = 0;
  for (; *fields != '\0' && *fields != '|'; fields++)
    if (*fields == ',' || *fields == ';')
      {
	if (next == last && *fields == ',')
	  return false;
	next += next < last;
      }
    else if (!match_operand (attempt, &c4x_fields[(int) *fields],
			     &operation->operands[next]))
      return false;
  return next == last;
}

static bool
match_form (struct attempt *attempt, const struct form *form,
	    const struct c4x_operation *first,
	    const struct c4x_operation *second)
{
  const char *fields = form->fields;
  const char *bar = strchr (fields, '|');
  attempt->encoding = (struct c4x_encoding){ .word = form->opcode };
  *attempt->complaint = '\0';
  if (bar == NULL)
    return second == NULL && match_operation (attempt, fields, first);
  return (second != NULL && match_operation (attempt, fields, first)
	  && match_operation (attempt, bar + 1, second));
}

/* LDP loads DP unless it names another register.  TI's assembler makes it LDI
   or LDPK.  LDPK acts before the instruction ahead of it has read DP, so ours
   is LDIU.  */

static void
finish_ldp (struct attempt *attempt, const struct c4x_operation *operation)
{
  uint32_t regno
      = operation->operand_count == 2 ? operation->operands[1].regno : REG_DP;
  uint32_t to_dp = (!c4x_ti_dialect			 ? C4X_INSN_LDIU_DP
		    : c4x_family_p () && regno == REG_DP ? C4X_INSN_LDPK
							 : C4X_INSN_LDI_DP);
  attempt->encoding.word = to_dp ^ (REG_DP ^ regno) << c4x_fields['R'].shift;
}

/* Find a form that fits.  Failing that, leave in *COMPLAINT what was wrong
   with the nearest.  */

static bool
search (struct attempt *attempt, const struct form *form,
	const struct c4x_operation *first, const struct c4x_operation *second,
	char **complaint)
{
  for (; form != NULL; form = form->next)
    if ((form->level & c4x_opcode_level ()) != 0
	&& match_form (attempt, form, first, second))
      {
	if (strcmp (first->mnemonic, "ldp") == 0)
	  finish_ldp (attempt, first);
	if (*attempt->complaint == '\0')
	  return true;

	/* The C4x's form with an offset comes later, and says more.  */
	if (*complaint == NULL || strpbrk (form->fields, "CO") != NULL)
	  {
	    free (*complaint);
	    *complaint = xstrdup (attempt->complaint);
	  }
      }
  return false;
}

static bool
available_p (const struct form *form)
{
  while (form != NULL && (form->level & c4x_opcode_level ()) == 0)
    form = form->next;
  return form != NULL;
}

/* Encode FIRST, in parallel with SECOND unless that is null.  Return null, or
   a message to be freed.  */

char *
c4x_encode (const struct c4x_operation *first,
	    const struct c4x_operation *second, struct c4x_encoding *encoding)
{
  const char *joint = second != NULL ? " || " : "";
  const char *partner = second != NULL ? second->mnemonic : "";
  char pair[2 * TIC4X_NAME_MAX];
  if (second != NULL)
    snprintf (pair, sizeof pair, "%s_%s", first->mnemonic, partner);

  const struct form *forms
      = str_hash_find (mnemonics, second != NULL ? pair : first->mnemonic);
  if (!available_p (forms))
    return xasprintf (forms != NULL ? _("this processor has no `%s%s%s'")
				    : second != NULL
		      ? _("there is no pair `%s%s%s'")
		      : _("unknown instruction `%s%s%s'"), first->mnemonic,
			   joint, partner);

  /* Prefer an encoding that all silicon has.  */
  struct attempt attempt = { .mnemonic = first->mnemonic };
  char *complaint = NULL;
  bool found = search (&attempt, forms, first, second, &complaint);
  if (!found && second != NULL)
    {
      char *ignored = NULL;
      attempt.free_parallel_operands = true;
      found = search (&attempt, forms, first, second, &ignored);
      free (ignored);
      if (found && (c4x_opcode_level () & OP_ENH) == 0)
	{
	  found = false;
	  free (complaint);
	  complaint = xstrdup (_("they need later silicon (-menhanced)"));
	}
    }

  char *message = NULL;
  if (found)
    *encoding = attempt.encoding;
  else
    message = xasprintf (_("invalid operands for `%s%s%s'%s%s"),
			    first->mnemonic, joint, partner,
			    complaint ? ": " : "", complaint ? complaint : "");
  free (complaint);
  return message;
}
