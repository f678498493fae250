/* Overflow the stack or, given an argument, call through a bad pointer.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* No instruction has this opcode.  */
unsigned data[] = { 0x90000000 };
volatile int endless = 1;

int
descend (int depth)
{
  volatile int space[WORDS];
  space[0] = depth;
  return (endless ? descend (depth + 1) : 0) + space[0];
}

int
main (int argc, char **argv)
{
  (void) argv;
  if (argc > 1)
    ((void (*) (void)) data) ();
  return descend (0);
}
