/* The C4x's DMA: steps, bit reversal, links, pacing and split mode.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "device.h"

#define WORDS 8
#define STOP C4X_DMA_TRANSFER_MODE (1)
#define FOLLOW_LINK C4X_DMA_TRANSFER_MODE (2)

static volatile int source[WORDS] __attribute__ ((aligned (WORDS)))
= { 0, 1, 2, 3, 4, 5, 6, 7 };
static volatile int copy[WORDS], done;

HANDLER (DINT2)
{
  done++;
}

static void
transfer (unsigned control, int source_step, unsigned count)
{
  C4X_DMA2->source = (unsigned) source;
  C4X_DMA2->source_step = source_step;
  C4X_DMA2->count = count;
  C4X_DMA2->destination = (unsigned) copy;
  C4X_DMA2->destination_step = 1;
  C4X_DMA2->control = C4X_DMA_START | control;
  while (C4X_DMA2->control & (C4X_DMA_STATUS | C4X_DMA_AUX_STATUS))
    continue;
}

int
main (void)
{
  ENABLE (DINT2);
  SET_BITS ("st", 0x2000);
  transfer (STOP | C4X_DMA_TCC | C4X_DMA_REVERSE_READ, WORDS / 2, WORDS);
  assert (done == 1 && (C4X_DMA2->control & C4X_DMA_TCINT));
  assert (copy[1] == 4 && copy[2] == 2 && copy[3] == 6 && copy[6] == 3);

  volatile unsigned link[] = { C4X_DMA_START | STOP,
			       (unsigned) (source + 7),
			       -2,
			       3,
			       (unsigned) (copy + 2),
			       1,
			       0 };
  C4X_DMA2->link = (unsigned) link;
  transfer (FOLLOW_LINK, 1, 2);
  assert (copy[1] == 1 && copy[2] == 7 && copy[3] == 5 && copy[4] == 3);

  /* Timer 0 paces the reads.  */
  SET_BITS ("die", 6 << 8);
  clock_t start = clock ();
  start_timer (C4X_TIMER0, 10000, 0);
  transfer (STOP | C4X_DMA_SYNC_READ, 2, 4);
  assert ((clock () - start) / 20000 == 4 && copy[3] == 6);

  /* Send eight words to a port, and take two from it.  */
  C4X_DMA2->auxiliary_count = 2;
  transfer (STOP | C4X_DMA_AUX_TRANSFER_MODE (1) | C4X_DMA_SPLIT
		| C4X_DMA_COMM_PORT (1) | C4X_DMA_AUX_START,
	    1, WORDS);
  assert (copy[0] == 0x64636261 && copy[1] == 0x68676665 && copy[2] == 4);
  return 0;
}
