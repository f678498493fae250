/* Control registers, interlocked access and the masking of interrupts.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

#include <intrin.h>

#ifdef _C3x
#define ENABLES C4X_IE
#else
#define ENABLES C4X_IIE
#endif

static int ticks;
static volatile int lock;
static volatile float shared;

__attribute__ ((interrupt)) void
tick (void)
{
  ticks++;
}

static OPAQUE void
check_registers (unsigned bits)
{
  __builtin_c4x_write_control (ENABLES, bits);
  __builtin_c4x_set_control (ENABLES, 0x1000100);
  __builtin_c4x_clear_control (ENABLES, 1);
  CHECK (__builtin_c4x_read_control (ENABLES) == (bits | 0x1000100) - 1);
  __builtin_c4x_write_control (ENABLES, 0);
#ifdef _C4x
  __builtin_c4x_write_control (C4X_TVTP, 0x2ff800);
  CHECK (__builtin_c4x_read_control (C4X_TVTP) == 0x2ff800);
#endif
}

static OPAQUE void
check_interlocks (void)
{
#ifdef _C3x
  __builtin_c4x_write_control (C4X_IOF, 2);
#endif
  __builtin_c4x_stii (&lock, __builtin_c4x_ldii (&lock) + 5);
  __builtin_c4x_stfi (&shared, __builtin_c4x_ldfi (&shared) + 0.5f);
#ifdef _C3x
  __builtin_c4x_sigi ();
#else
  CHECK (__builtin_c4x_sigi_load (&lock) == 5);
#endif
  __builtin_c4x_iack (&lock);
  CHECK (lock == 5 && shared == 0.5);
}

int
main (void)
{
  check_registers (0x23);
  check_interlocks ();

  c4x_enable_interrupts ();
  for (int i = 0; i < 10; i++)
    {
      unsigned outer = c4x_disable_interrupts ();
      int before = ticks;
      c4x_restore_interrupts (c4x_disable_interrupts ());
      CHECK (outer && !(__builtin_c4x_read_control (C4X_ST) & C4X_ST_GIE));
      CHECK (ticks == before);
      c4x_restore_interrupts (outer);
    }

  return 0;
}

/* { dg-final { runs-with --storm=tick --storm=tick,3 } } */
