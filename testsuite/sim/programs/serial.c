/* Send back each 16-bit word plus 1, until a zero comes.  Then time the
   transmitter on its own clock.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "device.h"

#ifndef PORT
#define PORT C4X_SERIAL0
#endif

#define MODE                                                                  \
  (C3X_SERIAL_XLEN (16) | C3X_SERIAL_RLEN (16) | C3X_SERIAL_XRESET            \
   | C3X_SERIAL_RRESET)

static void
await (unsigned bit)
{
  while (!(PORT->control & bit))
    continue;
}

static void
send (unsigned word)
{
  await (C3X_SERIAL_XRDY);
  PORT->transmit = word;
}

int
main (void)
{
  PORT->control = MODE;
  for (;;)
    {
      await (C3X_SERIAL_RRDY);
      unsigned word = PORT->receive;
      if (word == 0)
	break;
      send (word + 1);
    }

  /* A bit now takes 1,000 ticks of two cycles.  */
  await (C3X_SERIAL_XSREMPTY);
  PORT->timer_period = 1000;
  PORT->timer_control = C3X_SERIAL_TIMER_XGO | C3X_SERIAL_TIMER_XHLD
			| C3X_SERIAL_TIMER_XCLKSRC;
  PORT->control = MODE | C3X_SERIAL_XCLKSRCE;
  clock_t start = clock ();
  for (int i = 0; i < 4; i++)
    send (0x2e2e);
  assert ((clock () - start) / (16 * 2000) == 2);
  return 0;
}
