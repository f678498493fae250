/* Data, space and alignment directives of the TMS320C3x/C4x assembler.

   A byte is a word on these chips, so every directive counts words, and one
   that cannot is refused.  Only the debugging sections count octets, and
   there the directives mean what they do in any GNU assembler.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"

bool
c4x_octet_section_p (void)
{
  return (bfd_section_flags (now_seg) & SEC_OCTETS) != 0;
}

static bool
has_contents_p (void)
{
  return now_seg != absolute_section && !seg_info (now_seg)->bss;
}

/* Add COUNT zero words to the section, for the caller to fill in.  */

char *
c4x_new_words (int count)
{
  if (!has_contents_p ())
    {
      as_bad (_("section `%s' cannot have contents"), segment_name (now_seg));
      subseg_set (data_section, 0);
    }
  size_t octets = count * OCTETS_PER_BYTE;
  return memset (frag_more (octets), 0, octets);
}

/* Add COUNT words, each set to FILLING.  */

void
c4x_reserve (offsetT count, offsetT filling)
{
  if (filling != 0 && !has_contents_p ())
    as_bad (_("section `%s' cannot have contents"), segment_name (now_seg));
  else if (!c4x_fits_p (C4X_SLOT_WORD, filling))
    as_bad ("%s", c4x_range_complaint (C4X_SLOT_WORD, filling));
  else if (now_seg == absolute_section)
    abs_section_offset += count;
  else if (count != 0)
    bfd_putl32 (filling, frag_var (rs_fill, OCTETS_PER_BYTE, OCTETS_PER_BYTE,
				   0, NULL, count, NULL));
}

static void
put_integer (enum c4x_slot slot, const expressionS *value)
{
  if (!has_contents_p () && value->X_op == O_constant)
    c4x_reserve (1, value->X_add_number);
  else
    c4x_put_integer (c4x_new_words (1), slot, value, false);
}

static void
put_constant (offsetT value)
{
  put_integer (C4X_SLOT_WORD,
	       &(expressionS){ .X_op = O_constant, .X_add_number = value });
}

static bool
string_next_p (void)
{
  SKIP_ALL_WHITESPACE ();
  return *input_line_pointer == '"';
}

static void
put_characters (void)
{
  int length;
  char *text = c4x_read_string (&length);
  for (int i = 0; i < length; i++)
    put_constant ((unsigned char) text[i]);
  free (text);
}

/* .byte, .short, .word and the like, which elsewhere have OCTETS octets: a
   word for each value, and for each character of a string.  */

static void
s_integers (int octets)
{
  if (c4x_octet_section_p ())
    {
      cons (abs (octets));
      return;
    }

  enum c4x_slot slot = (octets < 0			? C4X_SLOT_HALF
			: octets == 1 && c4x_ti_dialect ? C4X_SLOT_OCTET
							: C4X_SLOT_WORD);
  if (!c4x_end_of_statement_p ())
    do
      if (string_next_p ())
	put_characters ();
      else
	{
	  expressionS value;
	  c4x_expression (&value);
	  put_integer (slot, &value);
	}
    while (c4x_accept (','));
  demand_empty_rest_of_line ();
}

/* .ascii and .asciz: a word for each character, as in C.  */

static void
s_characters (int terminated)
{
  if (c4x_octet_section_p ())
    {
      stringer (CHAR_BIT + terminated);
      return;
    }

  do
    {
      if (!string_next_p ())
	as_bad (_("missing string"));
      while (string_next_p ())
	put_characters ();
      if (terminated)
	put_constant (0);
    }
  while (c4x_accept (','));
  demand_empty_rest_of_line ();
}

/* .string: TI's packed text, four characters to a word from the low end.  */

static void
s_packed_string (int unused ATTRIBUTE_UNUSED)
{
  if (c4x_octet_section_p ())
    {
      stringer (CHAR_BIT + true);
      return;
    }

  struct obstack packed;
  obstack_init (&packed);
  do
    if (string_next_p ())
      {
	int length;
	char *text = c4x_read_string (&length);
	obstack_grow (&packed, text, length);
	free (text);
      }
    else
      {
	offsetT value = get_absolute_expression ();
	if (!c4x_fits_p (C4X_SLOT_OCTET, value))
	  as_bad ("%s", c4x_range_complaint (C4X_SLOT_OCTET, value));
	obstack_1grow (&packed, value);
      }
  while (c4x_accept (','));

  size_t octets = obstack_object_size (&packed);
  memcpy (c4x_new_words ((octets + OCTETS_PER_BYTE - 1) / OCTETS_PER_BYTE),
	  obstack_finish (&packed), octets);
  obstack_free (&packed, NULL);
  demand_empty_rest_of_line ();
}

/* .incbin packs a file in the same way.  */

static void
s_packed_file (int unused)
{
  if (!c4x_octet_section_p ())
    c4x_new_words (0);
  s_incbin (unused);
  if (!c4x_octet_section_p ())
    frag_align (OCTETS_PER_BYTE_POWER, 0, 0);
}

static void
s_floats (int format)
{
  do
    {
      expressionS value;
      c4x_expression (&value);
      c4x_put_float (c4x_new_words (format == C4X_FLOAT_EXTENDED ? 2 : 1),
		     format, &value);
    }
  while (c4x_accept (','));
  demand_empty_rest_of_line ();
}

/* Reserve SIZE words, a number that may depend on later symbols.  */

static void
reserve_later (expressionS *size)
{
  expressionS factor = { .X_op = O_constant, .X_add_number = OCTETS_PER_BYTE };
  expressionS octets = { .X_op = O_multiply,
			 .X_add_symbol = make_expr_symbol (size),
			 .X_op_symbol = make_expr_symbol (&factor) };
  *frag_var (rs_space, 1, 1, 0, make_expr_symbol (&octets), 0, NULL) = 0;
}

/* .space COUNT[, VALUE]  */

static void
s_words (int unused ATTRIBUTE_UNUSED)
{
  if (c4x_octet_section_p ())
    {
      s_space (0);
      return;
    }

  char *start = input_line_pointer;
  expressionS size;
  expression_and_evaluate (&size);
  if (size.X_op != O_constant && size.X_op != O_absent
      && now_seg != absolute_section && c4x_end_of_statement_p ())
    reserve_later (&size);
  else
    {
      offsetT count;
      input_line_pointer = start;
      c4x_count (&count, _("size"));
      c4x_reserve (count, c4x_accept (',') ? get_absolute_expression () : 0);
    }
  demand_empty_rest_of_line ();
}

/* .fill COUNT[, 1[, VALUE]]  */

static void
s_fill_words (int unused)
{
  if (c4x_octet_section_p ())
    {
      s_fill (unused);
      return;
    }

  offsetT count;
  c4x_count (&count, _("count"));
  if (c4x_accept (',') && get_absolute_expression () != 1)
    as_bad (_("the size in .fill counts words, and must be 1"));
  c4x_reserve (count, c4x_accept (',') ? get_absolute_expression () : 0);
  demand_empty_rest_of_line ();
}

/* The power of two that BOUNDARY is.  */

int
c4x_alignment_power (offsetT boundary)
{
  int power = 0;
  while (power < C4X_MAX_ALIGNMENT_POWER && (1 << power) < boundary)
    power++;
  if (boundary > 1 && boundary != 1 << power)
    as_bad (_("an alignment must be a power of two up to %d"),
	       1 << C4X_MAX_ALIGNMENT_POWER);
  return power;
}

static void
align_with (offsetT boundary, uint32_t filling, offsetT most_words)
{
  int power = c4x_alignment_power (boundary);
  if (power != 0)
    {
      char pattern[OCTETS_PER_BYTE];
      bfd_putl32 (filling, pattern);
      if (now_seg == absolute_section)
	abs_section_offset += -abs_section_offset & (boundary - 1);
      else
	frag_align_pattern (power + OCTETS_PER_BYTE_POWER, pattern,
			    sizeof pattern, most_words * OCTETS_PER_BYTE);
      record_alignment (now_seg, power);
    }
}

static uint32_t
usual_filling (void)
{
  return subseg_text_p (now_seg) ? C4X_INSN_NOP : 0;
}

/* Move on to a multiple of BOUNDARY words.  */

void
c4x_align (offsetT boundary)
{
  align_with (boundary, usual_filling (), 0);
}

/* .align [WORDS[, [VALUE][, MOST]]], or the same with a power of two.  With
   no operand it aligns to a segment of the instruction cache.  */

static void
s_align_words (int power_of_two)
{
  offsetT boundary = C4X_CACHE_SEGMENT_WORDS, most_words = 0;
  if (!c4x_end_of_statement_p ()
      && c4x_count (&boundary, _("alignment")) && power_of_two)
    boundary = (offsetT) 1 << MIN (boundary, C4X_MAX_ALIGNMENT_POWER + 1);

  uint32_t filling = usual_filling ();
  if (c4x_accept (',') && *input_line_pointer != ',')
    filling = get_absolute_expression ();
  if (c4x_accept (','))
    c4x_count (&most_words, _("limit"));

  if (!c4x_octet_section_p ())
    align_with (boundary, filling, most_words);
  else if (boundary > 1)
    frag_align (ffs (boundary) - 1, filling, most_words);
  demand_empty_rest_of_line ();
}

static void
s_octets_only (int unused ATTRIBUTE_UNUSED)
{
  as_bad (_("this directive counts octets, but section `%s' counts words"),
	     segment_name (now_seg));
  ignore_rest_of_line ();
}

#define DEFINE_OCTET_DIRECTIVE(NAME, HANDLER)                                 \
  static void NAME (int argument)                                             \
  {                                                                           \
    (c4x_octet_section_p () ? HANDLER : s_octets_only) (argument);            \
  }

DEFINE_OCTET_DIRECTIVE (s_octet_integers, cons)
DEFINE_OCTET_DIRECTIVE (s_octet_leb128, s_leb128)
DEFINE_OCTET_DIRECTIVE (s_octet_string, stringer)

static void
s_unsupported (int unused ATTRIBUTE_UNUSED)
{
  as_bad (_("this directive has no meaning for 32-bit bytes"));
  ignore_rest_of_line ();
}

const pseudo_typeS c4x_data_directives[] = {
  { "byte", s_integers, 1 },
  { "short", s_integers, 2 },
  { "hword", s_integers, -2 },
  { "int", s_integers, 4 },
  { "long", s_integers, 4 },
  { "word", s_integers, 4 },
  { "ascii", s_characters, false },
  { "asciz", s_characters, true },
  { "string", s_packed_string, 0 },
  { "incbin", s_packed_file, 0 },

  { "float", s_floats, C4X_FLOAT_SINGLE },
  { "single", s_floats, C4X_FLOAT_SINGLE },
  { "double", s_floats, C4X_FLOAT_SINGLE },
  { "ldouble", s_floats, C4X_FLOAT_EXTENDED },
  { "sfloat", s_floats, C4X_FLOAT_HALF },
  { "ieee", s_floats, C4X_FLOAT_IEEE },

  { "block", s_words, 0 },
  { "skip", s_words, 0 },
  { "space", s_words, 0 },
  { "zero", s_words, 0 },
  { "fill", s_fill_words, 0 },
  { "align", s_align_words, false },
  { "balign", s_align_words, false },
  { "p2align", s_align_words, true },

  { "dc.b", s_octet_integers, 1 },
  { "dc", s_octet_integers, 2 },
  { "dc.w", s_octet_integers, 2 },
  { "2byte", s_octet_integers, 2 },
  { "sleb128", s_octet_leb128, true },
  { "uleb128", s_octet_leb128, false },
  { "string8", s_octet_string, 8 + true },
  { "string16", s_octet_string, 16 + true },

  { "balignl", s_unsupported, 0 },
  { "balignw", s_unsupported, 0 },
  { "p2alignl", s_unsupported, 0 },
  { "p2alignw", s_unsupported, 0 },
  { "dcb", s_unsupported, 0 },
  { "dcb.b", s_unsupported, 0 },
  { "dcb.w", s_unsupported, 0 },
  { "ds", s_unsupported, 0 },
  { "ds.b", s_unsupported, 0 },
  { "ds.w", s_unsupported, 0 },
  { "nops", s_unsupported, 0 },
  { "reloc", s_unsupported, 0 },
  { "rva", s_unsupported, 0 },
  { NULL, NULL, 0 },
};
