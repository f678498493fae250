/* The sections of every program.  The including script names the regions:

   CODE       code, and the first values of whatever start-up copies
   CONSTANTS  .const, which the small model needs on the page of .bss
   RAM        variables and the heap
   STACK      the stack
   RAM0-RAM3  the on-chip blocks

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

OUTPUT_FORMAT ("coff-c4x")
ENTRY (_start)

PROVIDE (__SYSMEM_SIZE = 0x4000);
PROVIDE (__STACK_SIZE = 0x1000);

/* The linker only warns of an undeclared region, and makes it endless.  */
ASSERT (LENGTH (RAM) < 0xffffffff && LENGTH (STACK) < 0xffffffff,
	"the board must name the regions RAM and STACK")

SECTIONS
{
  .comms : { KEEP (*(.comms)) } > CODE

  .bss :
  {
    .bss = .;
    *(.bss .bss.* .gnu.linkonce.b.*)
    *(COMMON)
    /* Start-up fills these with the float 0.0, which is not a zero word.  */
    *(.fzero .fzero.* .gnu.linkonce.z.*)
    end = .;
    PROVIDE (_end = .);
  } > RAM

  .data :
  {
    .data = .;
    *(.data .data.* .gnu.linkonce.d.*)
    edata = .;
  } > RAM AT> CODE

  .const : { *(.const .const.* .gnu.linkonce.r.*) } > CONSTANTS AT> CODE

  .cinit : { KEEP (*(.cinit)) } > CODE

  .text :
  {
    .text = .;
    /* The return that ends the fragments goes last.  */
    KEEP (EXCLUDE_FILE (*:init-end.o) *(.init))
    KEEP (*(.init))
    *(.text .text.* .gnu.linkonce.t.*)

    ___CTOR_LIST__ = .;
    LONG (___CTOR_END__ - ___CTOR_LIST__ - 2)
    KEEP (*(.ctors))
    KEEP (*(SORT (.ctors.*)))
    LONG (0)
    ___CTOR_END__ = .;

    ___DTOR_LIST__ = .;
    LONG (___DTOR_END__ - ___DTOR_LIST__ - 2)
    KEEP (*(.dtors))
    KEEP (*(SORT (.dtors.*)))
    LONG (0)
    ___DTOR_END__ = .;

    KEEP (EXCLUDE_FILE (*:init-end.o) *(.fini))
    KEEP (*(.fini))
    etext = .;
    PROVIDE (_etext = .);
  } > CODE

  .ram0 : { *(.ram0 .ram0.*) } > RAM0 AT> CODE
  .ram1 : { *(.ram1 .ram1.*) } > RAM1 AT> CODE
  .ram2 : { *(.ram2 .ram2.*) } > RAM2 AT> CODE
  .ram3 : { *(.ram3 .ram3.*) } > RAM3 AT> CODE

  /* Start-up leaves this as it finds it.  */
  .noinit (NOLOAD) : { *(.noinit .noinit.*) } > RAM AT> RAM

  .stack (NOLOAD) :
  {
    KEEP (*(.stack))
    . += __STACK_SIZE;
  } > STACK AT> STACK

  .sysmem (NOLOAD) :
  {
    *(.sysmem)
    . = MAX (., __SYSMEM_SIZE);
  } > RAM AT> RAM

  /* As with TI's tools, -1 means that there are no records to apply.  */
  cinit = SIZEOF (.cinit) ? ADDR (.cinit) : -1;
}
