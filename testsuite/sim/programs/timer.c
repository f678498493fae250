/* The timers count, hold and interrupt at the right times.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "device.h"

static volatile int ticks[2];

HANDLER (TINT0)
{
  ticks[0]++;
}

HANDLER (TINT1)
{
  ticks[1]++;
}

static __attribute__ ((noipa)) clock_t
cycles_at_tick (int count)
{
  while (ticks[0] < count)
    IDLE ();
  return clock ();
}

int
main (void)
{
  ENABLE (TINT0);
  ENABLE (TINT1);
  start_timer (C4X_TIMER0, 5000, 0);
  clock_t first = cycles_at_tick (1);
  assert (cycles_at_tick (11) - first == 10 * 2 * 5000);

  /* A square wave rises after one period, and then after every two.  */
  start_timer (C4X_TIMER1, 5000, C4X_TIMER_CLOCK_MODE);
  cycles_at_tick (21);
  assert (ticks[1] == 5);

  C4X_TIMER0->control = C4X_TIMER_CLKSRC;
  unsigned held = C4X_TIMER0->counter;
  IDLE ();
  assert (held > 0 && held < 5000 && C4X_TIMER0->counter == held
	  && ticks[0] == 21);
  return 0;
}
