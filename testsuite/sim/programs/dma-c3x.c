/* The C3x's DMA copies memory, and takes words from a serial port.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "device.h"

#define WORDS 4
#define RUN (C3X_DMA_START | C3X_DMA_TC | C3X_DMA_TCINT)

static volatile int source[WORDS] = { 10, 20, 30, 40 }, copy[WORDS + 1], done;

HANDLER (DINT0)
{
  done++;
}

static void
transfer (volatile struct c3x_dma *dma, volatile void *from, volatile void *to,
	  unsigned mode)
{
  dma->control = 0;
  dma->source = (unsigned) from;
  dma->destination = (unsigned) to;
  dma->count = WORDS;
  dma->control = RUN | mode;
  while (dma->control & C3X_DMA_STATUS)
    continue;
}

int
main (void)
{
  volatile struct c3x_dma *receiver = C4X_DMA0;
  ENABLE (DINT0);
  SET_BITS ("st", 0x2000);
  transfer (C4X_DMA0, source + WORDS - 1, copy,
	    C3X_DMA_DECSRC | C3X_DMA_INCDST);
  assert (done == 1 && copy[0] == 40 && copy[3] == 10 && copy[4] == 0);
  assert (C4X_DMA0->count == 0
	  && C4X_DMA0->destination == (unsigned) (copy + WORDS));

  /* On the C32, only the second channel hears the receiver.  */
#ifdef _C32
  receiver = C4X_DMA1;
#endif
  SET_BITS ("ie", C4X_IE_RINT0 << 16);
  C4X_SERIAL0->control
      = C3X_SERIAL_RLEN (8) | C3X_SERIAL_RINT | C3X_SERIAL_RRESET;
  transfer (receiver, &C4X_SERIAL0->receive, copy,
	    C3X_DMA_INCDST | C3X_DMA_SYNC_READ);
  assert (copy[0] == 'a' && copy[1] == 'b' && copy[2] == 'c'
	  && copy[3] == 'd');
  return 0;
}
