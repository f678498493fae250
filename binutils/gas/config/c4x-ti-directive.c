/* The remaining directives of TI's dialect: those that give a label its
   value, fields, messages and the compiler's debugging directives.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-ti.h"

#define WORD_BITS 32

/* Directives that both dialects have.  */

static void
run_shared (const struct ti_statement *statement)
{
  char *name = c4x_lower_case (xstrdup (statement->operation + 1));
  ti_run_directive (name, statement->operands);
  free (name);
}

/* .set, .equ and .usect define the label.  */

static void
s_naming (const struct ti_statement *statement, int unused ATTRIBUTE_UNUSED)
{
  if (*statement->label != '\0')
    c4x_set_statement_name (statement->label, strlen (statement->label));
  run_shared (statement);
  c4x_take_statement_name ();
  ti_list_definition (statement->label, false);
}

/* The label of a section directive is in the new section.  */

static void
s_entering (const struct ti_statement *statement, int unused ATTRIBUTE_UNUSED)
{
  run_shared (statement);
  ti_define_label (statement->label);
}

static void
s_bss (const struct ti_statement *statement, int unused ATTRIBUTE_UNUSED)
{
  const char *rest = statement->operands;
  char *name = ti_next_argument (&rest);
  run_shared (statement);
  ti_list_definition (name, false);
  free (name);
}

/* .asect "NAME"[, ADDRESS]  */

static void
s_absolute_section (const struct ti_statement *statement,
		    int unused ATTRIBUTE_UNUSED)
{
  const char *address = statement->operands;
  char *name = ti_next_argument (&address);
  ti_run_directive ("sect", name);

  struct c4x_section_data *section = &seg_info (now_seg)->tc_segment_info_data;
  if (section->absolute ? address != NULL
			: address == NULL || c4x_location () != 0)
    as_bad (
	_("the address of %s must be given when it begins, and only then"),
	   name);
  else if (address != NULL)
    section->absolute = ti_constant (address, &section->run_address);
  ti_define_label (statement->label);
  free (name);
}

/* .label NAME  */

static void
s_load_label (const struct ti_statement *statement,
	      int unused ATTRIBUTE_UNUSED)
{
  char *name = ti_text_operand (statement->operands);
  if (*name == '\0' || name[ti_name_length (name)] != '\0')
    as_bad (_("`%s' is not a valid label"), name);
  else
    {
      c4x_mark_load_label (colon (name));
      ti_list_definition (name, true);
    }
  free (name);
}

/* Fields.  */

/* The word that the latest .field went into.  */
static struct
{
  char *place;
  const fragS *frag;
  addressT end_octet;
  int bits;
} partial;

static bool
field_fits_p (offsetT bits)
{
  return (partial.place != NULL && partial.frag == frag_now
	  && partial.end_octet == frag_now_fix_octets ()
	  && partial.bits + bits <= WORD_BITS);
}

static void
put_field (const char *text, int bits)
{
  expressionS whole;
  offsetT value;
  if (bits == WORD_BITS)
    {
      if (ti_evaluate (text, &whole))
	c4x_put_integer (partial.place, C4X_SLOT_WORD, &whole, false);
    }
  else if (ti_constant (text, &value))
    {
      offsetT limit = (offsetT) 1 << bits;
      if ((int32_t) value >= limit || (int32_t) value < -limit / 2)
	as_bad (_("value %" PRId64 " does not fit in %d bits"),
		   (int64_t) value, bits);
      bfd_putl32 (bfd_getl32 (partial.place)
		      | (value & (limit - 1)) << partial.bits,
		  partial.place);
    }
  partial.bits += bits;
}

/* [LABEL] .field VALUE[, BITS]  */

static void
s_field (const struct ti_statement *statement, int unused ATTRIBUTE_UNUSED)
{
  const char *size = statement->operands;
  char *value = ti_next_argument (&size);
  offsetT bits = WORD_BITS;

  if (size != NULL && ti_constant (size, &bits)
      && (bits < 1 || bits > WORD_BITS))
    as_bad (_("a field has from 1 to %d bits"), WORD_BITS);
  else if (bits != 0)
    {
      bool shared = field_fits_p (bits);
      ti_define_label (statement->label);
      symbolS *label = symbol_find (statement->label);
      if (shared && label != NULL)
	S_SET_VALUE (label, S_GET_VALUE (label) - 1);
      if (!shared)
	{
	  partial.place = c4x_new_words (1);
	  partial.frag = frag_now;
	  partial.end_octet = frag_now_fix_octets ();
	  partial.bits = 0;
	}
      put_field (value, bits);
    }
  free (value);
}

static void
s_even (const struct ti_statement *statement ATTRIBUTE_UNUSED,
	int unused ATTRIBUTE_UNUSED)
{
  partial.place = NULL;
}

/* .align: in code, TI's assembler branches over more than four NOPs.  */

static void
s_align_code (const struct ti_statement *statement,
	      int unused ATTRIBUTE_UNUSED)
{
  const offsetT most_nops = 4;
  offsetT boundary = C4X_CACHE_SEGMENT_WORDS;
  if (*statement->operands != '\0'
      && !ti_constant (statement->operands, &boundary))
    return;

  offsetT location = c4x_location ();
  offsetT gap
      = -location & (((offsetT) 1 << c4x_alignment_power (boundary)) - 1);
  if (location >= 0 && subseg_text_p (now_seg) && gap > most_nops)
    {
      bfd_putl32 (C4X_INSN_BU | (gap - 1), c4x_new_words (1));
      gap--;
    }
  if (location >= 0)
    {
      c4x_reserve (gap, subseg_text_p (now_seg) ? C4X_INSN_NOP : 0);
      record_alignment (now_seg, c4x_alignment_power (boundary));
    }
  else
    c4x_align (boundary);
  partial.place = NULL;
}

/* Messages.  */

enum severity
{
  NOTE,
  WARNING,
  ERROR
};

static void
s_message (const struct ti_statement *statement, int severity)
{
  char *quoted = ti_unquoted (statement->operands);
  const char *text = quoted != NULL ? quoted : statement->operands;
  if (severity == ERROR)
    as_bad ("%s", text);
  else if (severity == WARNING)
    as_warn ("%s", text);
  else
    puts (text);
  free (quoted);
}

static void
s_register_aliases (const struct ti_statement *statement ATTRIBUTE_UNUSED,
		    int unused ATTRIBUTE_UNUSED)
{
  c4x_float_register_names = true;
}

static void
s_mapped_registers (const struct ti_statement *statement ATTRIBUTE_UNUSED,
		    int unused ATTRIBUTE_UNUSED)
{
  as_warn (
      _(".mmregs defines nothing, since TI's guide lists no names for it"));
}

/* The compiler's debugging directives.  Its line numbers become DWARF's.  */

static const char *source_name;
static unsigned int source_number; /* In DWARF, once it has a line.  */
static offsetT function_line = 1;

static void
s_source_file (const struct ti_statement *statement,
	       int unused ATTRIBUTE_UNUSED)
{
  char *name = ti_text_operand (statement->operands);
  source_name = notes_strdup (name);
  source_number = 0;
  c_dot_file_symbol (source_name);
  free (name);
}

/* .func LINE, or .endfunc  */

static void
s_function (const struct ti_statement *statement, int begins)
{
  const char *rest = statement->operands;
  char *line = ti_next_argument (&rest);
  function_line = 1;
  if (begins && *line != '\0')
    ti_constant (line, &function_line);
  free (line);
}

/* .line NUMBER, which counts from the start of any function.  */

static void
s_source_line (const struct ti_statement *statement,
	       int unused ATTRIBUTE_UNUSED)
{
  static unsigned int source_count;
  const char *rest = statement->operands;
  char *text = ti_next_argument (&rest);
  offsetT line;
  bool valid = ti_constant (text, &line) && line + function_line > 1;
  free (text);
  if (!valid || source_name == NULL || debug_type == DEBUG_DWARF2)
    return;

  if (source_number == 0)
    {
      source_number = ++source_count;
      text = xasprintf ("%u \"%s\"", source_number,
			dos_lbasename (source_name));
      ti_run_directive ("file", text);
      free (text);
    }
  text = xasprintf ("%u %" PRId64, source_number,
		    (int64_t) (function_line + line - 1));
  ti_run_directive ("loc", text);
  free (text);
}

static void
s_nothing (const struct ti_statement *statement ATTRIBUTE_UNUSED,
	   int unused ATTRIBUTE_UNUSED)
{
}

#define IGNORED_EVERYWHERE (TI_RAW_OPERANDS | TI_ALSO_GNU)

const struct ti_directive ti_other_directives[] = {
  { ".set", s_naming, 0, TI_TAKES_LABEL | TI_SHARED },
  { ".equ", s_naming, 0, TI_TAKES_LABEL | TI_SHARED },
  { ".usect", s_naming, 0, TI_TAKES_LABEL | TI_SHARED },
  { ".text", s_entering, 0, TI_TAKES_LABEL | TI_SHARED },
  { ".data", s_entering, 0, TI_TAKES_LABEL | TI_SHARED },
  { ".sect", s_entering, 0, TI_TAKES_LABEL | TI_SHARED },
  { ".bss", s_bss, 0, 0 },
  { ".asect", s_absolute_section, 0, TI_TAKES_LABEL | TI_ALSO_GNU },
  { ".label", s_load_label, 0, TI_ALSO_GNU },
  { ".field", s_field, 0, TI_TAKES_LABEL | TI_ALSO_GNU },
  { ".even", s_even, 0, TI_ALSO_GNU },
  { ".align", s_align_code, 0, 0 },
  { ".emsg", s_message, ERROR, TI_ALSO_GNU | TI_MINOR },
  { ".wmsg", s_message, WARNING, TI_ALSO_GNU | TI_MINOR },
  { ".mmsg", s_message, NOTE, TI_ALSO_GNU | TI_MINOR },
  { ".regalias", s_register_aliases, 0, TI_ALSO_GNU },
  { ".mmregs", s_mapped_registers, 0, TI_ALSO_GNU },

  { ".file", s_source_file, 0, TI_RAW_OPERANDS },
  { ".func", s_function, true, 0 },
  { ".endfunc", s_function, false, 0 },
  { ".line", s_source_line, 0, 0 },
  { ".block", s_nothing, 0, TI_RAW_OPERANDS },
  { ".endblock", s_nothing, 0, IGNORED_EVERYWHERE },
  { ".sym", s_nothing, 0, IGNORED_EVERYWHERE },
  { ".stag", s_nothing, 0, IGNORED_EVERYWHERE },
  { ".etag", s_nothing, 0, IGNORED_EVERYWHERE },
  { ".utag", s_nothing, 0, IGNORED_EVERYWHERE },
  { ".member", s_nothing, 0, IGNORED_EVERYWHERE },
  { ".eos", s_nothing, 0, IGNORED_EVERYWHERE },
  { NULL, NULL, 0, 0 },
};
