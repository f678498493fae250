/* Assembler directives for data and symbols on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "diagnostic-core.h"
#include "output.h"

/* The most characters that one directive lists.  This keeps even a line of
   numbers within the 200 columns that TI's assembler reads.  */
static const size_t chars_per_line = 40;

/* The only boundary to which TI's assembler can align.  */
static const int ti_alignment_words = 32;

/* Return true if the current section counts octets rather than words.  */

static bool
in_octet_section_p (void)
{
  return in_section && (in_section->common.flags & SECTION_DEBUG);
}

/* Write a line made of DIRECTIVE and the symbol NAME.  */

static void
output_symbol_directive (FILE *file, const char *directive, const char *name)
{
  fputs (directive, file);
  assemble_name (file, name);
  fputc ('\n', file);
}

/* Implement TARGET_ASM_FILE_START.  */

void
c4x_asm_file_start (void)
{
  fprintf (asm_out_file, "\t.version\t%d\n", c4x_cpu_version);
  output_file_directive (asm_out_file, main_input_filename);
}

/* Implement TARGET_ASM_FILE_END.  */

void
c4x_asm_file_end (void)
{
  fputs ("\t.end\n", asm_out_file);
}

/* Implement ASM_OUTPUT_DEF.  */

void
c4x_output_def (FILE *file, const char *name, const char *value)
{
  if (TARGET_TI)
    {
      assemble_name (file, name);
      output_symbol_directive (file, "\t.set\t", value);
    }
  else
    {
      fputs ("\t.set\t", file);
      assemble_name (file, name);
      output_symbol_directive (file, ",", value);
    }
}

/* Implement ASM_WEAKEN_LABEL.  */

void
c4x_weaken_label (FILE *file, const char *name)
{
  if (TARGET_TI)
    sorry ("weak symbols with %<-mti%>");
  output_symbol_directive (file, "\t.weak\t", name);
}

/* Implement ASM_OUTPUT_EXTERNAL.  Only TI's assembler wants undefined
   symbols declared.  */

void
c4x_output_external (FILE *file, const char *name)
{
  if (!TARGET_TI)
    return;

  tree id = maybe_get_identifier (name);
  if (id && TREE_SYMBOL_REFERENCED (id))
    output_symbol_directive (file, GLOBAL_ASM_OP, name);
}

/* Implement TARGET_ASM_EXTERNAL_LIBCALL.  */

void
c4x_asm_external_libcall (rtx symbol)
{
  if (TARGET_TI)
    output_symbol_directive (asm_out_file, GLOBAL_ASM_OP, XSTR (symbol, 0));
}

/* Implement TARGET_ASM_ASSEMBLE_VISIBILITY.  A program is one statically
   linked module, in which every visibility means the same.  */

void
c4x_asm_assemble_visibility (tree, int)
{
}

/* Return the directive for an integer that takes SIZE of the current
   section's units, or null if there is none.  */

const char *
c4x_integer_asm_op (int size)
{
  if (!in_octet_section_p ())
    return size == 1 ? TARGET_ASM_BYTE_OP : NULL;

  switch (size)
    {
    case 1:
      return "\t.dc.b\t";
    case 2:
      return "\t.2byte\t";
    case 4:
      return "\t.4byte\t";
    case 8:
      return "\t.8byte\t";
    default:
      return NULL;
    }
}

/* Implement TARGET_ASM_INTEGER.  The caller splits what is refused into
   words.  */

bool
c4x_asm_integer (rtx x, unsigned int size, int)
{
  const char *op = c4x_integer_asm_op (size);
  if (op)
    assemble_integer_with_op (op, x);
  return op != NULL;
}

/* Implement ASM_OUTPUT_ADDR_VEC_ELT.  */

void
c4x_output_addr_vec_elt (FILE *file, int label_number)
{
  char label[32];
  ASM_GENERATE_INTERNAL_LABEL (label, "L", label_number);
  output_symbol_directive (file, TARGET_ASM_BYTE_OP, label);
}

/* Return true if C stands for itself between quotes in both the GNU and the
   TI dialect, which disagree about escapes.  */

static bool
quotable_p (char c)
{
  return ISPRINT (c) && c != '"' && c != '\\';
}

/* Write DIRECTIVE with the LENGTH characters of TEXT as its operands, as
   numbers or, if QUOTE, as strings where possible.  */

static void
output_char_list (FILE *file, const char *directive, const char *text,
		  size_t length, bool quote)
{
  const char *end = text + length;
  for (const char *separator = directive; text < end; separator = ",")
    {
      int run = 0;
      while (quote && text + run < end && quotable_p (text[run]))
	run++;

      fputs (separator, file);
      if (run)
	fprintf (file, "\"%.*s\"", run, text);
      else
	fprintf (file, "%d", (unsigned char) *text);
      text += MAX (run, 1);
    }
  fputc ('\n', file);
}

/* Return true if the LENGTH characters of TEXT are quotable ones followed
   by one null.  */

static bool
plain_string_p (const char *text, size_t length)
{
  size_t run = 0;
  while (run < length && quotable_p (text[run]))
    run++;
  return run + 1 == length && text[run] == '\0';
}

/* Implement ASM_OUTPUT_ASCII.  Each character takes one of the current
   section's units.  */

void
c4x_output_ascii (FILE *file, const char *text, size_t length)
{
  bool octets = in_octet_section_p ();
  if (octets && plain_string_p (text, length))
    {
      fprintf (file, "\t.string8\t\"%s\"\n", text);
      return;
    }

  const char *directive = octets ? c4x_integer_asm_op (1) : "\t.byte\t";
  for (size_t done = 0; done < length; done += chars_per_line)
    output_char_list (file, directive, text + done,
		      MIN (length - done, chars_per_line), !octets);
}

/* Implement ASM_OUTPUT_SKIP.  */

void
c4x_output_skip (FILE *file, unsigned HOST_WIDE_INT size_words)
{
  fprintf (file, "\t.space\t" HOST_WIDE_INT_PRINT_UNSIGNED "\n", size_words);
}

/* Implement ASM_OUTPUT_ALIGN.  */

void
c4x_output_align (FILE *file, int log)
{
  if (log == 0)
    return;

  if (in_octet_section_p ())
    fprintf (file, "\t.balign\t%d\n", 1 << log);
  else if (!TARGET_TI)
    fprintf (file, "\t.align\t%d\n", 1 << log);
  else if (1 << log <= ti_alignment_words)
    fputs ("\t.align\n", file);
  else
    sorry ("alignment to more than %d words with %<-mti%>",
	   ti_alignment_words);
}
