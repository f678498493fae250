/* The host's files, as far as a program may reach them.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool
allow_directory (struct sandbox *sandbox, const char *path)
{
  char *root = realpath (path, NULL);
  if (!root)
    return false;
  sandbox->roots = XRESIZEVEC (char *, sandbox->roots, sandbox->count + 1);
  sandbox->roots[sandbox->count++] = root;
  return true;
}

void
allow_defaults (struct sandbox *sandbox)
{
  const char *temporary = getenv ("TMPDIR");
  allow_directory (sandbox, ".");
  allow_directory (sandbox, P_tmpdir);
  if (temporary)
    allow_directory (sandbox, temporary);
}

void
free_sandbox (struct sandbox *sandbox)
{
  while (sandbox->count)
    free (sandbox->roots[--sandbox->count]);
  free (sandbox->roots);
}

static bool
is_under (const char *path, const char *root)
{
  size_t length = strlen (root);
  return strncmp (path, root, length) == 0
	 && (length == 1 || path[length] == '/' || path[length] == '\0');
}

/* PATH with its directory resolved, but not its last part.  */
static char *
resolve_directory (const char *path)
{
  const char *last = lbasename (path);
  if (strcmp (last, "..") == 0 || !*last)
    return realpath (path, NULL);
  char *directory = xasprintf ("%.*s.", (int) (last - path), path);
  char *resolved = realpath (directory, NULL);
  free (directory);
  return resolved ? reconcat (resolved, resolved, "/", last, NULL) : NULL;
}

/* Where PATH really leads, if that is allowed.  With FOLLOW, a symbolic link
   at its end is resolved too.  */
static char *
permitted (const struct sandbox *sandbox, const char *path, bool follow)
{
  char *resolved = follow ? realpath (path, NULL) : NULL;
  if (!resolved && !(resolved = resolve_directory (path)))
    return NULL;
  for (size_t i = 0; i < sandbox->count; i++)
    if (is_under (resolved, sandbox->roots[i]))
      return resolved;
  free (resolved);
  errno = EACCES;
  return NULL;
}

/* O_NOFOLLOW stops a dangling link from creating a file elsewhere.  */
int
sandbox_open (const struct sandbox *sandbox, const char *path, int flags)
{
  char *resolved = strcmp (path, "/dev/null") == 0
		       ? xstrdup (path)
		       : permitted (sandbox, path, true);
  int descriptor
      = resolved
	    ? open (resolved, flags | O_NOFOLLOW | O_CLOEXEC | O_NOCTTY, 0666)
	    : -1;
  free (resolved);
  return descriptor;
}

int
sandbox_unlink (const struct sandbox *sandbox, const char *path)
{
  char *resolved = permitted (sandbox, path, false);
  int result = resolved ? unlink (resolved) : -1;
  free (resolved);
  return result;
}

int
sandbox_rename (const struct sandbox *sandbox, const char *from,
		const char *to)
{
  char *source = permitted (sandbox, from, false);
  char *destination = source ? permitted (sandbox, to, false) : NULL;
  int result = destination ? rename (source, destination) : -1;
  free (source);
  free (destination);
  return result;
}
