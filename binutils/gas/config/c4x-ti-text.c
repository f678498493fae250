/* Names, quotes and lists in the text of TI's dialect.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-ti.h"

/* The length of the name at TEXT.  TI's names have no dots.  */

size_t
ti_name_length (const char *text)
{
  size_t length = 0;
  if (!ISDIGIT (*text))
    while (ISIDNUM (text[length]) || text[length] == '$')
      length++;
  return length;
}

const char *
ti_skip_blanks (const char *text)
{
  while (ISSPACE (*text))
    text++;
  return text;
}

/* Skip the string or character constant at TEXT, in which a doubled quote
   stands for one, or else a single character.  */

const char *
ti_skip_quoted (const char *text)
{
  if (*text != '"' && *text != '\'')
    return text + 1;
  const char *end = strchr (text + 1, *text);
  while (end != NULL && end[1] == *text)
    end = strchr (end + 2, *text);
  return end != NULL ? end + 1 : text + 1;
}

/* Every string that the functions below return is to be freed.  */

char *
ti_trimmed (const char *start, const char *end)
{
  while (start < end && ISSPACE (*start))
    start++;
  while (end > start && ISSPACE (end[-1]))
    end--;
  return xmemdup0 (start, end - start);
}

/* Take the first item from *LIST, which becomes null after the last.  Commas
   within quotes or parentheses do not divide items.  */

char *
ti_next_argument (const char **list)
{
  const char *start = *list != NULL ? *list : "";
  const char *end = start;
  for (int depth = 0; *end != '\0' && (*end != ',' || depth > 0);
       end = ti_skip_quoted (end))
    depth += (*end == '(') - (*end == ')');
  *list = *end == ',' ? end + 1 : NULL;
  return ti_trimmed (start, end);
}

/* The contents of TEXT if it is just one string in double quotes, or null.  */

char *
ti_unquoted (const char *text)
{
  const char *end = *text == '"' ? ti_skip_quoted (text) : text;
  if (end <= text + 1 || *end != '\0')
    return NULL;

  char *contents = XNEWVEC (char, end - text);
  char *out = contents;
  for (const char *p = text + 1; p < end - 1; p += *p == '"' ? 2 : 1)
    *out++ = *p;
  *out = '\0';
  return contents;
}

/* OPERANDS as GAS's directives expect them: with a space only where it parts
   two words.  */

char *
ti_tidy (const char *operands)
{
  char *tidy = XNEWVEC (char, strlen (operands) + 1);
  char *out = tidy;
  for (const char *p = operands, *end; *p != '\0'; p = end)
    if (ISSPACE (*p))
      {
	end = ti_skip_blanks (p);
	if (out > tidy && is_part_of_name (out[-1])
	    && (is_part_of_name (*end) || *end == '"'))
	  *out++ = ' ';
      }
    else
      {
	end = ti_skip_quoted (p);
	memcpy (out, p, end - p);
	out += end - p;
      }
  *out = '\0';
  return tidy;
}
