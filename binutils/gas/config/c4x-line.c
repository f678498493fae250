/* Statements in the GNU dialect of the TMS320C3x/C4x assembler, and the small
   pieces of parsing that all directives use.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"
#include "dwarf2dbg.h"
#include "sb.h"
#include "macro.h"

/* Remove a byte-order mark from the start of TEXT and DOS's end-of-file marks
   from its end, and return its new LENGTH.  */

size_t
c4x_filter_input (char *text, size_t length)
{
  static const unsigned char mark[] = { 0xef, 0xbb, 0xbf };
  const char control_z = 0x1a;
  if (length >= sizeof mark && memcmp (text, mark, sizeof mark) == 0)
    memmove (text, text + sizeof mark, length -= sizeof mark);
  while (length > 0 && text[length - 1] == control_z)
    length--;
  return length;
}

char *
c4x_lower_case (char *text)
{
  for (char *p = text; *p != '\0'; p++)
    *p = TOLOWER (*p);
  return text;
}

/* Skip C if it comes next.  */

bool
c4x_accept (char c)
{
  SKIP_ALL_WHITESPACE ();
  if (*input_line_pointer != c)
    return false;
  input_line_pointer++;
  SKIP_ALL_WHITESPACE ();
  return true;
}

bool
c4x_expect (char c)
{
  bool found = c4x_accept (c);
  if (!found)
    as_bad (_("missing `%c'"), c);
  return found;
}

bool
c4x_end_of_statement_p (void)
{
  SKIP_ALL_WHITESPACE ();
  return is_end_of_line[(unsigned char) *input_line_pointer];
}

static size_t
name_length (const char *text)
{
  size_t length = 0;
  if (is_name_beginner (*text))
    while (is_part_of_name (text[length]))
      length++;
  return length;
}

/* Read a symbol's name, to be freed.  If there is none, say so, skip the
   statement and return null.  */

char *
c4x_read_name (void)
{
  SKIP_ALL_WHITESPACE ();
  return read_symbol_name ();
}

/* The next character of a string or constant that ends with QUOTE, or
   NOT_A_CHAR.  TI doubles a quote, and has no escapes.  */

static unsigned int
next_quoted (char quote)
{
  if (!c4x_ti_dialect)
    return next_char_of_string ();
  unsigned char c = *input_line_pointer++;
  if (c == quote && *input_line_pointer != quote)
    return NOT_A_CHAR;
  input_line_pointer += c == quote;
  return c;
}

/* Read a string in quotes, to be freed, and store its LENGTH.  */

char *
c4x_read_string (int *length)
{
  char quote = *input_line_pointer++;
  char *text = XNEWVEC (char, strcspn (input_line_pointer, "\n") + 1);
  unsigned int c = 0;
  *length = 0;
  while (!is_end_of_line[(unsigned char) *input_line_pointer]
	 && is_a_char (c = next_quoted (quote)))
    text[(*length)++] = c;
  if (is_a_char (c))
    as_bad (_("missing `%c'"), quote);
  text[*length] = '\0';
  SKIP_ALL_WHITESPACE ();
  return text;
}

/* Some of TI's directives define the name that stands before them, which is
   then no label.  */

static char *statement_name;

void
c4x_set_statement_name (const char *name, size_t length)
{
  statement_name
      = name != NULL ? notes_memdup (name, length, length + 1) : NULL;
}

const char *
c4x_take_statement_name (void)
{
  const char *name = statement_name;
  statement_name = NULL;
  return name;
}

static bool
word_p (const char *text, const char *word)
{
  return (name_length (text) == strlen (word)
	  && strncasecmp (text, word, strlen (word)) == 0);
}

/* Whether the statement at TEXT defines the name before it.  GNU's form of
   .set has the name after it, and a comma.  */

static bool
takes_name_p (const char *text)
{
  if (word_p (text, ".set") || word_p (text, ".equ"))
    return text[strcspn (text, ",\n")] != ',';
  return word_p (text, ".usect");
}

/* Whether NAME is a directive or one of GNU's macros.  */

static bool
directive_p (const char *name)
{
  char *lower = c4x_lower_case (xstrdup (name));
  bool found = ((*name == '.' && find_pseudo_op (lower + 1) != NULL)
		|| str_hash_find (macro_hash, lower) != NULL);
  free (lower);
  return found;
}

/* Whether TEXT starts with an instruction, a directive or a macro.  */

static bool
operation_p (const char *text)
{
  char *word = xmemdup0 (text, name_length (text));
  bool found = (c4x_mnemonic_p (word) || directive_p (word)
		|| c4x_ti_operation_p (word));
  free (word);
  return found;
}

/* GCC indents the text of an asm statement, which TI's compiler does not.
   Move a name that can only be a label back to the start of LINE.  */

static void
outdent_label (char *line)
{
  char *name = line + strspn (line, " \t");
  size_t length = name_length (name);
  length += length != 0 && name[length] == '?';
  if (name != line && line[-1] == '\n' && length != 0 && *name != '.'
      && name[length] == ' ' && !operation_p (name)
      && operation_p (name + length + 1))
    {
      memmove (line, name, length);
      memset (line + length, ' ', name - line);
    }
}

/* A line for TI's reader is set aside and replaced by this character.  GAS
   then counts the line and decides whether to skip it, as for any other.  */
#define TI_STATEMENT_MARK '`'

static const char *ti_statement;

void
c4x_start_line (void)
{
  char *end = input_line_pointer + strcspn (input_line_pointer, "\n");
  outdent_label (input_line_pointer);
  ti_statement = NULL;
  if (end > input_line_pointer && *input_line_pointer != '#'
      && c4x_ti_statement_p (input_line_pointer, end))
    {
      size_t size = end - input_line_pointer;
      ti_statement = notes_memdup (input_line_pointer, size, size + 1);
      memset (input_line_pointer, ' ', size);
      end[-1] = TI_STATEMENT_MARK;
    }
  char *name = input_line_pointer + strspn (input_line_pointer, " \t");
  size_t length = name_length (name);
  char *rest = name + length + (name[length] == ':');

  statement_name = NULL;
  if (length != 0 && takes_name_p (rest + strspn (rest, " \t")))
    {
      c4x_set_statement_name (name, length);
      memset (name, ' ', rest - name);
    }
}

/* Whether NAME, the first word of a statement and followed by NEXT, is a
   label.  In the first column it needs no colon, as for TI, but a word that
   has another meaning keeps it.  */

bool
c4x_label_p (const char *name, char next)
{
  const char *rest = name + strlen (name) + 1;
  if (next == ':')
    return true;
  if (name[-1] != '\n' || !ISSPACE (next) || (next != '\n' && *rest == '=')
      || directive_p (name))
    return false;
  if (!c4x_mnemonic_p (name) || (next != '\n' && operation_p (rest)))
    return true;
  as_warn (
      _("`%s' in the first column is taken as an instruction; indent it, "
	     "or give a label a colon"),
	 name);
  return false;
}

void
c4x_define_label (symbolS *label)
{
  c4x_end_instruction ();
  if (c4x_register_number (S_GET_NAME (label)) >= 0)
    as_bad (_("`%s' is the name of a register"), S_GET_NAME (label));
  dwarf2_emit_label (label);
}

/* Assemble a line for TI's reader, or one that starts with ||.  Its FIRST
   character has been read.  */

bool
c4x_unrecognized_line (int first)
{
  if (first == TI_STATEMENT_MARK && ti_statement != NULL)
    {
      c4x_assemble_ti_statement (ti_statement);
      return true;
    }
  if (first != '|' || *input_line_pointer != '|')
    return false;

  char *text = input_line_pointer + 1;
  char *end = text + strcspn (text, "\n");
  *end = '\0';
  c4x_assemble_second_half (text);
  *end = '\n';
  input_line_pointer = end;
  return true;
}
