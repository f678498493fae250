/* Filter a recording as it streams through a C31's serial port.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <c4x/device.h>

#define TAPS 9

/* A gentle low-pass filter: the binomial coefficients, over their sum.  */
static const float coefficients[TAPS]
    = { 1 / 256.0,  8 / 256.0,	28 / 256.0, 56 / 256.0, 70 / 256.0,
	56 / 256.0, 28 / 256.0, 8 / 256.0,  1 / 256.0 };

/* Each sample is kept twice, so that the latest TAPS are always in a row.  */
static float history[2 * TAPS];
static int newest;

void C4X_RINT0_HANDLER (void);

void
C4X_RINT0_HANDLER (void)
{
  /* The port puts a 16-bit sample in the low half of the word.  */
  int sample = (int) (C4X_SERIAL0->receive ^ 0x8000) - 0x8000;
  newest = newest ? newest - 1 : TAPS - 1;
  history[newest] = history[newest + TAPS] = sample;

  float sum = 0;
  for (int i = 0; i < TAPS; i++)
    sum += coefficients[i] * history[newest + i];
  C4X_SERIAL0->transmit = (int) sum;
}

int
main (void)
{
  C4X_PRIMARY_BUS->control = C3X_BUS_READY_PIN;

  /* The converter supplies the clocks.  */
  C4X_SERIAL0->transmit_pins = C4X_SERIAL0->receive_pins = C3X_SERIAL_ALL_PINS;
  C4X_SERIAL0->control = C3X_SERIAL_XLEN (16) | C3X_SERIAL_RLEN (16)
			 | C3X_SERIAL_RINT | C3X_SERIAL_XRESET
			 | C3X_SERIAL_RRESET;

  __asm__ __volatile__("or %0,ie" : : "r"(C4X_IE_RINT0));
  for (;;)
    __asm__ __volatile__("idle");
}
