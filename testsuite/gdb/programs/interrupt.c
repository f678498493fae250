/* A timer that interrupts a loop.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <c4x/device.h>

volatile int ticks;

__attribute__ ((noipa)) void
count (void)
{
  ticks++;
}

void
C4X_TINT0_HANDLER (void)
{
  count ();
}

/* The linker discards this.  Its addresses must not be taken for those of the
   vectors, which lie at zero.  */

void
unused (void)
{
  count (); /* Discarded.  */
}

__attribute__ ((noipa)) float
wait (float kept)
{
  while (ticks < 3)
    ;
  return kept;
}

int
main (void)
{
  C4X_TIMER0->period = 10000;
  C4X_TIMER0->control = C4X_TIMER_CLKSRC | C4X_TIMER_HLD | C4X_TIMER_GO;
#ifdef _C4x
  __asm__ volatile("or 1,iie");
#else
  __asm__ volatile("or %0,ie" : : "r"(C4X_IE_TINT0));
#endif
  __asm__ volatile("or 2000h,st");
  return wait (2.5f) != 2.5f;
}
