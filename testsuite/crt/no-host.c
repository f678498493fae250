/* With no host, a program runs on.  It ends in IDLE if all is well.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int
main (int argc, char **argv)
{
  static FILE *file;
  if (argc == 0 && !argv[0] && printf ("unseen\n") == 7 && getchar () == EOF
      && !(file = fopen ("file", "w")) && !getenv ("HOME") && time (NULL) == -1
      && clock () == (clock_t) -1)
    __asm__ volatile("idle");
  return 1;
}
