/* Defining _write redirects all output.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <string.h>

static char seen[40];
static size_t length;

int
_write (int fd, const void *text, size_t count)
{
  (void) fd;
  memcpy (seen + length, text, count);
  length += count;
  return count;
}

int
main (void)
{
  printf ("%d ", 12);
  puts ("apples");
  fputs ("and pears", stderr);
  return strcmp (seen, "12 apples\nand pears") != 0;
}
