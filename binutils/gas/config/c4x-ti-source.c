/* Reading files in TI's dialect: main sources, .copy, .include and .mlib.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-ti.h"
#include "dos-names.h"
#include <sys/stat.h>

/* Limits, far above real use, that stop endless expansion.  */
#define MAX_DEPTH 200
#define MAX_REPEATED_LINES 4000000

#define CONTROL_Z 0x1a

struct ti_source *ti_source;

void
ti_add_line (struct ti_lines *list, const struct ti_line *line)
{
  if (list->count == list->room)
    {
      list->room = 2 * list->room + 8;
      list->lines = XRESIZEVEC (struct ti_line, list->lines, list->room);
    }
  list->lines[list->count++] = *line;
}

/* The innermost source of this KIND, without leaving the current file.  */

struct ti_source *
ti_enclosing (enum ti_source_kind kind)
{
  struct ti_source *source = ti_source;
  while (source != NULL && source->kind != kind && source->kind >= TI_MACRO)
    source = source->outer;
  return source != NULL && source->kind == kind ? source : NULL;
}

/* Within a macro, messages name the line that called it.  */

static void
locate (const struct ti_line *line)
{
  if (ti_enclosing (TI_MACRO) == NULL)
    new_logical_line (line->file, line->number);
}

/* Note in TRACE the lines of the macros that led to this statement.  */

void
c4x_trace_macros (struct c4x_macro_trace *trace)
{
  const struct ti_line *line = NULL;
  trace->count = 0;
  for (const struct ti_source *source = ti_source;
       source != NULL && trace->count < ARRAY_SIZE (trace->calls);
       source = source->outer)
    {
      if (line == NULL)
	line = source->line;
      if (source->kind == TI_MACRO && line != NULL)
	trace->calls[trace->count++]
	    = (struct c4x_macro_call){ source->name, line->file,
				       line->number };
      if (source->kind != TI_LOOP)
	line = NULL;
    }
}

void
c4x_report_macros (const struct c4x_macro_trace *trace)
{
  for (size_t i = 0; i < trace->count; i++)
    as_info_where (trace->calls[i].file, trace->calls[i].line, i + 1,
		   _("in macro `%s'"), trace->calls[i].name);
}

/* Whether a directive has ended SOURCE, or one that it is part of.  */

static bool
finished_p (const struct ti_source *source)
{
  while (!source->finished && source->kind >= TI_MACRO
	 && source->outer != NULL)
    source = source->outer;
  return source->finished;
}

/* Assemble LINES, which come from SOURCE.  */

void
ti_read_lines (struct ti_source *source, const struct ti_lines *lines)
{
  static int depth;
  static size_t repeated_lines;

  if (++depth > MAX_DEPTH)
    as_fatal (_("macros, loops and files are nested more than %d deep"),
		 MAX_DEPTH);
  if (source->kind != TI_MAIN_FILE
      && (repeated_lines += lines->count + 1) > MAX_REPEATED_LINES)
    as_fatal (_("macros, loops and files expand to more than %d lines"),
		 MAX_REPEATED_LINES);

  source->outer = ti_source;
  source->outer_conditions = ti_open_conditions;
  if (source->kind != TI_MACRO && source->outer != NULL)
    source->serial = source->outer->serial;
  ti_source = source;

  for (size_t i = 0; i < lines->count && !finished_p (source); i++)
    {
      source->line = &lines->lines[i];
      locate (source->line);
      ti_process_line (source->line);
    }
  ti_end_collecting ();
  ti_close_conditions (source->outer_conditions, finished_p (source));
  source->finished = finished_p (source);

  ti_source = source->outer;
  depth--;
  if (ti_source != NULL && ti_source->line != NULL)
    locate (ti_source->line);
}

/* Assemble the LENGTH octets at TEXT, which must last, as file NAME.  */

static void
read_text (const char *name, enum ti_source_kind kind, char *text,
	   size_t length)
{
  char *end = memchr (text, CONTROL_Z, length);
  if (end == NULL)
    end = text + length;
  end = text + c4x_filter_input (text, end - text);
  *end = '\0';
  if (strlen (text) != (size_t) (end - text))
    {
      as_bad_where (name, 0, _("this is not 8-bit text: it has zero octets"));
      return;
    }

  struct ti_lines lines = { NULL, 0, 0 };
  while (text < end)
    {
      struct ti_line line = { text, name, lines.count + 1 };
      char *line_end = text + strcspn (text, "\r\n");
      text = line_end + strspn (line_end, "\r");
      text = *text == '\n' ? text + 1 : MIN (line_end + 1, end);
      *line_end = '\0';
      ti_add_line (&lines, &line);
    }

  struct ti_source source = { .kind = kind, .name = name };
  c4x_new_label_block ();
  ti_read_lines (&source, &lines);
  c4x_new_label_block ();
  free (lines.lines);
}

static void
read_stream (FILE *stream, const char *name, enum ti_source_kind kind)
{
  size_t length = 0, room = BUFSIZ;
  char *text = XNEWVEC (char, room);
  while ((length += fread (text + length, 1, room - length, stream)) == room)
    text = XRESIZEVEC (char, text, room *= 2);

  if (ferror (stream))
    as_bad (_("can't read from %s: %s"), name, xstrerror (errno));
  else
    read_text (name, kind, notes_memdup (text, length, length + 1), length);
  free (text);
}

/* Find NAME in DIRECTORY.  The result lasts.  */

static const char *
find_in (const char *directory, const char *name)
{
  char *rival;
  char *path = dos_find_file (directory, name, &rival);
  const char *found = path != NULL ? notes_strdup (path) : NULL;

  if (path != NULL && rival != NULL)
    {
      if (strcmp (lbasename (path), lbasename (name)) == 0)
	as_warn (_("`%s' and `%s' differ only in case; using the first"),
		    path, rival);
      else
	as_bad (_("`%s' and `%s' differ only in case; which is `%s'?"), path,
		   rival, name);
    }
  free (path);
  free (rival);
  return found;
}

static const char *
find_in_environment (const char *name)
{
  const char *found = NULL;
  const char *list = getenv ("A_DIR");
  while (list != NULL && *list != '\0' && found == NULL)
    {
      size_t length = strcspn (list, "; ");
      char *directory = xmemdup0 (list, length);
      if (length != 0)
	found = find_in (directory, name);
      free (directory);
      list += length + (list[length] != '\0');
    }
  return found;
}

/* Look for NAME beside the current file, then in the directories of -I and of
   A_DIR.  A path on a DOS drive cannot be followed, so only its end counts.  */

static const char *
search (const char *name)
{
  const char *wanted = name;
  if (ISALPHA (name[0]) && name[1] == ':')
    wanted = dos_lbasename (name);

  const char *current = as_where (NULL);
  char *directory = xmemdup0 (current, lbasename (current) - current);
  const char *found = find_in (directory, wanted);
  free (directory);

  for (int i = 0; i < include_dir_count && found == NULL; i++)
    found = find_in (include_dirs[i], wanted);
  if (found == NULL)
    found = find_in_environment (wanted);
  if (found == NULL)
    found = find_in ("", wanted);

  struct stat status;
  if (found == NULL)
    as_bad (_("cannot find `%s'"), name);
  else if (stat (found, &status) != 0 || !S_ISREG (status.st_mode))
    as_bad (_("`%s' is not an ordinary file"), found);
  else
    {
      register_dependency (found);
      return found;
    }
  return NULL;
}

static const char *
search_for_operand (const struct ti_statement *statement)
{
  char *name = ti_text_operand (statement->operands);
  const char *path = search (name);
  free (name);
  return path;
}

static void
s_copy (const struct ti_statement *statement, int kind)
{
  const char *path = search_for_operand (statement);
  FILE *stream = path != NULL ? fopen (path, FOPEN_RB) : NULL;
  if (stream != NULL)
    {
      read_stream (stream, path, kind);
      fclose (stream);
    }
  else if (path != NULL)
    as_bad (_("can't open %s for reading: %s"), path, xstrerror (errno));
}

static void
s_end_of_file (const struct ti_statement *statement ATTRIBUTE_UNUSED,
	       int unused ATTRIBUTE_UNUSED)
{
  struct ti_source *source = ti_source;
  while (source->kind >= TI_MACRO && source->outer != NULL)
    source = source->outer;
  source->finished = true;
}

/* Macro libraries are archives with a file NAME.asm for each macro.  */

struct library_member
{
  const char *name;
  size_t length;
  char text[];
};

/* The members that have not been read, by macro name in lower case.  */
static htab_t library_members;

static void
add_library_member (const char *library, bfd *member)
{
  const char *file = bfd_get_filename (member);
  struct stat status;
  if (bfd_stat_arch_elt (member, &status) != 0
      || (ufile_ptr) status.st_size > bfd_get_size (member->my_archive))
    status.st_size = 0;

  struct library_member *entry
      = notes_alloc (sizeof *entry + status.st_size + 1);
  entry->name = notes_concat (library, "(", file, ")", NULL);
  entry->length = status.st_size;
  if (bfd_bread (entry->text, entry->length, member) != entry->length)
    {
      as_bad (_("can't read from %s"), entry->name);
      return;
    }

  char *macro = notes_memdup (file, strcspn (file, "."), strlen (file) + 1);
  ti_forget_macro (macro);
  str_hash_insert (library_members, c4x_lower_case (macro), entry, true);
}

static void
s_macro_library (const struct ti_statement *statement,
		 int unused ATTRIBUTE_UNUSED)
{
  const char *path = search_for_operand (statement);
  if (path == NULL)
    return;
  if (library_members == NULL)
    library_members = str_htab_create ();

  bfd *archive = bfd_openr (path, TARGET_FORMAT);
  if (archive == NULL || !bfd_check_format (archive, bfd_archive))
    as_bad (_("`%s' is not an archive"), path);
  else
    for (bfd *member = NULL;
	 (member = bfd_openr_next_archived_file (archive, member)) != NULL;)
      add_library_member (path, member);
  if (archive != NULL)
    bfd_close (archive);
}

/* Read the library member that should define macro NAME, if there is one.  */

bool
ti_load_library_macro (const char *name)
{
  if (library_members == NULL)
    return false;

  char *key = c4x_lower_case (xstrdup (name));
  struct library_member *member = str_hash_find (library_members, key);
  str_hash_delete (library_members, key);
  free (key);
  if (member != NULL)
    read_text (member->name, TI_INCLUDED_FILE, member->text, member->length);
  return member != NULL;
}

const struct ti_directive ti_source_directives[] = {
  { ".copy", s_copy, TI_COPIED_FILE, TI_RAW_OPERANDS | TI_ALSO_GNU },
  { ".include", s_copy, TI_INCLUDED_FILE, TI_RAW_OPERANDS },
  { ".mlib", s_macro_library, 0, TI_RAW_OPERANDS | TI_ALSO_GNU },
  { ".end", s_end_of_file, 0, 0 },
  { NULL, NULL, 0, 0 },
};

/* Assemble the main source NAME, unless it is in GNU's dialect.  */

bool
c4x_read_ti_source (const char *name)
{
  if (!c4x_choose_dialect (name))
    return false;

  const char *path = *name != '\0' ? find_in ("", name) : NULL;
  if (path == NULL)
    path = name;

  /* GAS reads standard input's first character and puts it back.  */
  input_scrub_new_file (path);
  register_dependency (path);
  FILE *stream = *path != '\0' ? fopen (path, FOPEN_RB) : stdin;
  if (stream != NULL && had_errors () == 0)
    read_stream (stream, as_where (NULL), TI_MAIN_FILE);
  if (stream != NULL && stream != stdin)
    fclose (stream);

  ti_end_structs ();
  c4x_end_instruction ();
  ti_end_listed_line ();
  input_scrub_close ();
  c4x_use_ti_dialect (false);
  return true;
}

/* TI's statements within a file in GNU's dialect, as from a C asm.  */

static struct ti_source embedded = { .kind = TI_MAIN_FILE };

static bool
unfinished_p (void)
{
  return ti_collecting_p () || ti_in_struct_p () || ti_open_conditions != 0;
}

bool
c4x_ti_operation_p (const char *word)
{
  return ti_find_directive (word) != NULL || ti_macro_p (word);
}

/* Whether the line from TEXT up to END needs this reader.  */

bool
c4x_ti_statement_p (const char *text, const char *end)
{
  if (unfinished_p () || ti_mentions_variable_p (text, end))
    return true;

  char *line = xmemdup0 (text, end - text);
  struct ti_statement statement;
  ti_split (line, &statement);
  const struct ti_directive *directive
      = ti_find_directive (statement.operation);
  bool named = *statement.label != '\0' && !statement.label_has_colon;
  bool needed
      = (directive != NULL
	     ? ((directive->flags & TI_ALSO_GNU) != 0
		|| (named
		    && ((directive->flags & (TI_TAKES_LABEL | TI_SHARED))
			== TI_TAKES_LABEL)))
	     : ti_macro_p (statement.operation));
  ti_free_statement (&statement);
  free (line);
  return needed;
}

void
c4x_assemble_ti_statement (const char *text)
{
  struct ti_line line = { text, NULL, 0 };
  line.file = as_where_top (&line.number);
  embedded.line = &line;
  embedded.finished = false;

  ti_source = &embedded;
  c4x_use_ti_dialect (true);
  ti_process_line (&line);
  c4x_use_ti_dialect (false);
  ti_source = NULL;
  embedded.line = NULL;
}

void
c4x_finish_ti_statements (void)
{
  ti_end_collecting ();
  ti_close_conditions (0, false);
  ti_end_structs ();
}
