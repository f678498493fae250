/* The arithmetic routines as ordinary functions.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "asm.inc"

/* These are the names that earlier versions of GCC call.  */

/* Move the two arguments to R0 and R1 with the instruction LOAD.  FIRST and
   SECOND are the registers in which they would arrive.  This is two
   instructions, or three for stacked arguments.  */
	.macro	load_arguments load, first, second
#ifdef _REGPARM
	\load	\first,r0
	\load	\second,r1
#else
	ldi	sp,ar0
	\load	*-ar0(1),r0
	\load	*-ar0(2),r1
#endif
	.endm

/* Likewise, and go to HELPER.  */
	.macro	tail_call helper, load, first, second
	brd	\helper
	load_arguments \load, \first, \second
#ifdef _REGPARM
	nop
#endif
	.endm

	.macro	integer_call helper
	tail_call \helper, ldi, ar2, r2
	.endm

	FUNCTION (___divqi3)
	integer_call ___c4x_divmod

	FUNCTION (___udivqi3)
	integer_call ___c4x_udivmod

	FUNCTION (___mulqi3)
	integer_call ___c4x_mul

	FUNCTION (___smulhi3_high)
	integer_call ___c4x_smulh

	FUNCTION (___umulhi3_high)
	integer_call ___c4x_umulh

	FUNCTION (___divqf3)
	tail_call ___c4x_fdiv, ldf, r2, r3

/* Return the remainder that HELPER computes.  */
	.macro	remainder_call helper
	load_arguments ldi, ar2, r2
	call	\helper
	ldi	r1,r0
	rets
	.endm

	FUNCTION (___modqi3)
	remainder_call ___c4x_divmod

	FUNCTION (___umodqi3)
	remainder_call ___c4x_udivmod
