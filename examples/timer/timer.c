/* Count timer interrupts on a C3x, sleeping between them.
   SPDX-License-Identifier: BSD-2-Clause */

#include <c4x/device.h>
#include <stdio.h>

#define TICKS 10
#define CYCLES_PER_TICK 20000

static volatile int ticks;

/* The name ties this function to its vector and makes it a handler.  */

void
C4X_TINT0_HANDLER (void)
{
  ticks++;
}

int
main (void)
{
  /* The timer counts once in two cycles.  */
  C4X_TIMER0->period = CYCLES_PER_TICK / 2;
  C4X_TIMER0->control = C4X_TIMER_CLKSRC | C4X_TIMER_HLD | C4X_TIMER_GO;
  __asm__ volatile("or %0,ie" : : "r"(C4X_IE_TINT0));

  /* IDLE enables interrupts and waits for one.  */
  while (ticks < TICKS)
    __asm__ volatile("idle" : : : "memory");

  C4X_TIMER0->control = 0;
  printf ("%d ticks\n", ticks);
  return 0;
}
