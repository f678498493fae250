/* The -Wmemset-float warning, on the marked lines only.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdlib.h>
#include <string.h>

struct filter
{
  int length;
  float state[4];
};

union cell
{
  int word;
  float value;
};

float samples[8];

void *
clear (struct filter *filter, union cell *cell, void *anything)
{
  memset (samples, 0, sizeof samples); /* warns */
  memset (filter, 0, sizeof *filter); /* warns */
  memset (&filter->length, 0, 1);
  memset (cell, 0, 1);
  memset (anything, 0, 1);
  memset (samples, 1, 1);
  if (filter->state[0] > 2)
    return (int *) calloc (4, 1);
  double *buffer = calloc (4, sizeof *buffer); /* warns */
  return buffer;
}
