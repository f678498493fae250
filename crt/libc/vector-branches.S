/* The vector table of a C31 or VC33 that started from its boot loader.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifdef _C3x
#include "vectors.inc"

	.global	___c4x_vector_branches

	.macro	vector name
	br	\name
	.endm

	.section .vectors,"x"
___c4x_vector_branches:
	for_each_handler vector
#endif
