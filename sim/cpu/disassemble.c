/* Instructions as text, for traces and messages.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cpu/float.h"

#include <stdio.h>
#include <string.h>

struct printer
{
  FILE *out;
  const struct c4x_sim *sim;
  const struct insn *insn;
  const char *separator;
};

static const char *
name_of (const struct printer *p, const void *reg)
{
  return c4x_register_name (p->sim->config.c4x,
			    (const struct reg *) reg - p->sim->reg);
}

static void
begin_operand (struct printer *p)
{
  fputs (p->separator, p->out);
  p->separator = ",";
}

static void
print_reference (struct printer *p, unsigned slot)
{
  const struct reference *ref = &p->insn->ref[slot];
  begin_operand (p);
  if (ref->base == &ref->offset)
    {
      fprintf (p->out, "@0x%x", ref->offset);
      return;
    }

  bool modifies = ref->update == ref->base;
  int step = modifies ? ref->after : ref->before;
  const char *sign = step < 0 ? "--" : "++", *base = name_of (p, ref->base);
  if (ref->before)
    fprintf (p->out, "*%s%s", sign + !modifies, base);
  else
    fprintf (p->out, "*%s%s", base, modifies ? sign : "");
  if (ref->index != &p->sim->one)
    fprintf (p->out, "(%s)", name_of (p, ref->index));
  else if (step || modifies)
    fprintf (p->out, "(%d)", step < 0 ? -step : step);
  fputs (ref->wrap == WRAP_CIRCULAR   ? "%"
	 : ref->wrap == WRAP_REVERSED ? "b"
				      : "",
	 p->out);
}

static void
print_operand (struct printer *p, const struct reg *operand)
{
  const struct insn *insn = p->insn;
  if (operand == &p->sim->sink)
    return;
  if (operand == &p->sim->latch[0] || operand == &p->sim->latch[1])
    {
      print_reference (p, operand - p->sim->latch);
      return;
    }
  begin_operand (p);
  if (operand != &insn->immediate)
    fputs (name_of (p, operand), p->out);
  else if (insn->traits & TRAIT_FLOAT_IMMEDIATE)
    fprintf (p->out, "%#.6g",
	     ldexp (mantissa (*operand), operand->exponent - 31));
  else if (strcmp (insn->name, "ldhi") == 0)
    fprintf (p->out, "0x%x", operand->bits >> 16);
  else
    fprintf (p->out, insn->form == FORM_FLOW ? "0x%x" : "%d", operand->bits);
}

static void
print_operands (struct printer *p, const struct reg *first,
		const struct reg *second, const struct reg *third)
{
  print_operand (p, first);
  print_operand (p, second);
  print_operand (p, third);
}

static void
print_store (struct printer *p, unsigned slot)
{
  print_operand (p, p->insn->ref[slot].source);
  print_reference (p, slot);
}

static void
print_name (struct printer *p, const char *name)
{
  static const char *const conditions[]
      = { "u", "lo", "ls", "hi",  "hs", "eq",  "ne", "lt",   "le",  "gt", "ge",
	  "",  "nv", "v",  "nuf", "uf", "nlv", "lv", "nluf", "luf", "zuf" };
  const struct insn *insn = p->insn;
  for (; *name; name++)
    if (*name == '*')
      fputs (conditions[insn->flow ? field (insn->word, 20, 16)
				   : field (insn->word, 27, 23)],
	     p->out);
    else if (*name == '#')
      fputc ('0'
		 + field (insn->word, field (insn->word, 27, 25) < 5 ? 24 : 23,
			  23),
	     p->out);
    else
      fputc (*name, p->out);
  p->separator = " ";
}

static void
begin_second_half (struct printer *p, const char *name)
{
  fputs (" || ", p->out);
  print_name (p, name);
}

static void
print_insn (struct printer *p)
{
  const struct insn *insn = p->insn;
  const struct reg *none = &p->sim->sink;
  if (insn->form == FORM_MULTIPLY)
    print_name (p, insn->name[3] == 'f' ? "mpyf3" : "mpyi3");
  else
    print_name (p, insn->name);

  switch (insn->form)
    {
    case FORM_DESTINATION:
      print_operand (p, insn->stores ? insn->ref[1].source : insn->dst);
      break;
    case FORM_STORE:
      print_store (p, 1);
      break;
    case FORM_FLOW:
      print_operands (p, insn->dst, insn->b, none);
      break;
    case FORM_THREE:
      print_operands (p, insn->b, insn->a, insn->dst);
      break;
    case FORM_STORES:
      print_store (p, 0);
      begin_second_half (p, insn->name);
      print_store (p, 1);
      break;
    case FORM_LOADS:
      print_operands (p, insn->b, insn->dst, none);
      begin_second_half (p, insn->name);
      print_operands (p, insn->a, insn->dst2, none);
      break;
    case FORM_MULTIPLY:
      print_operands (p, insn->b, insn->a, insn->dst);
      begin_second_half (p, insn->name);
      print_operands (p, insn->d, insn->c, insn->dst2);
      break;
    case FORM_UNARY_STORE:
    case FORM_BINARY_STORE:
      print_operands (p, insn->b, insn->a, insn->dst);
      begin_second_half (p, insn->ref[1].is_float ? "stf" : "sti");
      print_store (p, 1);
      break;
    default:
      print_operands (p, insn->b, insn->dst == none ? insn->a : insn->dst,
		      none);
    }
}

void
c4x_disassemble (struct c4x_sim *sim, uint32_t address, uint32_t word,
		 char *text, size_t size)
{
  struct insn insn;
  decode (sim, &insn, address, word);
  snprintf (text, size, ".word 0x%08x", word);
  FILE *out = insn.problem ? NULL : fmemopen (text, size, "w");
  if (!out)
    return;
  print_insn (&(struct printer){ out, sim, &insn, "" });
  fclose (out);
}
