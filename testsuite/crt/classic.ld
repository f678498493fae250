/* A user's script that knows only the classic sections, and one of its own.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

ENTRY (_start)
__STACK_SIZE = 0x400;
__SYSMEM_SIZE = 0x400;

MEMORY
{
  EPROM : ORIGIN = 0x1000, LENGTH = 0x8000
  SRAM : ORIGIN = 0x20000, LENGTH = 0x8000
}

SECTIONS
{
  .text : { *(.init) *(.text) *(.fini) } > EPROM
  .comms : { *(.comms) } > EPROM
  .cinit : { *(.cinit) } > EPROM
  .bss : { *(.bss) *(COMMON) } > SRAM
  .data : { *(.data) } > SRAM AT> EPROM
  .const : { *(.const) } > SRAM AT> EPROM
  samples : { _first_sample = .; *(samples) _after_samples = .; } > SRAM AT> EPROM
  .stack : { *(.stack) . += __STACK_SIZE; } > SRAM
  .sysmem : { *(.sysmem) . += __SYSMEM_SIZE; } > SRAM
}
