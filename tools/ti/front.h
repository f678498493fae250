/* What the programs that take TI's command lines share.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef TI_FRONT_H
#define TI_FRONT_H

#include "host/command.h"
#include "ti-commands.h"

/* The first line of what c4x-cl30 keeps of GCC's output, which is not in TI's
   dialect.  The assembler's options follow.  */
#define GNU_SYNTAX_MARK "; GNU syntax:"

/* A list that ends with a null pointer, unless it is empty.  */
struct words
{
  const char **words;
  size_t count;
};

void add_word (struct words *, const char *word);
void add_words (struct words *, const struct words *more);

/* Answer --help with USAGE, and --version.  Return a scanner of the other
   arguments.  */
struct ti_scanner start_front (char **argv, const char *usage);

/* A command that so far only names the TOOL, such as "ld", which is installed
   beside this program.  */
struct words new_command (const char *tool);

/* Run COMMAND, adding its output to the file OUTPUT if that is not null.
   Return whether it succeeded.  */
bool run_command (const struct words *command, const char *output);

/* The lines that COMMAND prints.  It must succeed.  */
struct words output_lines (struct words command);

/* The path of the file NAME, or of NAME with EXTENSION.  */
const char *require_file (const char *name, const char *extension);

/* The name of PATH, with EXTENSION for its own, in DIRECTORY.  */
char *derived_name (const char *directory, const char *path,
		    const char *extension);

bool same_file_p (const char *a, const char *b);

/* PATH in a form that no tool takes for an option or a response file.  */
const char *plain_path (const char *path);

#endif
