/* Point a C32 or a C4x at its vector table.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

	.global	___c4x_vector_pointer

	.section .init,"x"
___c4x_vector_pointer:
	load_address ___c4x_vectors, r0
#ifdef _C4x
	/* Traps share the table.  */
	ldpe	r0,ivtp
	ldpe	r0,tvtp
#else
	/* Bits 31-16 of IF hold bits 23-8 of the address.  Logical instructions
	   leave any pending interrupts as they are.  */
	lsh	8,r0
	and	0xffff,if
	or	r0,if
#endif
