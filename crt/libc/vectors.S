/* The vector table, as addresses.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "vectors.inc"

	.global	___c4x_vectors

	.macro	vector name
	.word	\name
	.endm

	.section .vectors,"r"
#ifdef _C4x
	.align	512
#else
	.align	256
#endif
___c4x_vectors:
	.word	_c_int00
	for_each_handler vector
