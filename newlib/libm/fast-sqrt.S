/* sqrt: a rough 1 / sqrt (X), then one correction from the residual.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "fast.inc"

	constants sqrt, 4
/* Below this, 2**-96, the residual would underflow.  */
.Lleast:
	.word	0xa0000000
#ifdef _C3x
/* Chosen together, so that the cubic step needs no leading coefficient and
   errs only downward, by at most 2**-14.6.  */
.Lseed:
	.word	0xffa22000
.Lcubic:
	.float	-1.12664290, 1.01315600
#endif

	real_function sqrt
	/* The library's own calls must not reach a program's replacement.  */
	.global	___c4x_sqrt_single
___c4x_sqrt_single:
	enter	.Lleast
#ifdef _C3x
	/* Without its sign bit, a float's word is roughly its logarithm.  */
	ldfu	r2,r1
	lsh	1,r1
	cmpf	@.Lleast,r2
	bltd	.Lunusual
	pushf	r1
	pop	r0
	ash	-1,r0

	subri	@.Lseed,r0
	push	r0
	popf	r0
	lsh	-1,r0
	pop	rc
	mpyf3	r0,r2,r1
	mpyf3	r0,r1,r3
	addf	@.Lcubic,r3
	mpyf	r3,r3
	addf	@.Lcubic+1,r3
#else
	/* Newton's step errs only downward, from any seed.  */
	cmpf	@.Lleast,r2
	bltd	.Lunusual
	rsqrf	r2,r0
	mpyf3	r0,r2,r1
	mpyf3	r0,r1,r3

	pop	rc
	mpyf	-0.5,r3
	addf	1.5,r3
#endif
	/* R3 improves both R1, the root, and R0, its reciprocal.  The root is
	   low, so its square cannot overflow.  */
	mpyf	r3,r1
	mpyf	r3,r0
	rnd	r1,r1
	mpyf3	r1,r1,r3
	subf	r3,r2
	mpyf	0.5,r0
	bud	rc
	mpyf	r2,r0
	addf	r1,r0
	rnd	r0,r0

.Lunusual:
	br	___c4x_sqrt_unusual
