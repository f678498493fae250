/* Send back each word from a communication port, doubled, until a zero.  The
   first comes by interrupt.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "device.h"

static volatile unsigned first;

HANDLER (ICRDY4)
{
  first = C4X_COMM4->input;
  __asm__ __volatile__("ldi 0,iie");
}

int
main (void)
{
  assert (C4X_COMM_INPUT_LEVEL (C4X_COMM4->control) == 15);
  ENABLE (ICRDY4);
  IDLE ();

  C4X_COMM4->control = C4X_COMM_HALT_OUTPUT;
  C4X_COMM4->output = 2 * first;
  assert (C4X_COMM_OUTPUT_LEVEL (C4X_COMM4->control) == 1);
  C4X_COMM4->control = 0;
  for (unsigned word; (word = C4X_COMM4->input) != 0;)
    C4X_COMM4->output = 2 * word;
  return 0;
}
