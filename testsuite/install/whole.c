/* Use a little of everything that start-up and a linker script provide.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int zeroed_int, constructed, initialised = 7;
float zeroed_float;

static void __attribute__ ((constructor)) construct (void)
{
  constructed = 1;
}

static void __attribute__ ((destructor)) destruct (void)
{
  puts ("destructed");
}

int
main (int argc, char **argv)
{
  char *copy = argc == 2 ? malloc (strlen (argv[1]) + 1) : NULL;

  if (!copy)
    return 1;
  printf ("%s %d %g %d %d\n", strcpy (copy, argv[1]), zeroed_int, zeroed_float,
	  constructed, initialised);
  free (copy);
  return 42;
}
