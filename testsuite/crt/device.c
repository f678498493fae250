/* A device's on-chip RAM, vectors and timer.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../libc/check.h"

#include <c4x/device.h>

#define IN_BLOCK(address, name)                                               \
  ((unsigned) (address) -C4X_##name##_ORIGIN < C4X_##name##_LENGTH)

static int C4X_ON_CHIP_DATA (1) table[] = { 10, 20, 30 };
static volatile int ticks;

static int C4X_ON_CHIP_CODE (0) sum (const int *values, int count)
{
  int total = 0;
  while (count--)
    total += *values++;
  return total;
}

void
C4X_TINT1_HANDLER (void)
{
  if (++ticks == 3)
    C4X_TIMER1->control = 0;
}

static void
enable_timer_interrupt (void)
{
#ifdef _C3x
  __asm__ volatile("or %0,ie" : : "f"(C4X_IE_TINT1));
#else
  __asm__ volatile("or %0,iie" : : "f"(C4X_IIE_TINT1));
#endif
  __asm__ volatile("or 0x2000,st" : : : "cc", "memory");
}

int
main (void)
{
  int (*volatile function) (const int *, int) = sum;
  CHECK (IN_BLOCK (function, RAM0) && IN_BLOCK (table, RAM1));
  CHECK (function (table, 3) == 60);

  C4X_TIMER1->period = 2000;
  C4X_TIMER1->control = C4X_TIMER_CLKSRC | C4X_TIMER_HLD | C4X_TIMER_GO;
  enable_timer_interrupt ();
  while (ticks < 3)
    continue;

  /* A trap with no handler ends the run.  */
  puts ("ticked");
  __asm__ volatile("trap 7");
  return 0;
}
