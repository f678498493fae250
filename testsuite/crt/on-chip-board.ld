/* A C31 or C40 board with a ROM, and no RAM but the chip's.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

MEMORY
{
  ROM : ORIGIN = 0, LENGTH = 0x4000
  RAM : ORIGIN = ORIGIN (RAM0), LENGTH = LENGTH (RAM0)
}

REGION_ALIAS ("STACK", RAM1)
__STACK_SIZE = 0x400;
__SYSMEM_SIZE = 0x120;
