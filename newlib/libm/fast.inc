/* What the assembly routines of the maths library share.

   Each takes its arguments in R2 and R3, after enter, and returns a rounded
   result in R0.  It may clobber R1-R3, AR0, IR0, RS, RE, RC and in the big
   model DP.  Unusual arguments go, untouched, to a function in C.

   The C3x's multiplier drops the low 8 bits of its operands, but its adder
   keeps them.  So each routine multiplies only short numbers and small
   corrections, and adds the leading term last.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "constants.h"
#include "macros.inc"

/* Begin the constants of NAME, at most WORDS, a power of two.  */
	.macro	constants name, words
	.section .const.\name,"r"
#ifdef _BIGMODEL
	/* One load of DP must reach them all.  */
	.align	\words
#endif
	.endm

/* Begin NAME, for double and for float.  */
	.macro	real_function name
	.section .text.\name,"x"
	weak_entry \name
	weak_entry \name\()f
	.endm

/* Fetch COUNT arguments, and make the constants at TABLE addressable.  */
	.macro	enter table, count=1
#ifdef _REGPARM
	data_page \table
#else
	ldiu	sp,ar0
	data_page \table
	ldfu	*-ar0(1),r2
	.if	\count > 1
	ldfu	*-ar0(2),r3
	.endif
#endif
	.endm

/* Set R0 to the polynomial in X whose COUNT coefficients, highest first, are
   at TABLE, given that R0 holds the first.  */
	.macro	horner x, table, count
	.if	\count > 1
	mpyf	\x,r0
	addf	@\table+1,r0
	horner	\x, \table+1, \count-1
	.endif
	.endm

/* Put the constants of divide at the current place.  */
	.macro	division_constants
#ifdef _C3x
	.word	0xff7fffff
	.float	0.887348
#endif
	.endm

/* Divide R2 by R3, which is positive, to about 26 bits.  TABLE has the
   constants.  Clobbers R0, R1 and R3.  */
	.macro	divide table
#ifdef _C3x
	/* Complementing exponent and fraction gives 1 to 1.125 times the
	   reciprocal; one step makes that good to 9 bits.  */
	pushf	r3
	pop	r0
	xor	@\table,r0
	push	r0
	popf	r0
	mpyf3	r0,r3,r1
	subrf	2.125,r1
	mpyf	@\table+1,r0
	mpyf	r1,r0

	/* R1 = E, the reciprocal's relative error, from all bits of R3.  */
	ldfu	r3,r1
	andn	0xff,r1
	subf	r1,r3
	mpyf	r0,r1
	mpyf	r0,r3
	subrf	1.0,r1
	subf	r3,r1

	/* The quotient is R2 * R0 * (1 + E + E * E).  */
	mpyf3	r1,r1,r3
	addf	r3,r1
	ldfu	r2,r3
	andn	0xff,r3
	subf	r3,r2
	mpyf	r0,r3
	mpyf	r0,r2
	mpyf	r3,r1
	addf	r1,r2
	addf	r3,r2
#else
	rcpf	r3,r0
	mpyf3	r0,r3,r1
	subrf	2.0,r1
	mpyf3	r1,r0,r0
	mpyf3	r0,r3,r1
	subrf	2.0,r1
	mpyf3	r0,r2,r2
	mpyf3	r1,r2,r2
#endif
	.endm
