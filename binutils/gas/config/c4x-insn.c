/* Emitting TMS320C3x/C4x instructions.

   Whether an instruction is half of a parallel pair shows only on a later
   line.  So its word is emitted at once, and rewritten if a second half
   follows.  If it makes no sense alone, the complaint waits until then.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"
#include "dwarf2dbg.h"

/* The latest instruction, while it may yet get a second half.  */
static struct
{
  char *place; /* Null if there is none.  */
  const fragS *frag;
  addressT end_octet;
  bool parsed;
  struct c4x_operation operation;
  char *complaint;
  const char *file;
  unsigned int line;
  struct c4x_macro_trace macros;
} latest;

void
c4x_end_instruction (void)
{
  if (latest.complaint != NULL)
    {
      as_bad_where (latest.file, latest.line, "%s", latest.complaint);
      c4x_report_macros (&latest.macros);
    }
  free (latest.complaint);
  latest.complaint = NULL;
  latest.place = NULL;
}

/* Encode the latest instruction, or keep the reason why that fails.  */

static bool
encode_latest (const struct c4x_operation *second,
	       struct c4x_encoding *encoding)
{
  latest.complaint = c4x_encode (&latest.operation, second, encoding);
  if (latest.complaint == NULL)
    return true;
  latest.file = as_where (&latest.line);
  c4x_trace_macros (&latest.macros);
  return false;
}

static void
write_encoding (char *place, const struct c4x_encoding *encoding)
{
  bfd_putl32 (encoding->word, place);
  for (int i = 0; i < encoding->insertion_count; i++)
    {
      const struct c4x_insertion *insertion = &encoding->insertions[i];
      if (insertion->is_float)
	c4x_put_float (place, C4X_FLOAT_IMMEDIATE, insertion->value);
      else
	c4x_put_integer (place, insertion->slot, insertion->value,
			 insertion->constant_only);
    }
}

static bool
same_register_p (const struct c4x_operand *a, const struct c4x_operand *b)
{
  return (a->kind == C4X_OPERAND_REGISTER && b->kind == C4X_OPERAND_REGISTER
	  && a->regno == b->regno);
}

static const struct c4x_operand *
last_operand (const struct c4x_operation *operation)
{
  return &operation->operands[operation->operand_count - 1];
}

static void
assemble_first_half (char *text)
{
  c4x_end_instruction ();
  c4x_note_code ();

  struct c4x_operation *operation = &latest.operation;
  latest.parsed = c4x_parse_operation (text, operation);
  latest.place = c4x_new_words (1);
  latest.frag = frag_now;
  latest.end_octet = frag_now_fix_octets ();
  dwarf2_emit_insn (OCTETS_PER_BYTE);

  struct c4x_encoding encoding;
  if (!latest.parsed || !encode_latest (NULL, &encoding))
    return;
  write_encoding (latest.place, &encoding);
  if (strcmp (operation->mnemonic, "lda") == 0
      && same_register_p (operation->operands, last_operand (operation)))
    as_bad (_("the source and destination of LDA must differ"));
}

void
c4x_assemble_second_half (char *text)
{
  if (latest.place == NULL || latest.frag != frag_now
      || latest.end_octet != frag_now_fix_octets ())
    {
      c4x_end_instruction ();
      as_bad (_("`||' must directly follow a single instruction"));
      return;
    }

  free (latest.complaint);
  latest.complaint = NULL;

  struct c4x_operation second;
  struct c4x_encoding encoding;
  if (c4x_parse_operation (text, &second) && latest.parsed)
    {
      const struct c4x_operation *first = &latest.operation;
      if (encode_latest (&second, &encoding))
	{
	  write_encoding (latest.place, &encoding);
	  if (startswith (first->mnemonic, "ld")
	      && startswith (second.mnemonic, "ld")
	      && same_register_p (last_operand (first),
				  last_operand (&second)))
	    as_warn (_("both loads have the same destination"));
	}
    }
  c4x_end_instruction ();
}

/* The || in TEXT that begins a second half, or null.  One inside parentheses
   or quotes is part of an operand.  */

static char *
find_bars (char *text)
{
  int depth = 0;
  bool quoted = false;
  for (; *text != '\0'; text++)
    if (*text == '\'')
      quoted = !quoted;
    else if (quoted)
      continue;
    else if (*text == '(' || *text == ')')
      depth += *text == '(' ? 1 : -1;
    else if (depth == 0 && startswith (text, "||"))
      return text;
  return NULL;
}

void
md_assemble (char *text)
{
  char *bars = find_bars (text);
  if (bars != NULL)
    *bars = '\0';
  assemble_first_half (text);
  if (bars != NULL)
    {
      *bars = '|';
      c4x_assemble_second_half (bars + 2);
    }
}
