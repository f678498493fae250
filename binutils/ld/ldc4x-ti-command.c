/* The options and file names of TI's linker, in command files and after
   --ti= on the command line.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"
#include "ldfile.h"
#include "getopt.h"

#define ARGUMENT_PREFIX "--ti="

struct ti_link ti_link = {
  /* An option comes before any that starts it.  */
  .pools = { { "-stack", ".stack", "__STACK_SIZE", { false, 0 } },
	     { "-heap8", ".sysm8", "__SYSMEM8_SIZE", { false, 0 } },
	     { "-heap16", ".sysm16", "__SYSMEM16_SIZE", { false, 0 } },
	     { "-heap", ".sysmem", "__SYSMEM_SIZE", { false, 0 } } },
  .nodes_tail = &ti_link.nodes,
  .sections_tail = &ti_link.sections,
  .assignments_tail = &ti_link.assignments
};

/* Inputs wait until the options around them, such as -x, are known.  */
static struct ti_name_list *inputs, **inputs_tail = &inputs;
static struct ti_name_list *directories, **directories_tail = &directories;
static bool reread_libraries, inputs_missing;

static struct ti_name_list *
list_name (const char *name, struct ti_name_list *next)
{
  struct ti_name_list *entry = XNEW (struct ti_name_list);
  *entry = (struct ti_name_list){ next, name };
  return entry;
}

/* Whether PATTERN, from SECTIONS, means the file at PATH.  */

bool
ti_names_file_p (const char *pattern, const char *path)
{
  size_t wanted = strlen (pattern), length = strlen (path);
  if (wanted <= length && strcasecmp (pattern, path + length - wanted) == 0
      && (wanted == length || path[length - wanted - 1] == '/'))
    return true;

  struct stat a, b;
  return (lbasename (pattern) != pattern
	  && strcasecmp (lbasename (pattern), lbasename (path)) == 0
	  && stat (pattern, &a) == 0 && stat (path, &b) == 0
	  && a.st_dev == b.st_dev && a.st_ino == b.st_ino);
}

static void read_commands (struct ti_scanner *);

static void
use_file (const struct ti_scanner *s, const char *path)
{
  if (ti_classify_file (path) == TI_FILE_TEXT)
    {
      struct ti_scanner inner = ti_open (s, path);
      read_commands (&inner);
      return;
    }
  struct ti_name_list *input = list_name (path, NULL);
  TI_APPEND (inputs_tail, input);
}

/* Read on after a missing file, so that one run reports all of them.  */

static void
report_missing (const struct ti_scanner *s, const char *name)
{
  if (s->at.file != NULL)
    einfo (_("%P: %s:%u: cannot find %s\n"), s->at.file, s->at.line, name);
  else
    einfo (_("%P: cannot find %s\n"), name);
  inputs_missing = true;
}

static char *
find_library (const struct ti_position *at, const char *name)
{
  char *path = NULL;
  for (const struct ti_name_list *d = directories; d != NULL && path == NULL;
       d = d->next)
    path = ti_find_file (at, d->name, name, ".lib");

  const char *list = getenv (getenv ("C_DIR") != NULL ? "C_DIR" : "A_DIR");
  for (const char *d; path == NULL && (d = ti_next_directory (&list));)
    path = ti_find_file (at, d, name, ".lib");
  for (const search_dirs_type *d = search_head; d != NULL && path == NULL;
       d = d->next)
    path = ti_find_file (at, d->name, name, ".lib");
  return path != NULL ? path : ti_find_file (at, "", name, ".lib");
}

/* Use the file NAME, which is at PATH or is missing.  Our own run-time
   libraries stand in for TI's.  */

static void
use_named_file (const struct ti_scanner *s, const char *name, const char *path)
{
  const char *base = lbasename (ti_default_extension (name, ".lib"));
  if (path != NULL)
    use_file (s, path);
  else if (strncasecmp (base, "rts", 3) == 0
	   && strcasecmp (ti_extension (base), ".lib") == 0)
    ti_link.missing_runtime = base;
  else
    report_missing (s, name);
}

static void
choose_version (struct ti_scanner *s, const char *version)
{
  static const char *const formats[]
      = { "coff0-tic4x", "coff1-tic4x", "coff2-tic4x" };
  unsigned int number = version[0] - '0';
  if (number >= ARRAY_SIZE (formats) || version[1] != '\0')
    ti_fatal (&s->at, _("-v takes a COFF version of 0, 1 or 2, not %s"),
			 version);
  lang_add_output_format (formats[number], NULL, NULL, false);
  ti_link.plain_format = true;
  if (link_info.strip == strip_none)
    link_info.strip = strip_debugger;
}

static struct ti_number_option
number_option (struct ti_scanner *s, const char *text)
{
  return (struct ti_number_option){ true, ti_convert_number (&s->at, text) };
}

/* The command line has the last word on the output and the map.  */

static void
use_option_with_argument (struct ti_scanner *s, char letter, const char *text)
{
  static bool map_from_command_line;
  bool from_file = s->at.file != NULL;
  struct ti_name_list *directory;
  switch (letter)
    {
    case 'e':
      ti_link.entry = text;
      break;
    case 'f':
      ti_link.fill = number_option (s, text);
      break;
    case 'g':
      ti_link.kept_globals = list_name (text, ti_link.kept_globals);
      break;
    case 'i':
      directory = list_name (ti_directory (&s->at, text), NULL);
      TI_APPEND (directories_tail, directory);
      break;
    case 'l':
      use_named_file (s, text, find_library (&s->at, text));
      break;
    case 'm':
      if (!from_file || !map_from_command_line)
	ti_link.map = ti_output_path (&s->at, text);
      map_from_command_line |= !from_file;
      break;
    case 'o':
      lang_add_output (ti_output_path (&s->at, text), from_file);
      break;
    case 'u':
      ldlang_add_undef (text, true);
      break;
    default:
      choose_version (s, text);
    }
}

/* Use the first of LETTERS, if it takes no argument.  Return how many of them
   make the option.  */

static size_t
use_flag (const char *letters)
{
  switch (TOLOWER (letters[0]))
    {
    case 'a':
      ti_link.absolute = true;
      return 1;
    case 'b':
      link_info.traditional_format = true;
      return 1;
    case 'c':
      ti_link.c_model
	  = TOLOWER (letters[1]) == 'r' ? TI_RAM_MODEL : TI_ROM_MODEL;
      return ti_link.c_model == TI_RAM_MODEL ? 2 : 1;
    case 'h':
      ti_link.hide_globals = true;
      return 1;
    case 'q':
      return 1;
    case 'r':
      link_info.type = type_relocatable;
      config.build_constructors = false;
      return 1;
    case 's':
      link_info.strip = strip_all;
      return 1;
    case 'w':
      ti_link.warn_unlisted = true;
      return 1;
    case 'x':
      reread_libraries = true;
      return 1;
    default:
      return 0;
    }
}

static void
use_option (struct ti_scanner *s, const char *option)
{
  for (struct ti_pool *p = ti_link.pools; p < ti_link.pools + TI_POOL_COUNT;
       p++)
    {
      size_t length = strlen (p->option);
      if (strncasecmp (option, p->option, length) == 0
	  && (option[length] == '\0' || !ISDIGIT (p->option[length - 1])))
	{
	  const char *joined = option + length + (option[length] == '=');
	  p->size = number_option (s, ti_argument (s, option, joined));
	  return;
	}
    }

  /* Flags may be strung together, but an option with an argument stands
     alone, so that a misspelt word is not taken for one.  */
  const char *letters = option + 1;
  if (*letters != '\0' && strchr ("efgilmouv", TOLOWER (*letters)) != NULL)
    {
      use_option_with_argument (s, TOLOWER (*letters),
				ti_argument (s, option, letters + 1));
      return;
    }
  do
    {
      size_t used = use_flag (letters);
      if (used == 0)
	ti_fatal (&s->at, _("unknown linker option %s"), option);
      letters += used;
    }
  while (*letters != '\0');
}

static void
read_commands (struct ti_scanner *s)
{
  while (!ti_at_end_p (s))
    {
      struct ti_assignment *assignment;
      if (ti_directive (s, "MEMORY"))
	ti_read_memory (s);
      else if (ti_directive (s, "SECTIONS"))
	ti_read_sections (s);
      else if (s->arguments == NULL && (assignment = ti_read_assignment (s)))
	TI_APPEND (ti_link.assignments_tail, assignment);
      else
	{
	  const char *word = ti_word (s);
	  if (*word == '-')
	    use_option (s, word);
	  else
	    use_named_file (s, word, ti_find_file (&s->at, "", word, ".obj"));
	}
    }
}

/* A file that only SECTIONS names is linked too, before any library.  */

static void
add_files_of_sections (char **argv)
{
  struct ti_name_list **place = &inputs;
  while (*place != NULL && ti_classify_file ((*place)->name) == TI_FILE_OBJECT)
    place = &(*place)->next;

  TI_FOR_EACH_SECTION (node)
  for (const struct ti_item *item = node->items; item; item = item->next)
    {
      bool known = item->file == NULL;
      for (char **word = argv; !known && *word != NULL; word++)
	known = ti_names_file_p (item->file, *word);
      for (const struct ti_name_list *i = inputs; !known && i; i = i->next)
	known = ti_names_file_p (item->file, i->name);

      const char *path
	  = known ? NULL : ti_find_path (&item->at, "", item->file);
      if (path != NULL)
	{
	  *place = list_name (path, *place);
	  place = &(*place)->next;
	}
    }
}

/* Whether the object at PATH is new.  TI's linker takes each only once.  */

static bool
first_mention_p (htab_t seen, const char *path)
{
  char *real = lrealpath (path);
  void **slot = htab_find_slot (seen, real, INSERT);
  bool first = *slot == NULL;
  *slot = real;
  return first;
}

static void
release_inputs (void)
{
  htab_t seen = htab_create (64, htab_hash_string, htab_eq_string, NULL);
  C4X_FOR_EACH_NAMED_FILE (file)
  if (!file->flags.search_dirs)
    first_mention_p (seen, file->filename);

  if (reread_libraries)
    lang_enter_group ();
  for (; inputs != NULL; inputs = inputs->next)
    if (ti_classify_file (inputs->name) == TI_FILE_ARCHIVE
	|| first_mention_p (seen, inputs->name))
      lang_add_input_file (inputs->name, lang_input_file_is_file_enum, NULL);
  if (reread_libraries)
    lang_leave_group ();
  inputs_tail = &inputs;
  htab_delete (seen);
}

/* Take the next of ARGV if it names a command file, or else as many as start
   with --ti=.  Return whether there were any.  */

bool
c4x_parse_args (int argc, char **argv)
{
  char **words = XCNEWVEC (char *, argc + 1), **end = words;
  while (optind < argc && startswith (argv[optind], ARGUMENT_PREFIX))
    *end++ = argv[optind++] + strlen (ARGUMENT_PREFIX);
  if (end == words && optind < argc && argv[optind][0] != '-'
      && strcasecmp (ti_extension (argv[optind]), ".cmd") == 0)
    *end++ = argv[optind++];

  bool found = end != words;
  if (found)
    {
      struct ti_scanner s = { { NULL, 0 }, "", words, 0 };
      ti_link.active = true;
      read_commands (&s);
      if (inputs_missing)
	xexit (EXIT_FAILURE);
      add_files_of_sections (argv);
      release_inputs ();
    }
  free (words);
  return found;
}

void
c4x_list_options (FILE *file)
{
  fputs (_("  FILE.cmd                    Link as TI's command file says\n"
	   "  --ti=WORD                   Take WORD as TI's linker would\n"),
	    file);
}
