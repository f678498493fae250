/* Disassembler for the TMS320C3x/C4x.  It prints an instruction only if the
   text assembles to the same operation, and any other word as data.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "libiberty.h"
#include "disassemble.h"
#include "opcode/c4x.h"

#define OCTETS_PER_WORD 4

/* How far back to look for the load of DP that a direct address relies on.  */
#define PAGE_SEARCH_WORDS 8

struct decoder
{
  disassemble_info *info;
  bfd_vma pc;
  uint32_t insn;
  bool c4x;
  bool printing; /* False while a form is only being tried.  */
};

#define PRINT(D, ...)                                                         \
  ((D)->printing ? (D)->info->fprintf_func ((D)->info->stream, __VA_ARGS__)   \
		 : 0)

static int32_t
sign_extend (uint32_t value, int bits)
{
  uint32_t sign = 1u << (bits - 1);
  return (int32_t) ((value ^ sign) - sign);
}

static int
read_word (disassemble_info *info, bfd_vma address, uint32_t *word)
{
  bfd_byte octets[OCTETS_PER_WORD];
  int status = info->read_memory_func (address, octets, sizeof octets, info);
  if (status == 0)
    *word = bfd_getl32 (octets);
  return status;
}

static void
print_address (const struct decoder *d, uint32_t address)
{
  if (d->printing)
    d->info->print_address_func (address, d->info);
}

/* The likely value of DP: what was last loaded nearby, or else the page of
   .bss, as in the small model.  */

static uint32_t
likely_page (const struct decoder *d)
{
  uint32_t word = 0;
  for (bfd_vma back = 1; back <= PAGE_SEARCH_WORDS && back <= d->pc
			 && read_word (d->info, d->pc - back, &word) == 0;
       back++)
    if (c4x_loads_page_p (word))
      return word & 0xffff;

  const asection *code = d->info->section;
  const asection *bss = NULL;
  if (code != NULL && code->owner != NULL)
    bss = bfd_get_section_by_name (code->owner, ".bss");
  return bss != NULL ? bfd_section_vma (bss) >> 16 : 0;
}

/* The tables list the preferred name of a register or condition last.  */

static bool
print_register (const struct decoder *d, unsigned int regno)
{
  const char *name = NULL;
  for (const tic4x_register_t *r = tic3x_registers; *r->name != '\0'; r++)
    if (r->regno == regno)
      name = r->name;
  for (const tic4x_register_t *r = tic4x_registers; *r->name != '\0'; r++)
    if (d->c4x && r->regno == regno)
      name = r->name;
  if (name != NULL)
    PRINT (d, "%s", name);
  return name != NULL;
}

static bool
print_condition (const struct decoder *d, unsigned int code)
{
  const char *name = NULL;
  for (const tic4x_cond_t *c = tic4x_conds; *c->name != '\0'; c++)
    if (c->cond == code)
      name = c->name;
  if (name != NULL)
    PRINT (d, "%s", name);
  return name != NULL;
}

static bool
print_indirect (const struct decoder *d, unsigned int mode,
		unsigned int auxiliary, unsigned int displacement)
{
  if (mode > C4X_MODE_BIT_REVERSED)
    return false;
  for (const char *p = tic4x_indirects[mode].name; *p != '\0'; p++)
    if (*p == 'a')
      PRINT (d, "ar%u", auxiliary);
    else if (*p == 'd')
      PRINT (d, "%u", displacement);
    else if (*p == 'y' || *p == 'z')
      PRINT (d, "ir%d", *p == 'z');
    else
      PRINT (d, "%c", *p);
  return true;
}

/* Print every digit, since the assembler warns of an inexact immediate.  */

static bool
print_short_float (const struct decoder *d, uint32_t bits)
{
  int exponent = sign_extend (bits >> 12, 4);
  if (exponent == -8)
    {
      PRINT (d, "0.0");
      return bits == 0x8000;
    }

  int mantissa = sign_extend (bits & 0xfff, 12) ^ 0x800;
  double value = (double) mantissa / (1 << (11 - exponent));
  PRINT (d, value == (int) value ? "%.1f" : "%.18g", value);
  return true;
}

static bool
print_memory_operand (const struct decoder *d, enum c4x_field_kind kind,
		      uint32_t value)
{
  switch (kind)
    {
    case C4X_FIELD_INDIRECT:
      return (
	  (value >> 11 < C4X_MODE_IR0 || (value & 0xff) == 0)
	  && print_indirect (d, value >> 11, value >> 8 & 7, value & 0xff));
    case C4X_FIELD_PARALLEL_OPERAND:
      if (value >= C4X_PARALLEL_REGISTER)
	return print_register (d, value - C4X_PARALLEL_REGISTER);
      /* Fall through.  */
    case C4X_FIELD_SHORT_INDIRECT:
      return print_indirect (d, value >> 3, value & 7, 1);
    case C4X_FIELD_OFFSET_INDIRECT:
      return print_indirect (d, 0, value & 7, value >> 3);
    default:
      PRINT (d, "@");
      if (d->printing)
	print_address (d, likely_page (d) << 16 | value);
      return true;
    }
}

static bool
print_operand (const struct decoder *d, const struct c4x_field *field,
	       uint32_t value)
{
  switch (field->kind)
    {
    case C4X_FIELD_BIASED_REGISTER:
      value += field->first_register;
      /* Fall through.  */
    case C4X_FIELD_REGISTER:
    case C4X_FIELD_FLOAT_REGISTER:
      return c4x_register_fits_p (field, value) && print_register (d, value);
    case C4X_FIELD_SIGNED:
      PRINT (d, "%d", sign_extend (value, field->bits));
      return true;
    case C4X_FIELD_TRAP:
      if (!d->c4x && (value -= C3X_TRAP_BASE) >= C3X_TRAP_BASE)
	return false;
      /* Fall through.  */
    case C4X_FIELD_PAGE:
    case C4X_FIELD_UNSIGNED:
      PRINT (d, "%u", value);
      return true;
    case C4X_FIELD_FLOAT:
      return print_short_float (d, value);
    case C4X_FIELD_LONG_TARGET:
    case C4X_FIELD_SHORT_TARGET:
      if (d->c4x || field->kind == C4X_FIELD_SHORT_TARGET)
	value = (d->pc + c4x_branch_origin (d->insn)
		 + sign_extend (value, field->bits));
      print_address (d, value);
      return true;
    default:
      return print_memory_operand (d, field->kind, value);
    }
}

/* Print D's instruction as FORM.  Return whether it has that form, with no
   stray bit.  */

static bool
print_form (const struct decoder *d, const tic4x_inst_t *form)
{
  uint32_t rest = d->insn;
  const char *name = form->name;
  for (; *name != '\0' && *name != '_'; name++)
    if (strchr (C4X_CONDITION_LETTERS, *name) != NULL)
      {
	int shift = C4X_CONDITION_SHIFT (*name);
	if (!print_condition (d, rest >> shift & C4X_CONDITION_MASK))
	  return false;
	rest &= ~(C4X_CONDITION_MASK << shift);
      }
    else
      PRINT (d, "%c", *name);

  if (*form->args != '\0')
    PRINT (d, " ");
  for (const char *letter = form->args; *letter != '\0'; letter++)
    {
      const struct c4x_field *field = &c4x_fields[(int) *letter];
      uint32_t mask = (1u << field->bits) - 1;
      if (*letter == '|')
	PRINT (d, " || %s ", name + 1);
      else if (field->kind == C4X_FIELD_NONE)
	PRINT (d, ",");
      else if (!print_operand (d, field, d->insn >> field->shift & mask))
	return false;
      rest &= ~(mask << field->shift);
    }
  return rest == form->opcode;
}

static int
count_threes (const char *name)
{
  int count = 0;
  while (*name != '\0')
    count += *name++ == '3';
  return count;
}

/* Whether FORM says more plainly than BEST, an earlier one, what both mean:
   NOP for NOP R0, STIK for STI, ADDI3 for ADDI.  */

static bool
plainer_form_p (const tic4x_inst_t *form, const tic4x_inst_t *best)
{
  if (strcmp (form->args, best->args) != 0)
    return *form->args == '\0';
  return (strcmp (form->name, "stik") == 0
	  || count_threes (form->name) > count_threes (best->name));
}

static const tic4x_inst_t *
find_form (const struct decoder *d)
{
  const tic4x_inst_t *best = NULL;
  for (const tic4x_inst_t *form = tic4x_insts; *form->name != '\0'; form++)
    if ((d->insn & form->opmask) == (form->opcode & form->opmask)
	&& (d->c4x || form->oplevel != OP_C4X)
	&& (best == NULL || plainer_form_p (form, best))
	&& print_form (d, form))
      best = form;
  return best;
}

int
print_insn_tic4x (bfd_vma pc, disassemble_info *info)
{
  struct decoder d = { info, pc, 0, info->mach != bfd_mach_tic3x, false };

  info->bytes_per_line = OCTETS_PER_WORD;
  info->bytes_per_chunk = OCTETS_PER_WORD;
  info->octets_per_byte = OCTETS_PER_WORD;
  info->display_endian = BFD_ENDIAN_LITTLE;

  int status = read_word (info, pc, &d.insn);
  if (status != 0)
    {
      info->memory_error_func (status, pc, info);
      return -1;
    }

  const tic4x_inst_t *form = find_form (&d);
  d.printing = true;
  if (form != NULL)
    print_form (&d, form);
  else
    PRINT (&d, ".word 0x%08x", d.insn);
  return OCTETS_PER_WORD;
}
