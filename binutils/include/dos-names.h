/* Finding files by the names that DOS projects give them: in any letter case,
   and with backslashes.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DOS_NAMES_H
#define DOS_NAMES_H

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include "libiberty.h"

/* Return the path of the entry in DIRECTORY, which is empty or ends in a
   slash, that is NAME in some letter case, or null.  An exact match wins.  Set
   *RIVAL to the path of another that matches, if there is one.  */

static inline char *
dos_find_entry (const char *directory, const char *name, char **rival)
{
  char *found = concat (directory, name, NULL);
  int exact = access (found, F_OK) == 0;
  if (!exact)
    {
      free (found);
      found = NULL;
    }

  DIR *entries = opendir (*directory != '\0' ? directory : ".");
  if (entries == NULL)
    return found;
  for (const struct dirent *entry; (entry = readdir (entries)) != NULL;)
    if (strcasecmp (entry->d_name, name) == 0
	&& strcmp (entry->d_name, name) != 0)
      {
	char **result = found == NULL ? &found : rival;
	if (*result == NULL)
	  *result = concat (directory, entry->d_name, NULL);
      }
  closedir (entries);
  return found;
}

/* Return the path of NAME, or null.  A relative name starts from DIRECTORY,
   which may be empty and may itself be a DOS name.  If another file's path
   differs only in case, set *RIVAL to it, and otherwise to null.  The caller
   frees both.  */

static inline char *
dos_find_file (const char *directory, const char *name, char **rival)
{
  int relative = *directory != '\0' && *name != '/' && *name != '\\';
  char *wanted
      = relative ? concat (directory, "/", name, NULL) : xstrdup (name);
  char *path = xstrdup (strspn (wanted, "/\\") != 0 ? "/" : "");

  *rival = NULL;
  for (char *rest = wanted + strspn (wanted, "/\\");
       path != NULL && *rest != '\0';)
    {
      const char *part = rest;
      rest += strcspn (rest, "/\\");
      if (*rest != '\0')
	*rest++ = '\0';
      rest += strspn (rest, "/\\");

      char *found = dos_find_entry (path, part, rival);
      free (path);
      path = found != NULL && *rest != '\0'
		 ? reconcat (found, found, "/", NULL)
		 : found;
    }
  free (wanted);
  return path;
}

#endif /* DOS_NAMES_H */
