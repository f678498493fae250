/* Loading an executable, and relating addresses to its source.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/program.h"

#include <libiberty/demangle.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const struct section *
find_section (const struct program *program, const char *name)
{
  for (size_t i = 0; i < program->section_count; i++)
    if (strcmp (program->sections[i].name, name) == 0)
      return &program->sections[i];
  return NULL;
}

const struct symbol *
find_symbol (const struct program *program, const char *name)
{
  for (size_t i = 0; i < program->symbol_count; i++)
    if (strcmp (program->symbols[i].name, name) == 0)
      return &program->symbols[i];
  return NULL;
}

/* Write COUNT words of SECTION to TARGET, or with VERIFY compare them.  */
static char *
place_words (struct target *target, const struct section *section,
	     uint32_t address, const uint32_t *words, uint32_t count,
	     bool verify)
{
  uint32_t *found = verify ? XNEWVEC (uint32_t, count) : NULL;
  char *problem = NULL;
  if (count - 1 > UINT32_MAX - address
      || !(verify ? target->read (target, address, found, count)
		  : target->write (target, address, words, count)))
    problem = xasprintf ("section %s needs memory from 0x%x to 0x%x, "
			 "which the target lacks or keeps for itself",
			 section->name, address, address + count - 1);
  for (uint32_t i = 0; verify && !problem && i < count; i++)
    if (found[i] != words[i])
      problem = xasprintf (
	  "section %s did not load: 0x%x holds 0x%08x, not 0x%08x",
	  section->name, address + i, found[i], words[i]);
  free (found);
  return problem;
}

/* Each record of an unloaded .cinit is a count, an address and the words.  */
static char *
place_section (struct target *target, const struct section *section,
	       bool verify)
{
  const uint32_t *words = section->words;
  char *problem = NULL;
  if (section->loaded)
    return place_words (target, section, section->load_address, words,
			section->size, verify);
  for (uint32_t left = words ? section->size : 0; !problem && left && words[0];
       left -= 2 + words[0], words += 2 + words[0])
    {
      if (left < 2 || words[0] > left - 2)
	return xstrdup (
	    "corrupt executable: a record runs past the end of .cinit");
      problem = place_words (target, section, words[1], words + 2, words[0],
			     verify);
    }
  return problem;
}

/* Verifying last also catches memory that appears at two addresses.  */
char *
load_program (const struct program *program, struct target *target,
	      bool verify)
{
  for (int pass = 0; pass < (verify ? 2 : 1); pass++)
    for (size_t i = 0; i < program->section_count; i++)
      {
	char *problem = place_section (target, &program->sections[i], pass);
	if (problem)
	  return problem;
      }
  target->set_register (target, C4X_PC, program->entry);
  return NULL;
}

static const struct section *
code_at (const struct program *program, uint32_t address)
{
  for (size_t i = 0; i < program->section_count; i++)
    if (program->sections[i].is_code
	&& address - program->sections[i].run_address
	       < program->sections[i].size)
      return &program->sections[i];
  return NULL;
}

const struct symbol *
function_at (const struct program *program, uint32_t address)
{
  const struct section *section = code_at (program, address);
  const struct symbol *label = NULL;
  size_t low = 0, high = program->symbol_count;
  while (low < high)
    {
      size_t middle = (low + high) / 2;
      if (program->symbols[middle].address <= address)
	low = middle + 1;
      else
	high = middle;
    }
  while (section && low-- > 0
	 && program->symbols[low].address >= section->run_address)
    {
      if (program->symbols[low].is_function)
	return &program->symbols[low];
      if (!label && program->symbols[low].is_code)
	label = &program->symbols[low];
    }
  return label;
}

char *
source_name (const struct symbol *symbol)
{
  if (!symbol)
    return xstrdup ("??");
  const char *name = symbol->name + (symbol->name[0] == '_');
  char *demangled = cplus_demangle (name, DMGL_PARAMS | DMGL_ANSI);
  return demangled ? demangled : xstrdup (name);
}

/* The addr2line beside this program, or else the one on PATH.  */
static char *
addr2line_path (void)
{
  char *self = lrealpath ("/proc/self/exe");
  char *beside
      = xasprintf ("%.*sc4x-addr2line", (int) (lbasename (self) - self), self);
  free (self);
  if (access (beside, X_OK) == 0)
    return beside;
  free (beside);
  return xstrdup ("c4x-addr2line");
}

char **
source_lines (const struct program *program, const uint32_t *addresses,
	      size_t count)
{
  char **lines = XCNEWVEC (char *, count);
  if (!find_section (program, ".debug_line"))
    return lines;

  char *argv[] = { addr2line_path (), "-e", (char *) program->path, NULL };
  struct pex_obj *child = pex_init (PEX_USE_PIPES, argv[0], NULL);
  FILE *input = pex_input_file (child, 0, NULL);
  int error;
  for (size_t i = 0; input && i < count; i++)
    fprintf (input, "%x\n", addresses[i]);
  FILE *output = input
			 && !pex_run (child, PEX_SEARCH, argv[0], argv, NULL,
				      NULL, &error)
		     ? pex_read_output (child, 0)
		     : NULL;

  char *line = NULL;
  size_t room = 0;
  for (size_t i = 0; output && i < count && getline (&line, &room, output) > 0;
       i++)
    {
      char *colon = strrchr (line, ':');
      if (colon && atoi (colon + 1) > 0)
	lines[i] = xstrndup (line, colon + 1 + strspn (colon + 1, "0123456789")
				       - line);
    }
  free (line);
  pex_free (child);
  free (argv[0]);
  return lines;
}
