/* The stack and the heap have the sizes that the link gave them.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdlib.h>

extern char _stack[], _sys_memory[];

static void *volatile too_large, *volatile whole;

int
main (void)
{
  if ((unsigned) _sys_memory - (unsigned) _stack != STACK)
    return 1;
  too_large = malloc (HEAP);
  whole = malloc (HEAP > 0 ? HEAP - 1 : 0);
  return too_large || (whole != NULL) != (HEAP > 0);
}
