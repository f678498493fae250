/* -mti writes what the assembler takes in TI's dialect.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-mti -Wa,-mti -save-temps" } */

#include <string.h>

static float history[8];
const char *text = "a \"quoted\"\tword\n";
int placed __attribute__ ((section ("tables"))) = 7;

static __attribute__ ((noipa)) int
pick (int n)
{
  static int calls;
  switch (n)
    {
    case 0:
      return ++calls;
    case 1:
      return 100 / placed;
    case 2:
      return history[placed] * 1.2345f;
    case 3:
      return strlen (text);
    case 4:
      return text[2];
    default:
      return -1;
    }
}

/* The compiler must not give this an alignment that the dialect lacks.  */
static int ring[64];

int
sum_ring (int head, int count)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += ring[(head + i) & 63]++;
  return sum;
}

int
main (void)
{
  return pick (0) + pick (1) + pick (2) + pick (3) + pick (4) != 31 + '"';
}

/* { dg-final { scan-assembler-not {\.L|\.section|ldhi\t\^} } } */
