/* Structures in TI's dialect.  A member is an ordinary constant symbol, named
   TAG.MEMBER, and .tag gives a variable a symbol VARIABLE.MEMBER for each.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-ti.h"

#define WORD_BITS 32

struct member
{
  struct member *next;
  const char *name;
  offsetT offset;
};

struct structure
{
  struct structure *outer; /* While both are being defined.  */
  const char *tag;
  struct member *members; /* With those of inner structures, as A.B.  */
  offsetT start;
  offsetT end_bits;
  const char *file;
  unsigned int line;
};

static struct structure *unfinished;
static htab_t tags;

bool
ti_in_struct_p (void)
{
  return unfinished != NULL;
}

void
ti_end_structs (void)
{
  for (; unfinished != NULL; unfinished = unfinished->outer)
    as_bad_where (unfinished->file, unfinished->line,
		  _(".struct without .endstruct"));
}

static const char *
qualified (const char *outer, const char *inner)
{
  return *outer != '\0' ? notes_concat (outer, ".", inner, NULL) : inner;
}

/* Define NAME as BASE, a symbol or empty, plus OFFSET.  */

static void
define (const char *name, const char *base, offsetT offset)
{
  char *operands = xasprintf ("%s,%s+%" PRId64, name, base, (int64_t) offset);
  ti_run_directive ("set", operands);
  free (operands);
}

static void
add_member (struct structure *structure, const char *name, offsetT offset)
{
  struct member *member = notes_alloc (sizeof *member);
  *member = (struct member){ structure->members, name, offset };
  structure->members = member;
}

static offsetT
end_word (const struct structure *structure)
{
  return (structure->end_bits + WORD_BITS - 1) / WORD_BITS;
}

/* Add a member of so many BITS, which starts a word unless it is a field that
   fits in the current one.  Return its offset.  */

static offsetT
place (const char *name, offsetT bits, bool field)
{
  if (!field || unfinished->end_bits % WORD_BITS + bits > WORD_BITS)
    unfinished->end_bits = end_word (unfinished) * WORD_BITS;
  offsetT offset = unfinished->end_bits / WORD_BITS;
  if (*name != '\0')
    add_member (unfinished, notes_strdup (name), offset);

  unfinished->end_bits += bits;
  if (!field)
    unfinished->end_bits = end_word (unfinished) * WORD_BITS;
  if (end_word (unfinished) > INT32_MAX)
    {
      as_bad (_("structure is too large"));
      unfinished->end_bits = 0;
    }
  return offset;
}

static void
place_structures (const char *name, const struct structure *inner,
		  offsetT count)
{
  offsetT words = MIN ((end_word (inner) - inner->start) * count, UINT32_MAX);
  offsetT offset = place (name, words * WORD_BITS, false);
  for (const struct member *m = inner->members; m != NULL; m = m->next)
    add_member (unfinished, qualified (name, m->name),
		offset + m->offset - inner->start);
}

static offsetT
element_count (const char *operand)
{
  offsetT count = 1;
  if (operand != NULL && *operand != '\0' && ti_constant (operand, &count)
      && (count < 0 || count > INT32_MAX))
    {
      as_bad (_("count %" PRId64 " is out of range"), (int64_t) count);
      count = 1;
    }
  return count;
}

/* Take STATEMENT as a member of the unfinished structure, unless it is one of
   the reader's own directives.  */

bool
ti_struct_member (const struct ti_statement *statement)
{
  static const struct
  {
    const char *directive;
    int bits;
  } elements[] = { { ".field", 1 },    { ".string", 8 },  { ".byte", 32 },
		   { ".hword", 32 },   { ".int", 32 },	  { ".long", 32 },
		   { ".word", 32 },    { ".float", 32 },  { ".double", 32 },
		   { ".ieee", 32 },    { ".sfloat", 32 }, { ".space", 32 },
		   { ".ldouble", 64 }, { ".align", 0 },	  { ".even", 0 },
		   { "", 0 } };

  for (size_t i = 0; i < ARRAY_SIZE (elements); i++)
    if (strcasecmp (statement->operation, elements[i].directive) == 0)
      {
	int bits = elements[i].bits;
	if (*statement->operation != '\0' || *statement->label != '\0')
	  place (statement->label, bits * element_count (statement->operands),
		 bits == 1);
	return true;
      }

  if (ti_find_directive (statement->operation) != NULL)
    return false;
  as_bad (_("`%s' cannot be part of a structure"), statement->operation);
  return true;
}

/* [TAG] .struct [START]  */

static void
s_begin_struct (const struct ti_statement *statement,
		int unused ATTRIBUTE_UNUSED)
{
  struct structure *structure = notes_calloc (1, sizeof *structure);
  structure->outer = unfinished;
  structure->tag = notes_strdup (statement->label);
  structure->file = as_where (&structure->line);
  if (*statement->operands != '\0')
    ti_constant (statement->operands, &structure->start);
  structure->end_bits = structure->start * WORD_BITS;
  unfinished = structure;
}

/* [SIZE] .endstruct  */

static void
s_end_struct (const struct ti_statement *statement,
	      int unused ATTRIBUTE_UNUSED)
{
  const struct structure *structure = unfinished;
  if (structure == NULL)
    {
      as_bad (_(".endstruct without .struct"));
      return;
    }

  unfinished = structure->outer;
  if (*statement->label != '\0')
    define (statement->label, "", end_word (structure) - structure->start);
  if (unfinished != NULL)
    {
      place_structures (structure->tag, structure, 1);
      return;
    }

  for (const struct member *m = structure->members; m != NULL; m = m->next)
    define (qualified (structure->tag, m->name), "", m->offset);
  if (*structure->tag != '\0')
    {
      if (tags == NULL)
	tags = str_htab_create ();
      define (structure->tag, "", structure->start);
      str_hash_insert (tags, c4x_fold_case (notes_strdup (structure->tag)),
		       structure, true);
    }
}

/* NAME .tag TAG[, COUNT]  */

static void
s_tag (const struct ti_statement *statement, int unused ATTRIBUTE_UNUSED)
{
  const char *count = statement->operands;
  char *tag = c4x_fold_case (ti_next_argument (&count));
  const struct structure *structure = tags ? str_hash_find (tags, tag) : NULL;

  if (structure == NULL)
    as_bad (_("`%s' is not a structure"), tag);
  else if (unfinished != NULL)
    place_structures (statement->label, structure, element_count (count));
  else if (*statement->label == '\0')
    as_bad (_(".tag needs a label"));
  else
    for (const struct member *m = structure->members; m != NULL; m = m->next)
      define (qualified (statement->label, m->name), statement->label,
	      m->offset);
  free (tag);
}

const struct ti_directive ti_struct_directives[] = {
  { ".struct", s_begin_struct, 0, TI_TAKES_LABEL | TI_ALSO_GNU },
  { ".endstruct", s_end_struct, 0, TI_TAKES_LABEL | TI_ALSO_GNU },
  { ".tag", s_tag, 0, TI_TAKES_LABEL },
  { NULL, NULL, 0, 0 },
};
