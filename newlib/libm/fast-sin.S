/* sin, cos and tan of R + N * pi / 2, where R is at most pi / 4.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "fast.inc"

	constants sin, 16
.Llimit:
	.float	REDUCTION_LIMIT
.Ltwo_over_pi:
	.float	TWO_OVER_PI
.Lhalf_pi:
	.float	HALF_PI_HIGH, HALF_PI_MIDDLE, HALF_PI_LOW
.Lsin:
	.float	SIN_COEFFICIENTS
.Lcos:
	.float	COS_COEFFICIENTS
/* Below this, 2**-16, the tangent is its argument.  */
.Ltiny:
	.word	0xf0000000
.Ldivision:
	division_constants

/* In: R0 the magnitude of R2, R1 a copy of R2, RS a quadrant.  Go to UNUSUAL
   if R0 is too large.  Otherwise reduce R2, and add its quadrant to RS.  */
	.macro	reduce unusual
	cmpf	@.Llimit,r0
	bgtd	\unusual
	mpyf	@.Ltwo_over_pi,r1
	addf	0.5,r1
	fix	r1,r3

	addi	r3,rs
	float	r3,r1
	ldfu	@.Lhalf_pi,r0
	mpyf	r1,r0
	subf	r0,r2
	ldfu	@.Lhalf_pi+1,r0
	mpyf	r1,r0
	subf	r0,r2
	mpyf	@.Lhalf_pi+2,r1
	subf	r1,r2
	.endm

/* Set R0 to the sine of R2, given R2 rounded in R1 and its square in R3.  */
	.macro	sine
	ldfu	@.Lsin,r0
	horner	r3, .Lsin, 3
	mpyf	r3,r0
	mpyf	r1,r0
	addf	r2,r0
	.endm

/* Set R0 to the cosine, likewise.  Clobbers R3.  */
	.macro	cosine
	rnd	r3,r3
	ldfu	@.Lcos,r0
	horner	r3, .Lcos, 3
	mpyf	r3,r0
	mpyf	r3,r0
	mpyf	-0.5,r3
	addf	r3,r0
	addf	1.0,r0
	.endm

/* Return R0, negated in the last two quadrants.  */
	.macro	return_with_sign
	negf	r0,r1
	bud	rc
	tstb	2,rs
	ldfnz	r1,r0
	rnd	r0,r0
	.endm

/* RS counts quadrants; the cosine is one ahead of the sine.  */
	real_function sin
	enter	.Llimit
	bud	.Lreduce
	ldiu	0,rs
	absf	r2,r0
	ldfu	r2,r1

	weak_entry cos
	weak_entry cosf
	enter	.Llimit
	ldiu	1,rs
	absf	r2,r0
	ldfu	r2,r1

.Lreduce:
	reduce	.Lunusual
	tstb	1,rs
	bnzd	.Lcosine
	pop	rc
	rnd	r2,r1
	mpyf3	r1,r1,r3

	sine
	return_with_sign

.Lcosine:
	cosine
	return_with_sign

.Lunusual:
	tstb	1,rs
	bnz	.Lunusual_cosine
	br	___c4x_sin_unusual
.Lunusual_cosine:
	br	___c4x_cos_unusual

	real_function tan
	enter	.Llimit
	absf	r2,r0
	cmpf	@.Ltiny,r0
	bltd	.Ltan_unusual
	ldfu	r2,r1
	ldiu	0,rs
	nop
	reduce	.Ltan_unusual

	/* The sign is that of R2, reversed in odd quadrants.  */
	ldiu	r2,re
	absf	r2,r2
	rnd	r2,r1
	mpyf3	r1,r1,r3
	sine
	ldfu	r0,r2
	cosine
	tstb	1,rs
	ldfz	r0,r3
	ldfnz	r2,r3
	ldfnz	r0,r2
	divide	.Ldivision

	lsh	31,rs
	negf	r2,r1
	pop	rc
	bud	rc
	xor3	rs,re,r0
	ldfn	r1,r2
	rnd	r2,r0

.Ltan_unusual:
	br	___c4x_tan_unusual
