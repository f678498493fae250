/* Reading the command files, arguments and file names of TI's tools.  The
   linker and the programs in tools/ share this.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef TI_COMMANDS_H
#define TI_COMMANDS_H

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>
#include "dos-names.h"
#include "safe-ctype.h"

#define TI_MAX_FILE_OCTETS (16 << 20)
#define TI_MAX_FILE_DEPTH 16
#define TI_MAX_FILES_READ 1000
#define TI_BYTE_ORDER_MARK "\xef\xbb\xbf"
#define TI_END_OF_FILE "\x1a"

/* The characters of a symbol.  */
#define TI_NAME_CHARACTER_P(C) (ISIDNUM (C) || (C) == '.' || (C) == '$')

/* A place in a command file.  The command line has no file.  */
struct ti_position
{
  const char *file;
  unsigned int line;
};

/* Either the rest of a file's text or the rest of the arguments.  */
struct ti_scanner
{
  struct ti_position at;
  const char *next;
  char **arguments;
  unsigned int depth;
};

/* The program supplies these.  Neither MESSAGE has a newline.  */
extern void ti_report_warning (const char *message);
extern void ti_report_fatal (const char *message) ATTRIBUTE_NORETURN;

static inline char *ATTRIBUTE_PRINTF (3, 0)
    ti_message (const struct ti_position *at, const char *kind,
		const char *format, va_list arguments)
{
  char *text = xvasprintf (format, arguments);
  if (at == NULL || at->file == NULL)
    return concat (kind, text, NULL);
  return xasprintf ("%s:%u: %s%s", at->file, at->line, kind, text);
}

/* AT may be null.  */

static inline void ATTRIBUTE_PRINTF_2 ATTRIBUTE_NORETURN
ti_fatal (const struct ti_position *at, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  const char *message = ti_message (at, "", format, arguments);
  va_end (arguments);
  ti_report_fatal (message);
}

static inline void ATTRIBUTE_PRINTF_2
ti_warning (const struct ti_position *at, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  ti_report_warning (ti_message (at, "warning: ", format, arguments));
  va_end (arguments);
}

/* File names.  */

/* NAME with slashes for backslashes, and without any drive letter.  */

static inline char *
ti_host_name (const char *name)
{
  char *path = xstrdup (name + (ISALPHA (name[0]) && name[1] == ':' ? 2 : 0));
  for (char *p = path; (p = strchr (p, '\\')) != NULL;)
    *p = '/';
  return path;
}

/* The dot that starts the extension of PATH, or else its end.  */

static inline const char *
ti_extension (const char *path)
{
  const char *dot = strrchr (lbasename (path), '.');
  return dot != NULL ? dot : path + strlen (path);
}

/* The host's form of NAME, with EXTENSION if it has none.  */

static inline char *
ti_default_extension (const char *name, const char *extension)
{
  char *path = ti_host_name (name);
  return *ti_extension (path) ? path : reconcat (path, path, extension, NULL);
}

/* The path of NAME, in any letter case, from DIRECTORY; or null.  */

static inline char *
ti_find_path (const struct ti_position *at, const char *directory,
	      const char *name)
{
  char *rival, *host = ti_host_name (name);
  char *path = dos_find_file (directory, host, &rival);
  if (path != NULL && rival != NULL)
    {
      if (strcmp (lbasename (path), lbasename (host)) != 0)
	ti_fatal (at, "%s could be %s or %s, which differ only in case", name,
		  path, rival);
      ti_warning (at, "%s and %s differ only in case", path, rival);
    }
  free (host);
  return path;
}

/* Likewise for a file, trying NAME with EXTENSION first.  */

static inline char *
ti_find_file (const struct ti_position *at, const char *directory,
	      const char *name, const char *extension)
{
  char *path
      = ti_find_path (at, directory, ti_default_extension (name, extension));
  return path != NULL ? path : ti_find_path (at, directory, name);
}

/* The host's form of the DIRECTORY, which is empty for the current one.  */

static inline char *
ti_directory (const struct ti_position *at, const char *directory)
{
  char *path = ti_find_path (at, "", directory);
  return path != NULL ? path : ti_host_name (directory);
}

/* Where to create the file NAME.  */

static inline char *
ti_output_path (const struct ti_position *at, const char *name)
{
  char *path = ti_host_name (name);
  const char *base = lbasename (path);
  if (base == path)
    return path;
  const char *directory = ti_directory (at, xstrndup (path, base - path));
  return concat (directory, strcmp (directory, "/") != 0 ? "/" : "", base,
		 NULL);
}

/* Remove the first directory from *LIST, a value such as C_DIR's, and return
   it; or return null.  A colon separates too, except after a drive letter.  */

static inline char *
ti_next_directory (const char **list)
{
  const char *start = *list != NULL ? *list + strspn (*list, ";: ") : "";
  size_t drive = ISALPHA (start[0]) && start[1] == ':' ? 2 : 0;
  size_t length = drive + strcspn (start + drive, ";:");
  *list = start + length;
  return length != 0 ? ti_directory (NULL, xstrndup (start, length)) : NULL;
}

enum ti_file_kind
{
  TI_FILE_TEXT,
  TI_FILE_OBJECT,
  TI_FILE_ARCHIVE
};

/* Every COFF file has a zero in its magic number.  */

static inline enum ti_file_kind
ti_classify_file (const char *path)
{
  char start[8] = "  ";
  struct stat status;
  FILE *file = (stat (path, &status) == 0 && S_ISREG (status.st_mode)
		    ? fopen (path, "rb")
		    : NULL);
  if (file != NULL)
    {
      if (fread (start, 1, sizeof start, file) < 2)
	strcpy (start, "  ");
      fclose (file);
    }
  return (strncmp (start, "!<", 2) == 0	   ? TI_FILE_ARCHIVE
	  : start[0] == 0 || start[1] == 0 ? TI_FILE_OBJECT
					   : TI_FILE_TEXT);
}

/* Start to read the command file at PATH, which OUTER has just named.  */

static inline struct ti_scanner
ti_open (const struct ti_scanner *outer, const char *path)
{
  static unsigned int files_read;
  if (outer->depth >= TI_MAX_FILE_DEPTH)
    ti_fatal (&outer->at, "command files are nested more than %d deep",
	      TI_MAX_FILE_DEPTH);
  if (++files_read > TI_MAX_FILES_READ)
    ti_fatal (&outer->at, "more than %d command files", TI_MAX_FILES_READ);

  struct stat status;
  if (stat (path, &status) == 0
      && (!S_ISREG (status.st_mode) || status.st_size > TI_MAX_FILE_OCTETS))
    ti_fatal (&outer->at, "%s is not an ordinary file of at most 16 MiB",
	      path);
  FILE *file = fopen (path, "rb");
  if (file == NULL)
    ti_fatal (&outer->at, "cannot read %s: %s", path, xstrerror (errno));

  char *text = XCNEWVEC (char, status.st_size + 1);
  size_t size = fread (text, 1, status.st_size, file);
  fclose (file);
  size_t length = strcspn (text, TI_END_OF_FILE);
  if (length < size && text[length] == '\0')
    ti_fatal (&outer->at,
	      "%s is neither COFF nor plain text; save it as ASCII or UTF-8",
	      path);
  text[length] = '\0';
  if (strncmp (text, TI_BYTE_ORDER_MARK, 3) == 0)
    text += 3;
  return (struct ti_scanner){ { path, 1 }, text, NULL, outer->depth + 1 };
}

/* Tokens.  */

static inline void
ti_advance (struct ti_scanner *s, const char *end)
{
  for (; s->next < end; s->next++)
    if (s->next[0] == '\n' || (s->next[0] == '\r' && s->next[1] != '\n'))
      s->at.line++;
}

/* Skip blanks and comments, and return the next character.  */

static inline char
ti_peek (struct ti_scanner *s)
{
  for (;;)
    if (ISSPACE (*s->next))
      ti_advance (s, s->next + 1);
    else if (strncmp (s->next, "//", 2) == 0)
      s->next += strcspn (s->next, "\r\n");
    else if (strncmp (s->next, "/*", 2) == 0)
      {
	const char *end = strstr (s->next + 2, "*/");
	if (end == NULL)
	  ti_fatal (&s->at, "this comment has no end");
	ti_advance (s, end + 2);
      }
    else
      return *s->next;
}

static inline void ATTRIBUTE_NORETURN
ti_expected (struct ti_scanner *s, const char *what)
{
  if (ti_peek (s) == '\0')
    ti_fatal (&s->at, "expected %s before the end of the file", what);
  int length = strcspn (s->next, " \t\r\n");
  ti_fatal (&s->at, "expected %s before '%.*s'", what,
	    length < 40 ? length : 40, s->next);
}

static inline bool
ti_accept (struct ti_scanner *s, const char *punctuation)
{
  ti_peek (s);
  bool found = strncmp (s->next, punctuation, strlen (punctuation)) == 0;
  if (found)
    s->next += strlen (punctuation);
  return found;
}

static inline void
ti_require (struct ti_scanner *s, const char *punctuation)
{
  if (!ti_accept (s, punctuation))
    ti_expected (s, concat ("'", punctuation, "'", NULL));
}

/* The length of the symbol or number that comes next.  */

static inline size_t
ti_name_length (struct ti_scanner *s)
{
  size_t length = 0;
  for (ti_peek (s); TI_NAME_CHARACTER_P (s->next[length]);)
    length++;
  return length;
}

/* Accept one of WORDS, which spaces separate, in any letter case.  */

static inline bool
ti_keyword (struct ti_scanner *s, const char *words)
{
  size_t length = ti_name_length (s);
  for (; length != 0 && *words != '\0'; words += strspn (words, " "))
    {
      size_t word_length = strcspn (words, " ");
      if (word_length == length && strncasecmp (s->next, words, length) == 0)
	{
	  s->next += length;
	  return true;
	}
      words += word_length;
    }
  return false;
}

/* Accept KEYWORD and the brace that opens its directive.  */

static inline bool
ti_directive (struct ti_scanner *s, const char *keyword)
{
  struct ti_scanner ahead = *s;
  bool found = (s->arguments == NULL && ti_keyword (&ahead, keyword)
		&& ti_accept (&ahead, "{"));
  if (found)
    *s = ahead;
  return found;
}

/* Read quoted text, or text up to a blank, a comment or one of STOPS.  WHAT
   says what is expected.  */

static inline char *
ti_text (struct ti_scanner *s, const char *stops, const char *what)
{
  if (ti_accept (s, "\""))
    {
      char *quoted = xstrndup (s->next, strcspn (s->next, "\"\r\n"));
      s->next += strlen (quoted);
      if (*s->next++ != '"')
	ti_fatal (&s->at, "this quotation has no end");
      return quoted;
    }

  const char *start = s->next;
  while (strchr (stops, *s->next) == NULL && !ISSPACE (*s->next)
	 && strncmp (s->next, "/*", 2) != 0)
    s->next++;
  if (s->next == start)
    ti_expected (s, what);
  return xstrndup (start, s->next - start);
}

static inline bool
ti_at_end_p (struct ti_scanner *s)
{
  if (s->arguments != NULL)
    return *s->arguments == NULL;
  while (ti_accept (s, ","))
    continue;
  return ti_peek (s) == '\0';
}

/* The next option or file name.  */

static inline const char *
ti_word (struct ti_scanner *s)
{
  if (s->arguments != NULL)
    return *s->arguments++;
  return ti_text (s, ",\"", "an option or a file name");
}

/* The argument of OPTION, which is JOINED to it or else comes next.  */

static inline const char *
ti_argument (struct ti_scanner *s, const char *option, const char *joined)
{
  if (*joined != '\0')
    return joined;
  struct ti_position at = s->at;
  if (ti_at_end_p (s))
    ti_fatal (&at, "%s needs an argument", option);
  return ti_word (s);
}

/* The value of TEXT: decimal, 0x1F, 1Fh, 017 or 17q.  */

static inline uint32_t
ti_convert_number (const struct ti_position *at, const char *text)
{
  size_t length = strlen (text);
  int suffix = length != 0 ? TOLOWER (text[length - 1]) : 0;
  int base = suffix == 'h' ? 16 : suffix == 'q' ? 8 : 0;
  char *end;
  unsigned long long value = strtoull (text, &end, base);
  if (!ISDIGIT (*text) || end != text + length - (base != 0))
    ti_fatal (at, "'%s' is not a number", text);
  if (value > UINT32_MAX)
    ti_fatal (at, "%s does not fit in 32 bits", text);
  return value;
}

static inline char *
ti_name (struct ti_scanner *s, const char *what)
{
  size_t length = ti_name_length (s);
  if (length == 0)
    ti_expected (s, what);
  s->next += length;
  return xstrndup (s->next - length, length);
}

static inline uint32_t
ti_number (struct ti_scanner *s)
{
  const char *text = ti_name (s, "a number");
  return ti_convert_number (&s->at, text);
}

/* Read a section's name.  A colon in it starts a subsection's name, unless
   IS_PROPERTY says that a property of the section follows.  */

static inline char *
ti_section_name (struct ti_scanner *s, bool (*is_property) (struct ti_scanner))
{
  static const char stops[] = ":{}(),>=;";
  char *name = ti_text (s, stops, "a section name");
  while (s->next[0] == ':' && (ISIDST (s->next[1]) || s->next[1] == '$'))
    {
      struct ti_scanner ahead = *s;
      ahead.next++;
      if (is_property (ahead))
	break;
      *s = ahead;
      name = reconcat (name, name, ":", ti_text (s, stops, "a name"), NULL);
    }
  return name;
}

#endif /* TI_COMMANDS_H */
