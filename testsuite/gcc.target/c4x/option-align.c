/* No padding comes between a repeat instruction and its loop.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-mrpts -falign-loops=16 -falign-labels=16" } */

__attribute__ ((noipa)) int
sum (const int *p, int n)
{
  int total = 0;
  for (int i = 0; i < n; i++)
    total += p[i];
  return total;
}

int
main (void)
{
  static const int values[] = { 1, 2, 3, 4 };
  return sum (values, 4) != 10;
}
