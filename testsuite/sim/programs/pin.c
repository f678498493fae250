/* A board pulses the first interrupt pin every 20,000 cycles.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "device.h"

static volatile int pulses;

#ifdef _C4x
HANDLER (IIOF0)
#else
HANDLER (INT0)
#endif
{
  pulses++;
}

static __attribute__ ((noipa)) clock_t
cycles_at_pulse (int count)
{
  while (pulses < count)
    IDLE ();
  return clock ();
}

int
main (void)
{
#ifdef _C4x
  SET_BITS ("iif", C4X_IIF_IIOF0 | 1);
#else
  ENABLE (INT0);
#endif
  clock_t first = cycles_at_pulse (2);
  assert (cycles_at_pulse (5) - first == 3 * 20000);
  return 0;
}
