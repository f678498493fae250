/* The default linker script: one stretch of memory from address 0.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

MEMORY
{
  RAM : ORIGIN = 64, LENGTH = 0xffffffff - 64
}

REGION_ALIAS ("CODE", RAM)
REGION_ALIAS ("CONSTANTS", RAM)
REGION_ALIAS ("STACK", RAM)
REGION_ALIAS ("RAM0", RAM)
REGION_ALIAS ("RAM1", RAM)
REGION_ALIAS ("RAM2", RAM)
REGION_ALIAS ("RAM3", RAM)

SECTIONS
{
  .vectors 0 : { KEEP (*(.vectors)) }
}

INCLUDE ldscripts/layout.ld
