/* What start-up and exit do, and in what order.  Each step writes a letter.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../libc/check.h"

static volatile int initialised = 42, zeroed;
static volatile float zeroed_floats[40];
static volatile struct
{
  int count;
  float level;
} mixed;
int from_cinit[2];

__asm__(".section .cinit,\"r\"\n"
	"\t.word 2, _from_cinit, 11, 22\n"
	"\t.section .init,\"x\"\n"
	"\tcall _in_init\n"
	"\t.section .fini,\"x\"\n"
	"\tcall _in_fini\n"
	"\t.text");

#define STEP(attributes, name, letter)                                        \
  __attribute__ (attributes) static void name (void)                          \
  {                                                                           \
    putchar (letter);                                                         \
  }

STEP ((used), in_init, 'a')
STEP ((constructor), construct_last, 'd')
STEP ((constructor (2000)), construct_second, 'c')
STEP ((constructor (101)), construct_first, 'b')
STEP ((unused), at_exit_second, 'g')
STEP ((unused), at_exit_first, 'f')
STEP ((destructor (101)), destroy_last, 'j')
STEP ((destructor), destroy_first, 'h')
STEP ((destructor (2000)), destroy_second, 'i')
STEP ((used), in_fini, 'k')

int
main (int argc, char **argv)
{
  CHECK (initialised == 42 && zeroed == 0);
  CHECK (zeroed_floats[0] == 0 && zeroed_floats[39] == 0);
  CHECK (mixed.count == 0 && mixed.level == 0);
  CHECK (from_cinit[0] == 11 && from_cinit[1] == 22);
  CHECK (argv[argc] == NULL);

  atexit (at_exit_second);
  atexit (at_exit_first);
  printf ("e");
  for (int i = 1; i < argc; i++)
    printf ("[%s]", argv[i]);
  return 3;
}
