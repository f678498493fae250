/* c4x-asm30: assemble with the command line of TI's assembler.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "ti/front.h"

static const char usage[] = "\
Usage: c4x-asm30 [OPTION]... SOURCE[.asm] [OBJECT[.obj] [LISTING[.lst]]]\n\
Assemble a source in TI's dialect, as asm30 does.\n\
\n\
  -vNN          assemble for the C30 (default), 31, 32, 33, 40 or 44\n\
  -msrevN       allow the instructions of silicon revision N\n\
  -mb, -mr      set .BIGMODEL, .REGPARM\n\
  -mi, -mx      set .C30INTERRUPT, .TMX320C40\n\
  -dNAME[=VALUE]  define NAME\n\
  -uNAME        cancel any -d of NAME\n\
  -iDIRECTORY   look for included files there, before $A_DIR\n\
  -c            ignore the case of symbols\n\
  -l            write a listing\n\
  -x            add a table of symbols to the listing\n\
  -s            keep local symbols, as is done anyway\n\
  -q            say nothing more than usual";

static struct words options, definitions, cancelled;
static bool listing, cross_reference;

static void
use_model_letters (const char *option, const char *letters)
{
  if (strncasecmp (letters, "srev", 4) == 0)
    {
      add_word (&options, concat ("-mrev=", letters + 4, NULL));
      return;
    }
  do
    switch (TOLOWER (*letters))
      {
      case 'b':
	add_word (&options, "-b");
	break;
      case 'r':
	add_word (&options, "-r");
	break;
      case 'i':
	add_word (&definitions, ".C30INTERRUPT");
	break;
      case 'x':
	add_word (&definitions, ".TMX320C40");
	break;
      default:
	fatal ("unknown option %s", option);
      }
  while (*++letters != '\0');
}

static void
use_option (struct ti_scanner *s, const char *option)
{
  const char *letter = option + 1;
  for (; *letter != '\0' && strchr ("clqsx", TOLOWER (*letter)); letter++)
    {
      listing |= TOLOWER (*letter) == 'l';
      cross_reference |= TOLOWER (*letter) == 'x';
      if (TOLOWER (*letter) == 'c')
	add_word (&options, "-mfold-case");
    }

  switch (TOLOWER (*letter))
    {
    case '\0':
      break;
    case 'd':
      add_word (&definitions, ti_argument (s, option, letter + 1));
      break;
    case 'u':
      add_word (&cancelled, ti_argument (s, option, letter + 1));
      break;
    case 'i':
      add_word (&options, "-I");
      add_word (&options,
		ti_directory (NULL, ti_argument (s, option, letter + 1)));
      break;
    case 'v':
      add_word (&options,
		concat ("-mcpu=", ti_argument (s, option, letter + 1), NULL));
      break;
    case 'm':
      use_model_letters (option, letter + 1);
      break;
    case 'a':
      fatal ("%s: there is no absolute lister; use c4x-objdump -d", option);
    default:
      fatal ("unknown option %s", option);
    }
}

static void
add_definition (const char *definition)
{
  size_t length = strcspn (definition, "=");
  for (size_t i = 0; i < cancelled.count; i++)
    if (strlen (cancelled.words[i]) == length
	&& strncmp (cancelled.words[i], definition, length) == 0)
      return;
  add_word (&options, concat ("-mdefine=", definition, NULL));
}

/* Assemble what c4x-cl30 wrote in the way that it says.  */

static void
choose_dialect (const char *source)
{
  char line[80], memory[2], arguments[2];
  unsigned int processor;
  FILE *file = fopen (source, "r");
  if (file != NULL && fgets (line, sizeof line, file) != NULL
      && sscanf (line, GNU_SYNTAX_MARK " -m%u -%1[bs] -%1[pr]", &processor,
		 memory, arguments)
	     == 3)
    {
      add_word (&options, "-mno-ti");
      add_word (&options, xasprintf ("-m%u", processor));
      add_word (&options, concat ("-", memory, NULL));
      add_word (&options, concat ("-", arguments, NULL));
    }
  else
    add_word (&options, "-mti");
  if (file != NULL)
    fclose (file);
}

/* The output that FILES names at INDEX, or else one named after the source
   as it was typed, which is how a makefile knows it.  */

static const char *
output_name (const struct words *files, size_t index, const char *source,
	     const char *extension)
{
  const char *path
      = (index < files->count
	     ? ti_output_path (
		 NULL, ti_default_extension (files->words[index], extension))
	     : derived_name ("", ti_host_name (files->words[0]), extension));
  if (same_file_p (path, source))
    fatal ("%s would be overwritten", source);
  return plain_path (path);
}

int
main (int argc ATTRIBUTE_UNUSED, char **argv)
{
  struct ti_scanner arguments = start_front (argv, usage);
  struct words files = { NULL, 0 };
  while (!ti_at_end_p (&arguments))
    {
      const char *word = ti_word (&arguments);
      if (*word == '-')
	use_option (&arguments, word);
      else
	add_word (&files, word);
    }
  if (files.count == 0 || files.count > 3)
    fatal ("name a source, and at most an object and a listing");

  const char *source = require_file (files.words[0], ".asm");
  for (size_t i = 0; i < definitions.count; i++)
    add_definition (definitions.words[i]);
  choose_dialect (source);
  listing |= files.count == 3;
  if (listing || cross_reference)
    add_word (&options,
	      concat ("-a", listing ? "l" : "", cross_reference ? "s=" : "=",
		      output_name (&files, 2, source, ".lst"), NULL));

  struct words command = new_command ("as");
  add_words (&command, &options);
  add_word (&command, "-o");
  add_word (&command, output_name (&files, 1, source, ".obj"));
  add_word (&command, source);
  return run_command (&command, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}
