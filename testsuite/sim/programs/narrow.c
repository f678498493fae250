/* The C32 keeps 8- and 16-bit data in narrow memory.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "device.h"

int
main (void)
{
  volatile int *narrow = (volatile int *) C4X_STRB1_ORIGIN;
  C4X_STRB1_BUS->control = C32_BUS_DATA_BITS (8) | C32_BUS_MEMORY_BITS (8);
  *narrow = 0x1280;
  assert (*narrow == -128);
  C4X_STRB1_BUS->control
      = C32_BUS_DATA_BITS (8) | C32_BUS_MEMORY_BITS (8) | C32_BUS_ZERO_FILL;
  assert (*narrow == 128);

  C4X_STRB1_BUS->control = C32_BUS_DATA_BITS (16) | C32_BUS_MEMORY_BITS (8);
  float value = 3.001f;
  __asm__ __volatile__("stf %0,*%1\n\tldf *%1,%0"
		       : "+f"(value)
		       : "a"(narrow)
		       : "memory");
  assert (value == 3.0f);
  return 0;
}
