/* Branches reach across a function of more than 32K words.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

/* The compiler takes each line of assembly for one word.  */
#define TEN(X) X X X X X X X X X X
#define THOUSAND(X) TEN (TEN (TEN (X)))
#define PADDING TEN (__asm__ volatile(THOUSAND (" nop\n nop\n nop\n nop\n"));)

static volatile int visits;

static OPAQUE int
long_function (int passes, int limit)
{
  int sum = 0;
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < passes; j++)
      {
	if (visits++ < limit)
	  {
	    PADDING
	    sum += j + 1;
	  }
	sum += 100;
      }
  return sum;
}

int
main (void)
{
  CHECK (long_function (0, 0) == 0);
  CHECK (long_function (2, 3) == 604);
  return 0;
}
