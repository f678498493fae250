/* What the two kinds of vector table share.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

/* Use ENTRY on the handler of each vector after reset.  Vector N leads to
   c_intNN; the C3x's TRAP N has vector 32 + N.  */
	.macro	for_each_handler entry
	.irp	n, 01,02,03,04,05,06,07,08,09,10,11,12,13,14,15,16,17,18,19,20
	\entry	_c_int\n
	.endr
	.irp	n, 21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40
	\entry	_c_int\n
	.endr
	.irp	n, 41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59
	\entry	_c_int\n
	.endr
	.endm

/* The handlers that the program does not define.  */
	.macro	default_handler name
	.weak	\name
\name:
	.endm

	.section .text.__c4x_default_handler,"x"
	for_each_handler default_handler
	br	___c4x_unexpected_interrupt
