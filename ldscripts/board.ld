/* A board that any device could have, and the pattern for your own.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

MEMORY
{
  /* This holds the reset vector.  A program in RAM needs no ROM.  */
  ROM : ORIGIN = 0, LENGTH = 0x40000
  RAM : ORIGIN = 0x400000, LENGTH = 0x100000
}

/* RAM, or an on-chip block such as RAM1.  */
REGION_ALIAS ("STACK", RAM)
