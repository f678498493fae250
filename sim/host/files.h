/* The host's files, as far as a program may reach them.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef HOST_FILES_H
#define HOST_FILES_H

#include <stdbool.h>
#include <stddef.h>

/* The directories under which a program may use files.  */
struct sandbox
{
  char **roots;
  size_t count;
};

/* These set errno when they fail.  */
bool allow_directory (struct sandbox *sandbox, const char *path);
int sandbox_open (const struct sandbox *sandbox, const char *path, int flags);
int sandbox_unlink (const struct sandbox *sandbox, const char *path);
int sandbox_rename (const struct sandbox *sandbox, const char *from,
		    const char *to);

/* Allow the working directory and the temporary one.  */
void allow_defaults (struct sandbox *sandbox);
void free_sandbox (struct sandbox *sandbox);

#endif
