/* Loops, calls and stores, to stop in.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

int counter;
long long pair;
float level;
struct
{
  int before, first : 20, second : 20, after;
} fields;
float left[4] = { 1, 2, 3, 4 }, right[4] = { 5, 6, 7, 8 };

int paths (int n);

__attribute__ ((noipa)) int
square (int n)
{
  int product = n * n; /* Square.  */
  return product;
}

__attribute__ ((noipa)) float
dot (const float *a, const float *b, int count)
{
  float sum = 0;
  for (int i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}

int
main (int argc, char **argv)
{
  for (int i = 0; i < 5; i++)
    counter += square (i); /* Loop.  */
  level = dot (left, right, 4); /* Dot.  */
  pair = (long long) paths (3) << 32; /* Paths.  */
  fields.second = 6; /* Fields.  */
  printf ("%d %d %s\n", counter, (int) level, argv[argc - 1]);
  return argc - 1;
}
