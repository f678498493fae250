/* c4x-ar30: keep libraries with the command line of TI's archiver.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "ti/front.h"

static const char usage[] = "\
Usage: c4x-ar30 [-]COMMAND[OPTION]... LIBRARY[.lib] [FILE[.obj]]...\n\
  or:  c4x-ar30 @FILE\n\
Keep a library of objects or macros, as TI's ar30 does.\n\
\n\
Commands:\n\
  -a            add the files at the end\n\
  -r            replace or add the files; with none, replace every member\n\
  -d            delete the members\n\
  -x            extract the members, or all\n\
  -t            list the members, or all\n\
\n\
Options:\n\
  -u            replace only members that are older than their files\n\
  -e            do not add .obj to names\n\
  -s            list the library's global symbols afterwards\n\
  -v            name each file as it is handled\n\
  -q            say nothing more than usual";

static char action;
static bool only_newer, exact_names, list_symbols, verbose;
static struct words names;

static void
use_letters (const char *word)
{
  for (const char *p = word + (*word == '-'); *p != '\0'; p++)
    {
      char letter = TOLOWER (*p);
      if (strchr ("adrtx", letter) != NULL)
	{
	  if (action != '\0' && action != letter)
	    fatal ("-%c and -%c cannot be used together", action, letter);
	  action = letter;
	}
      else if (strchr ("eqsuv", letter) == NULL)
	fatal ("unknown option -%c", *p);
      only_newer |= letter == 'u';
      exact_names |= letter == 'e';
      list_symbols |= letter == 's';
      verbose |= letter == 'v';
    }
}

static void
read_words (struct ti_scanner *s)
{
  while (!ti_at_end_p (s))
    if (s->arguments == NULL && ti_accept (s, ";"))
      s->next += strcspn (s->next, "\r\n");
    else
      {
	const char *word = ti_word (s);
	if (*word == '@')
	  {
	    struct ti_scanner inner = ti_open (s, require_file (word + 1, ""));
	    read_words (&inner);
	  }
	else if (*word == '-' || (action == '\0' && !only_newer))
	  use_letters (word);
	else
	  add_word (&names, word);
      }
}

static struct words
ar_command (const char *keys, const char *library)
{
  struct words command = new_command ("ar");
  add_word (&command, keys);
  add_word (&command, library);
  return command;
}

static void
run_ar (const char *keys, const char *library, const struct words *files)
{
  struct words command = ar_command (keys, library);
  add_words (&command, files);
  if (!run_command (&command, NULL))
    exit (EXIT_FAILURE);
}

/* The member that is NAME, if need be in another letter case; or null.  */

static const char *
find_member (const struct words *members, const char *name)
{
  const char *found = NULL;
  for (size_t i = 0; i < members->count; i++)
    if (strcmp (members->words[i], name) == 0)
      return name;
    else if (found == NULL && strcasecmp (members->words[i], name) == 0)
      found = members->words[i];
  return found;
}

/* The paths of the files to be put in, or the names of the members.  */

static struct words
operands (const char *library, const struct words *members)
{
  const char *extension = exact_names ? "" : ".obj";
  struct words files = { NULL, 0 };
  for (size_t i = 1; i < names.count; i++)
    {
      const char *name = ti_default_extension (names.words[i], extension);
      const char *found = (action == 'a' || action == 'r'
			       ? require_file (name, "")
			       : find_member (members, lbasename (name)));
      if (found == NULL)
	fatal ("%s has no member %s", library, name);
      add_word (&files, plain_path (found));
    }

  for (size_t i = 0; action == 'r' && names.count == 1 && i < members->count;
       i++)
    {
      const char *path = ti_find_path (NULL, "", members->words[i]);
      if (path != NULL)
	add_word (&files, plain_path (path));
    }
  return files;
}

/* To ar, a member in another letter case is another member.  */

static void
delete_namesakes (const char *library, const struct words *members,
		  const struct words *files)
{
  struct words namesakes = { NULL, 0 };
  for (size_t i = 0; i < files->count; i++)
    {
      const char *name = lbasename (files->words[i]);
      const char *member = find_member (members, name);
      if (member != NULL && member != name)
	add_word (&namesakes, plain_path (member));
    }
  if (namesakes.count != 0)
    run_ar ("d", library, &namesakes);
}

int
main (int argc ATTRIBUTE_UNUSED, char **argv)
{
  struct ti_scanner arguments = start_front (argv, usage);
  read_words (&arguments);
  if (action == '\0' && only_newer)
    action = 'r';
  if (action == '\0' || names.count == 0)
    fatal ("give one of the commands a, d, r, t and x, and a library");
  if (only_newer && action != 'r')
    fatal ("-u goes only with -r");

  const char *name = ti_default_extension (names.words[0], ".lib");
  bool create = ((action == 'a' || action == 'r')
		 && ti_find_path (NULL, "", name) == NULL);
  const char *library = (create ? plain_path (ti_output_path (NULL, name))
				: require_file (name, ""));
  struct words members = create ? (struct words){ NULL, 0 }
				: output_lines (ar_command ("t", library));
  struct words files = operands (library, &members);

  /* Members have dates only where -u needs them.  */
  const char *keys = (action == 'a'   ? "qc"
		      : action == 'r' ? (only_newer ? "rcuU" : "rc")
		      : action == 't' ? "tv"
		      : action == 'd' ? "d"
				      : "x");
  run_ar (concat (keys, verbose ? "v" : "", NULL), library, &files);
  if (action == 'r')
    delete_namesakes (library, &members, &files);
  if (!list_symbols)
    return EXIT_SUCCESS;

  struct words command = new_command ("nm");
  add_word (&command, "--extern-only");
  add_word (&command, "--defined-only");
  add_word (&command, library);
  return run_command (&command, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
