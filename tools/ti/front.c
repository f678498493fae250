/* What the programs that take TI's command lines share.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "ti/front.h"

#include <signal.h>
#include <sys/wait.h>

void
ti_report_warning (const char *message)
{
  fprintf (stderr, "%s: %s\n", program_invocation_short_name, message);
}

void
ti_report_fatal (const char *message)
{
  fatal ("%s", message);
}

void
add_word (struct words *list, const char *word)
{
  list->words = XRESIZEVEC (const char *, list->words, list->count + 2);
  list->words[list->count++] = word;
  list->words[list->count] = NULL;
}

void
add_words (struct words *list, const struct words *more)
{
  for (size_t i = 0; i < more->count; i++)
    add_word (list, more->words[i]);
}

struct ti_scanner
start_front (char **argv, const char *usage)
{
  start_command (argv);
  for (char **word = argv + 1; *word != NULL; word++)
    if (strcmp (*word, "--version") == 0)
      show_version ();
    else if (strcmp (*word, "--help") == 0)
      {
	printf ("%s\n  --help        show this help\n"
		"  --version     show the version\n",
		usage);
	exit (EXIT_SUCCESS);
      }
  return (struct ti_scanner){ { NULL, 0 }, "", argv + 1, 0 };
}

/* The tools share a prefix, which ends with a hyphen.  A user may well run
   this one through a link that has TI's name.  */

struct words
new_command (const char *tool)
{
  char *path = lrealpath ("/proc/self/exe");
  const char *base = lbasename (path), *hyphen = strrchr (base, '-');
  int length = (hyphen != NULL ? hyphen + 1 : base) - path;
  struct words command = { NULL, 0 };
  add_word (&command, xasprintf ("%.*s%s", length, path, tool));
  free (path);
  return command;
}

bool
run_command (const struct words *command, const char *output)
{
  int status, error;
  const char *program = command->words[0];
  const char *problem = pex_one (
      PEX_LAST | PEX_STDOUT_APPEND, program, (char *const *) command->words,
      program_invocation_short_name, output, NULL, &status, &error);
  if (problem != NULL)
    fatal ("cannot run %s: %s: %s", program, problem, xstrerror (error));
  if (WIFSIGNALED (status) && WTERMSIG (status) != SIGPIPE)
    fatal ("%s: %s", program, strsignal (WTERMSIG (status)));
  return status == 0;
}

struct words
output_lines (struct words command)
{
  struct words lines = { NULL, 0 };
  char *path = make_temp_file (NULL), *line = NULL;
  FILE *file = run_command (&command, path) ? fopen (path, "r") : NULL;
  unlink (path);
  if (file == NULL)
    exit (EXIT_FAILURE);
  for (size_t room = 0; getline (&line, &room, file) > 0;)
    add_word (&lines, xstrndup (line, strcspn (line, "\n")));
  fclose (file);
  free (line);
  return lines;
}

const char *
plain_path (const char *path)
{
  return *path == '-' || *path == '@' ? concat ("./", path, NULL) : path;
}

const char *
require_file (const char *name, const char *extension)
{
  const char *path = ti_find_file (NULL, "", name, extension);
  if (path == NULL)
    fatal ("cannot find %s", ti_default_extension (name, extension));
  else
    return plain_path (path);
}

char *
derived_name (const char *directory, const char *path, const char *extension)
{
  const char *base = lbasename (path);
  return xasprintf ("%s%s%.*s%s", directory, *directory != '\0' ? "/" : "",
		    (int) (ti_extension (path) - base), base, extension);
}

bool
same_file_p (const char *a, const char *b)
{
  struct stat first, second;
  if (stat (a, &first) != 0 || stat (b, &second) != 0)
    return strcmp (a, b) == 0;
  return (S_ISREG (first.st_mode) && first.st_dev == second.st_dev
	  && first.st_ino == second.st_ino);
}
