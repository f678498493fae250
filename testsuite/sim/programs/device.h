/* What the programs that use peripherals share.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef DEVICE_H
#define DEVICE_H

#include <assert.h>
#include <c4x/device.h>
#include <time.h>

#ifdef _C4x
#define ENABLES "iie"
#define ENABLE_BIT(source) C4X_IIE_##source
#else
#define ENABLES "ie"
#define ENABLE_BIT(source) C4X_IE_##source
#endif

#define SET_BITS(name, bits)                                                  \
  __asm__ __volatile__("or %0," name : : "r"(bits) : "memory")
#define ENABLE(source) SET_BITS (ENABLES, ENABLE_BIT (source))
#define IDLE() __asm__ __volatile__("idle" : : : "memory")

#define HANDLER(source)                                                       \
  void C4X_##source##_HANDLER (void);                                         \
  void C4X_##source##_HANDLER (void)

static inline void
start_timer (volatile struct c4x_timer *timer, unsigned period, unsigned mode)
{
  timer->period = period;
  timer->control = C4X_TIMER_GO | C4X_TIMER_HLD | C4X_TIMER_CLKSRC | mode;
}

#endif
