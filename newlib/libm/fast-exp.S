/* exp, exp2, exp10 and pow, each as 2**N * exp (R), with R at most 0.347.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "fast.inc"

	constants exp, 32
.Llog2_e:
	.float	LOG2_E
.Lln2:
	.float	LN2_HIGH, LN2_LOW
/* exp R = 1 + R + R * R * P (R), within 2**-28.2.  */
.Lp:
	.float	0.00138204009, 0.00836867373, 0.0416682698, 0.166665211
	.float	0.499999940
/* These first parts have 8 bits, so that their products are exact.  */
.Lshort_ln2:
	.float	0.69140625, 0.00174093055995
.Lshort_ln10:
	.float	2.296875, 0.00571009299405
.Llog1p:
	.float	LOG1P_COEFFICIENTS

/* Beyond this the result may be out of range.  */
#define EXP_LIMIT 87.0

/* Three instructions that set R0 to X / ln 2 + 1/2.  */
	.macro	estimate_power x
	ldfu	@.Llog2_e,r0
	mpyf	\x,r0
	addf	0.5,r0
	.endm

/* Return exp (R2 + LOW), given that estimate.  LOW is R1 or absent.  */
	.macro	return_exp low
	fix	r0,rs
	float	rs,r3
	ldfu	@.Lln2,r0
	mpyf	r3,r0
	subf	r0,r2
	mpyf	@.Lln2+1,r3
	subf	r3,r2
	.ifnb	\low
	addf	\low,r2
	.endif

	pop	rc
	lsh	24,rs
	push	rs
	popf	r3

	ldfu	@.Lp,r0
	horner	r2, .Lp, 5
	mpyf	r2,r0
	mpyf	r2,r0
	addf	r2,r0
	bud	rc
	addf	1.0,r0
	rnd	r0,r0
	mpyf	r3,r0
	.endm

	real_function exp
	enter	.Llog2_e
	absf	r2,r0
	cmpf	EXP_LIMIT,r0
	bgtd	.Lexp_unusual
	estimate_power r2
	return_exp
.Lexp_unusual:
	br	___c4x_exp_unusual

/* Define NAME for the base whose LOGARITHM is given, and arguments to LIMIT.  */
	.macro	exponential name, logarithm, limit
	real_function \name
	enter	.Llog2_e
	absf	r2,r0
	cmpf	\limit,r0
	bgtd	.L\name\()_unusual
	ldfu	@\logarithm+1,r1
	mpyf	r2,r1
	ldfu	@\logarithm,r0

	mpyf	r0,r2
	addf3	r1,r2,r3
	estimate_power r3
	return_exp r1
.L\name\()_unusual:
	br	___c4x_\name\()_unusual
	.endm

	exponential exp2, .Lshort_ln2, 125.0
	exponential exp10, .Lshort_ln10, 37.5

/* pow multiplies the logarithm's error by up to 87, so it needs some 37 bits.
   This is the method of __c4x_log_parts, and uses its table.  */
	real_function pow
	enter	.Llog2_e, 2
	cmpf	0.0,r2
	bled	.Lpow_unusual
	pushf	r2
	pop	rs
	ldiu	r2,r0

	lsh	-26,r0
	addi	1,r0
	lsh	-1,r0
	mpyi	3,r0
	load_address ___c4x_sixteenths, ar0
	addi	r0,ar0

	/* X is 2**R4 * (1 + R2) / the table's reciprocal.  */
	push	r4
	push	r5
	ldiu	rs,r4
	ash	-24,r4
	float	r4,r4
	lde	1.0,r2
	andn	0xff,r2
	mpyf	*ar0,r2
	subf	1.0,r2

	/* Its logarithm is R5 + R2, both exact, + R4.  */
	ldfu	@.Lln2,r5
	mpyf	r4,r5
	addf	*+ar0(1),r5
	mpyf	@.Lln2+1,r4
	addf	*+ar0(2),r4

	ldfu	@.Llog1p,r0
	horner	r2, .Llog1p, 5
	mpyf	r2,r0
	mpyf	r2,r0
	mpyf	r2,r0
	addf	r0,r4

	ldfu	r2,r0
	andn	0xff,r0
	subf3	r0,r2,r1
	mpyf	r0,r1
	subf	r1,r4
	ldfu	0.5,r1
	mpyf	r0,r1
	mpyf	r0,r1
	subf	r1,r4

	/* Split it into R0, of 16 bits, and R5.  */
	addf3	r5,r2,r0
	addf	r4,r0
	andn	0xffff,r0
	subf	r0,r5
	addf	r2,r5
	addf	r4,r5

	/* Times Y, that is R2, exact, + R1.  */
	ldfu	r3,r2
	andn	0xffff,r2
	subf3	r2,r3,r1
	mpyf	r0,r1
	mpyf	r0,r2
	mpyf	r3,r5
	addf	r5,r1

	addf3	r1,r2,r4
	estimate_power r4
	absf	r4,r4
	cmpf	EXP_LIMIT,r4
	bgtd	.Lpow_out_of_range
	pop	r5
	pop	r4
	nop
	return_exp r1

.Lpow_out_of_range:
	push	rs
	popf	r2
.Lpow_unusual:
	br	___c4x_pow_unusual
