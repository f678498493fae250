/* Division of floats.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "asm.inc"

/* Divide R0 by R1, leaving the quotient in R0.  It is rounded to single
   precision with an error below 0.52 units in the last place, and so is exact
   if it can be.  Changes R1 to R3.

   Newton's method gives Y, the reciprocal of the divisor B, to 16 bits or
   more.  The first quotient Q = A * Y is then corrected by (A - Q * B) * Y.
   All this is safe from overflow and underflow if A * A and A * A * Y * Y * Y
   are; otherwise the operands are scaled first.  */

	FUNCTION (___c4x_fdiv)
#ifdef _C3x
	/* Inverting the exponent and the fraction gives between 1 and 1.125
	   times the reciprocal.  */
	load_page .Lseed_mask
	mpyf3	r0,r0,r3
	bvd	.Lscale
	pushf	r1
	pop	r2
	xor	@.Lseed_mask,r2
	push	r2
	popf	r2
	mpyf	r2,r3
	mpyf	r2,r3
	mpyf	r2,r3
	bzufd	.Lscale

	/* A step that suits that range leaves an error of 0.2%.  */
	mpyf3	r1,r2,r3
	subrf	2.125,r3
	mpyf	r3,r2
	mpyf	0.887451171875,r2
	mpyf3	r1,r2,r3
	subrf	2.0,r3
	mpyf3	r3,r2,r2

	/* MPYF ignores the last 8 bits of Q, so the final sum must too.  */
	mpyf3	r0,r2,r3
	rnd	r3,r3
#else
	rcpf	r1,r2
	mpyf3	r0,r0,r3
	bvd	.Lscale
	mpyf	r2,r3
	mpyf	r2,r3
	mpyf	r2,r3
	bzufd	.Lscale
	mpyf3	r1,r2,r3
	subrf	2.0,r3
	mpyf3	r3,r2,r2
	mpyf3	r0,r2,r3
#endif
	mpyf3	r3,r1,r1
	subf	r1,r0
	pop	r1
	bud	r1
	mpyf	r2,r0
	addf	r3,r0
	rnd	r0,r0

	/* Divide the mantissas alone.  */
.Lscale:
	ldf	r0,r0
	retsz
	pushf	r0
	pop	r2
	ash	-24,r2
	pushf	r1
	pop	r3
	ash	-24,r3
	subi	r3,r2
	ldf	r1,r1
	ldiz	254,r2			/* Division by zero saturates.  */
	push	r2
	ldf	1.0,r2
	lde	r2,r0
	lde	r2,r1
	call	___c4x_fdiv

	/* The difference of the exponents may not fit an exponent, so apply it
	   in halves.  */
	pop	r2
	ldi	r2,r3
	ash	-1,r3
	subi	r3,r2
	lsh	24,r2
	push	r2
	lsh	24,r3
	push	r3
	popf	r1
	mpyf	r1,r0
	popf	r1
	mpyf	r1,r0
	rnd	r0,r0
	rets

#ifdef _C3x
	.section .const.___c4x_fdiv,"r"
.Lseed_mask:
	.word	0xff7fffff
#endif
