/* The board's part of the monitor: a character to each word of a C3x's first
   serial port, or of a C4x's communication port 1.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <c4x/device.h>
#include <c4x/monitor.h>

#ifdef _C4x

static void
set_up (void)
{
  /* No wait states, but those that the ready pin asks for.  */
  C4X_LOCAL_BUS->control &= ~0xf0U;
}

static int
get (void)
{
  return C4X_COMM1->input;
}

static void
put (int c)
{
  C4X_COMM1->output = c;
}

#else

static void
set_up (void)
{
  C4X_PRIMARY_BUS->control = C3X_BUS_READY_PIN;
  C4X_SERIAL0->transmit_pins = C4X_SERIAL0->receive_pins = C3X_SERIAL_ALL_PINS;
  C4X_SERIAL0->control = C3X_SERIAL_XLEN (8) | C3X_SERIAL_RLEN (8)
			 | C3X_SERIAL_XRESET | C3X_SERIAL_RRESET;
}

static int
get (void)
{
  while (!(C4X_SERIAL0->control & C3X_SERIAL_RRDY))
    continue;
  return C4X_SERIAL0->receive;
}

static void
put (int c)
{
  while (!(C4X_SERIAL0->control & C3X_SERIAL_XRDY))
    continue;
  C4X_SERIAL0->transmit = c;
}

#endif

int
main (void)
{
  set_up ();
  c4x_monitor (get, put, 0);
}
