/* Streams on the host's files.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

static char block[1000];

static void
check_binary (void)
{
  FILE *file = fopen ("binary.tmp", "w+b");
  CHECK (file);
  for (int i = 0; i < 1000; i++)
    block[i] = i * 7 - 1;
  CHECK (fwrite (block, 1, 1000, file) == 1000);
  /* cppcheck-suppress invalidFunctionArg */
  CHECK (fputc (-1, file) == 255 && putc (0x141, file) == 'A');
  CHECK (ftell (file) == 1002);

  rewind (file);
  CHECK (fread (block, 1, 1000, file) == 1000);
  for (int i = 0; i < 1000; i++)
    CHECK (block[i] == ((i * 7 - 1) & 0xff));
  CHECK (getc (file) == 255 && getc (file) == 'A' && getc (file) == EOF);
  CHECK (feof (file) && !ferror (file));

  CHECK (fseek (file, 70000, SEEK_SET) == 0 && fputs ("end", file) >= 0);
  CHECK (fseek (file, -2, SEEK_END) == 0 && ftell (file) == 70001);
  /* cppcheck-suppress invalidFunctionArg */
  CHECK (getc (file) == 'n' && ungetc (0x100 + '5', file) == '5');
  int digit;
  CHECK (fscanf (file, "%d", &digit) == 1 && digit == 5 && getc (file) == 'd');
  CHECK (fclose (file) == 0 && remove ("binary.tmp") == 0);
}

static void
check_text (void)
{
  FILE *file = fopen ("first.tmp", "w");
  for (int i = 0; i < 200; i++)
    CHECK (fprintf (file, "%d %g\n", i, i * 0.25) > 0);
  CHECK (fclose (file) == 0 && rename ("first.tmp", "second.tmp") == 0);

  file = fopen ("second.tmp", "a");
  CHECK (fwprintf (file, L"last\n") == 5 && fwide (file, 0) > 0);
  CHECK_ERRNO (fputwc (0x3b1, file) == WEOF, EILSEQ);
  file = freopen ("second.tmp", "r", file);

  int index;
  float quarter;
  for (int i = 0; i < 200; i++)
    CHECK (fscanf (file, "%d%f ", &index, &quarter) == 2 && index == i
	   && quarter == i * 0.25);
  CHECK (fgets (block, 100, file) && strcmp (block, "last\n") == 0);
  CHECK (fscanf (file, "%d", &index) == EOF);
  CHECK (fprintf (file, "read only") < 0);
  CHECK (fclose (file) == 0 && remove ("second.tmp") == 0);
}

static void
check_errors (void)
{
  static FILE *file;
  CHECK_ERRNO (!(file = fopen ("missing.tmp", "r")), ENOENT);
  CHECK_ERRNO (remove ("missing.tmp") != 0, ENOENT);
  memset (block, 'n', 256);
  block[256] = 0;
  CHECK_ERRNO (!(file = fopen (block, "w")), ENAMETOOLONG);
  CHECK (!getenv ("C4X_NOT_SET") && system (NULL) == 0);
}

static void
check_temporary (void)
{
  FILE *files[FOPEN_MAX - 3];
  for (int i = 0; i < FOPEN_MAX - 3; i++)
    CHECK ((files[i] = tmpfile ()) && putc (i, files[i]) == i);
  for (int i = 0; i < FOPEN_MAX - 3; i++)
    {
      rewind (files[i]);
      CHECK (getc (files[i]) == i && fclose (files[i]) == 0);
    }

  char *name = tempnam (".", "prefix"), *after = malloc (1);
  CHECK (name && after && (after < name || after > name + strlen (name)));
  free (name);
  free (after);
}

int
main (void)
{
  check_binary ();
  check_text ();
  check_errors ();
  check_temporary ();
  return 0;
}
