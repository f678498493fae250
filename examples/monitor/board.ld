/* The monitor's own corner of RAM, clear of the programs that it loads.
   SPDX-License-Identifier: BSD-2-Clause  */

MEMORY
{
  RAM : ORIGIN = 0x7f0000, LENGTH = 0x10000
}

REGION_ALIAS ("STACK", RAM)
