/* c4x-cl30: compile, assemble and link with the command line of TI's shell.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "ti/front.h"

static const char usage[] = "\
Usage: c4x-cl30 [OPTION]... FILE... [-z [LINKER-OPTION]... [FILE]...]\n\
Compile, assemble and perhaps link, as TI's cl30 does.  Options are also taken\n\
from $C_OPTION, and directories from $C_DIR and $A_DIR.\n\
\n\
  -vNN          compile for the C30 (default), 31, 32, 33, 40 or 44\n\
  -mb, -mr      use the big memory model; pass arguments in registers\n\
  -mc, -mm      convert floats by rounding down; multiply in 24 bits\n\
  -mi           do not use RPTS\n\
  -o[0-3]       optimize\n\
  -x[0-2]       control inlining\n\
  -g            write debugging information\n\
  -dNAME[=VALUE]  define a macro\n\
  -uNAME        undefine a macro\n\
  -iDIRECTORY   look for included files there\n\
  -k, -n        keep the assembly language; stop with it\n\
  -s            keep it, with the C source in comments\n\
  -pl, -po      keep the preprocessed source; stop with it\n\
  -pw[0-2]      control warnings\n\
  -al, -ax      write a listing; add a table of symbols to it\n\
  -adNAME, -auNAME, -ac  pass -d, -u or -c to the assembler\n\
  -fcFILE, -faFILE, -foFILE  take FILE as C, assembly language or an object\n\
  -frDIRECTORY, -fsDIRECTORY  put objects, or assembly language, there\n\
  -eaEXT, -eoEXT  use EXT for .asm, or for .obj\n\
  -@FILE        read more arguments from FILE\n\
  -z            link, and give the rest of the arguments to c4x-lnk30\n\
  -c            do not link after all\n\
  -q            say nothing more than usual";

enum effect
{
  KEEP_ASSEMBLY = 1,
  STOP_AT_ASSEMBLY = 2,
  KEEP_PREPROCESSED = 4,
  STOP_AT_PREPROCESSED = 8,
  LIST = 16,
  NO_LINK = 32,
  BIG_MODEL = 64,
  REGISTER_ARGUMENTS = 128,
  FAR_EXTERNALS = 256,
  LINK = 512
};

/* An option without an argument.  One that has no effect here asks for what
   is done anyway, or permits what is never needed.  */
static const struct flag
{
  const char *name;
  unsigned int effects;
  const char *for_compiler, *for_assembler;
} flags[] = {
  /* clang-format off */
  { "c", NO_LINK, NULL, NULL },
  { "g", 0, "-g", NULL },
  { "k", KEEP_ASSEMBLY, NULL, NULL },
  { "n", KEEP_ASSEMBLY | STOP_AT_ASSEMBLY, NULL, NULL },
  { "q", 0, NULL, NULL },
  { "s", KEEP_ASSEMBLY, "-fverbose-asm", NULL },
  { "ac", 0, NULL, "-c" },
  { "al", LIST, NULL, "-l" },
  { "as", 0, NULL, "-s" },
  { "ax", LIST, NULL, "-x" },
  { "ma", 0, NULL, NULL },
  { "mb", BIG_MODEL, "-mbig", "-mb" },
  { "mc", 0, "-mfast-fix", NULL },
  { "mf", FAR_EXTERNALS, NULL, NULL },
  { "mi", 0, "-mno-rpts", "-mi" },
  { "mm", 0, "-mmpyi", NULL },
  { "mn", 0, NULL, NULL },
  { "mp", 0, NULL, NULL },
  { "mr", REGISTER_ARGUMENTS, "-mregparm", "-mr" },
  { "ms", 0, NULL, NULL },
  { "o", 0, "-O2", NULL },
  { "o0", 0, "-Og", NULL },
  { "o1", 0, "-O1", NULL },
  { "o2", 0, "-O2", NULL },
  { "o3", 0, "-O3", NULL },
  { "oe", 0, NULL, NULL },
  { "ol0", 0, "-fno-builtin", NULL },
  { "ol1", 0, "-fno-builtin", NULL },
  { "ol2", 0, NULL, NULL },
  { "on0", 0, NULL, NULL },
  { "op0", 0, NULL, NULL },
  { "op1", 0, NULL, NULL },
  { "op2", 0, NULL, NULL },
  { "op3", 0, NULL, NULL },
  { "os", KEEP_ASSEMBLY, "-fverbose-asm", NULL },
  { "ou", 0, "-mloop-unsigned", NULL },
  { "p?", 0, "-trigraphs", NULL },
  { "pe", 0, NULL, NULL },
  { "pk", 0, NULL, NULL },
  { "pl", KEEP_PREPROCESSED, NULL, NULL },
  { "pn", 0, "-P", NULL },
  { "po", KEEP_PREPROCESSED | STOP_AT_PREPROCESSED, NULL, NULL },
  { "pw", 0, "-w", NULL },
  { "pw0", 0, "-w", NULL },
  { "pw1", 0, NULL, NULL },
  { "pw2", 0, "-Wall", NULL },
  { "tf", 0, NULL, NULL },
  { "tp", 0, "-Wno-incompatible-pointer-types", NULL },
  { "x", 0, "-D_INLINE", NULL },
  { "x0", 0, "-fno-inline", NULL },
  { "x1", 0, NULL, NULL },
  { "x2", 0, "-D_INLINE", NULL },
  /* clang-format on */
};

/* Each of these letters starts a family, whose members may share it: -mbr.  */
#define FAMILIES "amopt"

static unsigned int effects;
static const char *processor = "30";
static const char *assembly_extension = ".asm", *object_extension = ".obj";
static const char *assembly_directory = "", *object_directory = "";
static struct words compiler_options, assembler_options, linker_words;

/* Each name comes after a letter for its kind: c, a, o, or ? if unknown.  */
static struct words files;

/* Options.  */

/* Use the longest flag that TEXT starts with, and return its length.  */

static size_t
use_flag (const char *text)
{
  const struct flag *best = NULL;
  for (const struct flag *f = flags; f < flags + ARRAY_SIZE (flags); f++)
    if (strncasecmp (text, f->name, strlen (f->name)) == 0
	&& (best == NULL || strlen (f->name) > strlen (best->name)))
      best = f;
  if (best == NULL)
    return 0;
  effects |= best->effects;
  if (best->for_compiler != NULL)
    add_word (&compiler_options, best->for_compiler);
  if (best->for_assembler != NULL)
    add_word (&assembler_options, best->for_assembler);
  return strlen (best->name);
}

/* If TEXT starts with the option NAME, return its argument.  */

static const char *
argument_of (const char *name, const char *text, struct ti_scanner *s)
{
  if (strncasecmp (text, name, strlen (name)) != 0)
    return NULL;
  return ti_argument (s, concat ("-", name, NULL), text + strlen (name));
}

static const char *
with_dot (const char *extension)
{
  return concat (*extension == '.' ? "" : ".", extension, NULL);
}

/* TI's own headers suit its library, but its stdarg.h would mislead GCC.  So
   a directory that has one comes after GCC's.  */

static void
add_directory (const char *name)
{
  const char *directory = *name != '\0' ? name : ".";
  bool standard = access (concat (directory, "/stdarg.h", NULL), F_OK) == 0;
  if (standard)
    {
      struct words command = new_command ("gcc");
      add_word (&command, "-print-file-name=include");
      struct words own_directory = output_lines (command);
      add_word (&compiler_options, "-isystem");
      add_words (&compiler_options, &own_directory);
    }
  add_word (&compiler_options, standard ? "-isystem" : "-I");
  add_word (&compiler_options, directory);
}

static void read_arguments (struct ti_scanner *);

static bool
use_option_with_argument (struct ti_scanner *s, const char *text)
{
  const char *value;
  if ((value = argument_of ("d", text, s)))
    add_word (&compiler_options, concat ("-D", value, NULL));
  else if ((value = argument_of ("u", text, s)))
    add_word (&compiler_options, concat ("-U", value, NULL));
  else if ((value = argument_of ("i", text, s)))
    {
      add_directory (ti_directory (&s->at, value));
      add_word (&assembler_options, concat ("-i", value, NULL));
    }
  else if ((value = argument_of ("v", text, s)))
    processor = value;
  else if ((value = argument_of ("ad", text, s))
	   || (value = argument_of ("au", text, s)))
    add_word (&assembler_options, xasprintf ("-%c%s", text[1], value));
  else if ((value = argument_of ("msrev", text, s)))
    add_word (&assembler_options, concat ("-msrev", value, NULL));
  else if ((value = argument_of ("oi", text, s)))
    add_word (&compiler_options, concat ("-finline-limit=", value, NULL));
  else if ((value = argument_of ("ea", text, s)))
    assembly_extension = with_dot (value);
  else if ((value = argument_of ("eo", text, s)))
    object_extension = with_dot (value);
  else if ((value = argument_of ("fr", text, s)))
    object_directory = ti_directory (&s->at, value);
  else if ((value = argument_of ("fs", text, s)))
    assembly_directory = ti_directory (&s->at, value);
  else if ((value = argument_of ("ft", text, s)))
    setenv ("TMPDIR", ti_directory (&s->at, value), true);
  else if ((value = argument_of ("fa", text, s))
	   || (value = argument_of ("fc", text, s))
	   || (value = argument_of ("fo", text, s)))
    add_word (&files, xasprintf ("%c%s", TOLOWER (text[1]), value));
  else if ((value = argument_of ("@", text, s)))
    {
      struct ti_scanner inner = ti_open (s, require_file (value, ""));
      read_arguments (&inner);
    }
  return value != NULL;
}

static void
use_option (struct ti_scanner *s, const char *option)
{
  const char *text = option + 1;
  while (!use_option_with_argument (s, text))
    {
      size_t used = use_flag (text);
      if (used != 0 && text[used] == '\0')
	return;
      bool family = strchr (FAMILIES, TOLOWER (*text)) != NULL;
      if (used == 0 || (family && used == 1))
	ti_fatal (&s->at, "%s is unknown or cannot be honoured", option);
      text = family ? xasprintf ("%c%s", *text, text + used) : text + used;
    }
}

static void
read_arguments (struct ti_scanner *s)
{
  bool for_linker = false;
  while (!ti_at_end_p (s))
    {
      if (s->arguments == NULL && (ti_accept (s, ";") || ti_accept (s, "#")))
	{
	  s->next += strcspn (s->next, "\r\n");
	  continue;
	}
      const char *word = ti_word (s);
      if (strcasecmp (word, "-z") == 0)
	for_linker = true, effects |= LINK;
      else if (for_linker)
	add_word (&linker_words, word);
      else if (*word == '-')
	use_option (s, word);
      else
	add_word (&files, concat ("?", word, NULL));
    }
}

static void
read_options (struct ti_scanner *arguments)
{
  const char *options = getenv ("C_OPTION");
  struct ti_scanner s = { { "C_OPTION", 1 }, options ? options : "", NULL, 0 };
  read_arguments (&s);
  read_arguments (arguments);
  const char *list = getenv ("C_DIR");
  for (const char *directory; (directory = ti_next_directory (&list));)
    add_directory (directory);
}

/* Running the tools.  */

/* Outputs are called after NAME, the file as it was typed, since that is how
   a makefile knows them.  */

static bool
assemble (const char *source, const char *name, const char *object)
{
  struct words command = new_command ("asm30");
  add_word (&command, concat ("-v", processor, NULL));
  add_words (&command, &assembler_options);
  add_word (&command, source);
  add_word (&command, object);
  if (effects & LIST)
    add_word (&command,
	      plain_path (derived_name (object_directory, name, ".lst")));
  return run_command (&command, NULL);
}

/* Run the compiler as far as STAGE, such as -S, and add to OUTPUT.  Code that
   was written for TI's compiler is C89, and may alias one type by another.  */

static bool
run_compiler (const char *source, const char *stage, const char *output)
{
  static const char *defaults[]
      = { "-msmall", "-mmemparm", "-std=gnu89", "-fno-strict-aliasing",
	  "-xc",     "-o",	  "-" };
  struct words command = new_command ("gcc");
  add_word (&command, concat ("-mcpu=", processor, NULL));
  add_words (&command, &(struct words){ defaults, ARRAY_SIZE (defaults) });
  add_words (&command, &compiler_options);
  add_word (&command, stage);
  add_word (&command, source);
  bool done = run_command (&command, output);
  if (!done)
    unlink_if_ordinary (output);
  return done;
}

static void
start_file (const char *path, const char *source, const char *text)
{
  if (same_file_p (path, source))
    fatal ("%s would be overwritten", source);
  FILE *file = fopen (path, "w");
  if (file == NULL || fputs (text, file) == EOF || fclose (file) != 0)
    fatal ("cannot write %s: %s", path, xstrerror (errno));
}

static bool
compile (const char *source, const char *name, const char *object)
{
  if (effects & KEEP_PREPROCESSED)
    {
      const char *listing = derived_name ("", name, ".pp");
      start_file (listing, source, "");
      if (!run_compiler (source, "-E", listing))
	return false;
      if (effects & STOP_AT_PREPROCESSED)
	return true;
    }

  const char *assembly = plain_path (
      effects & KEEP_ASSEMBLY
	  ? derived_name (assembly_directory, name, assembly_extension)
	  : make_temp_file (".asm"));
  start_file (assembly, source,
	      xasprintf (GNU_SYNTAX_MARK " -m%s -%c -%c\n", processor,
			 effects & BIG_MODEL ? 'b' : 's',
			 effects & REGISTER_ARGUMENTS ? 'r' : 'p'));
  bool done = (run_compiler (source, "-S", assembly)
	       && ((effects & STOP_AT_ASSEMBLY)
		   || assemble (assembly, name, object)));
  if (!(effects & KEEP_ASSEMBLY))
    unlink (assembly);
  return done;
}

static char
kind_of (const char *entry)
{
  const char *extension = ti_extension (ti_host_name (entry + 1));
  if (entry[0] != '?')
    return entry[0];
  if (*extension == '\0' || strcasecmp (extension, ".c") == 0)
    return 'c';
  if (strcasecmp (extension, assembly_extension) == 0
      || strcasecmp (extension, ".asm") == 0 || TOLOWER (extension[1]) == 's')
    return 'a';
  return 'o';
}

/* Make an object of ENTRY, and add that to the linker's COMMAND.  */

static bool
translate (const char *entry, struct words *command)
{
  char kind = kind_of (entry);
  if (kind == 'o')
    {
      if (!(effects & LINK))
	ti_warning (NULL, "%s is not used without -z", entry + 1);
      add_word (command, entry + 1);
      return true;
    }

  const char *source = require_file (entry + 1, kind == 'c' ? ".c" : ".asm");
  const char *name = ti_host_name (entry + 1);
  const char *object
      = plain_path (derived_name (object_directory, name, object_extension));
  add_word (command, object);
  if (kind == 'a')
    return ((effects & (STOP_AT_ASSEMBLY | STOP_AT_PREPROCESSED))
	    || assemble (source, name, object));
  add_word (command, "-c");
  return compile (source, name, object);
}

int
main (int argc ATTRIBUTE_UNUSED, char **argv)
{
  struct ti_scanner arguments = start_front (argv, usage);
  read_options (&arguments);
  if (files.count == 0 && linker_words.count == 0)
    fatal ("no input files");
  if ((effects & (FAR_EXTERNALS | BIG_MODEL)) == FAR_EXTERNALS)
    fatal ("-mf cannot be honoured in the small model; use -mb");

  struct words linker = new_command ("lnk30");
  bool done = true;
  for (size_t i = 0; i < files.count; i++)
    done &= translate (files.words[i], &linker);
  add_words (&linker, &linker_words);
  if (done && (effects & LINK)
      && !(effects & (NO_LINK | STOP_AT_ASSEMBLY | STOP_AT_PREPROCESSED)))
    done = run_command (&linker, NULL);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
