/* Do with the host what the first argument says.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int
report (int failed)
{
  puts (!failed ? "done" : errno == EACCES ? "denied" : "failed");
  return 0;
}

static int
copy (FILE *from, FILE *to)
{
  for (int c; from && to && (c = getc (from)) != EOF;)
    putc (c, to);
  return report (!from || !to || fflush (to));
}

static __attribute__ ((noipa)) int
descend (int depth)
{
  volatile int frame[10] = { depth };
  return depth ? descend (depth - 1) + frame[0] : 0;
}

static __attribute__ ((noipa)) void
store (volatile int *address)
{
  *address = 1;
}

int
main (int argc, char **argv)
{
  const char *verb = argv[1];
  if (strcmp (verb, "read") == 0)
    return copy (fopen (argv[2], "r"), stdout);
  if (strcmp (verb, "write") == 0)
    return copy (stdin, fopen (argv[2], "w"));
  if (strcmp (verb, "remove") == 0)
    return report (remove (argv[2]));
  if (strcmp (verb, "rename") == 0)
    return report (rename (argv[2], argv[3]));
  if (strcmp (verb, "getenv") == 0)
    return puts (getenv (argv[2]) ? getenv (argv[2]) : "unset") < 0;
  if (strcmp (verb, "descend") == 0)
    return descend (atoi (argv[2])) & 0x7f;
  if (strcmp (verb, "store") == 0)
    {
      store ((int *) strtoul (argv[2], NULL, 0));
      return 0;
    }
  for (int i = 0; i < argc; i++)
    printf ("[%s]", argv[i]);
  return atoi (verb);
}
