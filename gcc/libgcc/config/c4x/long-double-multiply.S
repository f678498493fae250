/* Multiplication of long doubles.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "asm.inc"

/* ___c4x_mulhf multiplies R0 by R1 with all 40 bits of each, leaving the
   product in R0.  Changes R1 to R3.  ___mulhf3 does so as an ordinary
   function.  */

	FUNCTION (___mulhf3)
#ifdef _REGPARM
	ldf	r2,r0
	ldf	r3,r1
#else
	ldi	sp,ar0
	ldf	*-ar0(2),r0
	ldi	*-ar0(1),r0
	ldf	*-ar0(4),r1
	ldi	*-ar0(3),r1
#endif

	entry	___c4x_mulhf
#ifdef _C3x
	/* MPYF ignores the last 8 bits of each operand.  Add what they
	   contribute.  */
	ldf	r0,r2
	andn	0xff,r2
	subrf	r0,r2
	mpyf	r1,r2
	ldf	r1,r3
	andn	0xff,r3
	subrf	r1,r3
	mpyf	r0,r3
	addf	r3,r2
	mpyf	r1,r0
	addf	r2,r0
	rets
#else
	mpyf3	r1,r0,r0
	rets
#endif
