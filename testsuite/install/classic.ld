/* A user's script in the style of 1999.  It knows only the classic sections,
   chains their addresses by hand and builds the constructor lists itself.
   SPDX-License-Identifier: GPL-3.0-or-later */

OUTPUT_FORMAT ("coff-c4x")
ENTRY (_start)

__STACK_SIZE = DEFINED (__STACK_SIZE) ? __STACK_SIZE : 2048;
__SYSMEM_SIZE = DEFINED (__SYSMEM_SIZE) ? __SYSMEM_SIZE : 8192;

SECTIONS
{
  .comms 0x100 : { *(.comms) }
  .bss ADDR (.comms) + SIZEOF (.comms) :
    { .bss = .; *(.bss) *(COMMON) end = .; _end = .; }
  .data ADDR (.bss) + SIZEOF (.bss) : { .data = .; *(.data) edata = .; }
  .const ADDR (.data) + SIZEOF (.data) : { *(.const) }
  .cinit ADDR (.const) + SIZEOF (.const) : { cinit = .; *(.cinit) }
  .text ADDR (.cinit) + SIZEOF (.cinit) :
    {
      .text = .;
      *(.init) *(.text)
      ___CTOR_LIST__ = .;
      LONG (___CTOR_END__ - ___CTOR_LIST__ - 2) *(.ctors) LONG (0)
      ___CTOR_END__ = .;
      ___DTOR_LIST__ = .;
      LONG (___DTOR_END__ - ___DTOR_LIST__ - 2) *(.dtors) LONG (0)
      ___DTOR_END__ = .;
      *(.fini)
      etext = .; _etext = .;
    }
  .stack ADDR (.text) + SIZEOF (.text) : { *(.stack) . += __STACK_SIZE; }
  .sysmem ADDR (.stack) + SIZEOF (.stack) : { *(.sysmem) }
  .heap ADDR (.sysmem) + SIZEOF (.sysmem) :
    { . += __SYSMEM_SIZE - SIZEOF (.sysmem); }
  cinit = SIZEOF (.cinit) != 0 ? cinit : -1;
}
