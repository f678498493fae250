/* The bounds of the heap, which the linker script reserves from the start of
   .sysmem.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

	.global	__sys_memory, ___c4x_heap

	.section .sysmem,"b"
__sys_memory:

	.section .const.__c4x_heap,"r"
___c4x_heap:
	.word	__sys_memory, __SYSMEM_SIZE
