/* A recording does not wait for a program that is late.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "device.h"

int
main (void)
{
  C4X_SERIAL0->control = C3X_SERIAL_RLEN (16) | C3X_SERIAL_RRESET;
  while (!(C4X_SERIAL0->control & C3X_SERIAL_RSRFULL))
    continue;
  assert (C4X_SERIAL0->receive == 1);
  while (!(C4X_SERIAL0->control & C3X_SERIAL_RRDY))
    continue;
  assert (C4X_SERIAL0->receive == 3);
  return 0;
}
