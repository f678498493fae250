/* Ordinary compiled code for timing the simulator: sorting, formatting,
   parsing and mathematics.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT 2000

static int values[COUNT];

static int
compare (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

int
main (void)
{
  float sum = 0;
  for (int round = 0; round < 60; round++)
    {
      for (int i = 0; i < COUNT; i++)
	values[i] = rand () & 0xffff;
      qsort (values, COUNT, sizeof *values, compare);
      for (int i = 0; i < COUNT / 10; i++)
	{
	  char text[64];
	  sprintf (text, "%d %g", values[i], sinf (i) * sum);
	  sum += sqrtf (strtod (text, NULL));
	}
    }
  return sum <= 0;
}
