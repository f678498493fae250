/* IDLE, traps and the enable bits, on a simulated device.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../variants/check.h"

#include <c4x/device.h>
#include <intrin.h>

#ifdef _C3x
#define ENABLE_TIMER C4X_IE, C4X_IE_TINT0
#define TRAP_HANDLER c_int52
#else
#define ENABLE_TIMER C4X_IIE, C4X_IIE_TINT0
#define TRAP_HANDLER c_int20
#endif

/* The built-in functions are barriers, so these need not be volatile.  */
static int ticks, traps;

void
C4X_TINT0_HANDLER (void)
{
  ticks++;
}

void
TRAP_HANDLER (void)
{
  traps++;
}

int
main (void)
{
  for (int i = 0; i < 5; i++)
    __builtin_c4x_trap (20);
  CHECK (traps == 5);

  C4X_TIMER0->period = 200;
  C4X_TIMER0->control = C4X_TIMER_CLKSRC | C4X_TIMER_HLD | C4X_TIMER_GO;
  __builtin_c4x_set_control (ENABLE_TIMER);
  while (ticks < 3)
    __builtin_c4x_idle ();

  __builtin_c4x_clear_control (ENABLE_TIMER);
  for (int i = 0; i < 1000; i++)
    CHECK (__builtin_c4x_read_control (C4X_ST) & C4X_ST_GIE);
  CHECK (ticks == 3);
  return 0;
}
