/* What the assembly routines of the maths library share.

   Each takes its argument in R2, after enter, and returns a rounded result in
   R0.  It clobbers R1-R3, AR0, RS, RC and in the big model DP.  Unusual
   arguments go, untouched, to a function in C.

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

/* Bring the argument to R2, and make the constants at TABLE addressable.  */
	.macro	enter table
#ifdef _REGPARM
	data_page \table
#else
	ldiu	sp,ar0
	data_page \table
	ldfu	*-ar0(1),r2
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
