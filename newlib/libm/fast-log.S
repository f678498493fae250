/* log, log2 and log10 of 2**N * (1 + F), where 1 + F is within a factor of
   1.415 of 1.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "fast.inc"

	constants log, 32
/* log (1 + F) = F + F * F * P (F), within 2**-27.7.  */
.Lp:
	.float	-0.0762790963, 0.129107744, -0.132440716, 0.141809314
	.float	-0.166087881, 0.200020090, -0.250016004, 0.333333254
	.float	-0.499999881
.Lln2:
	.float	LN2_HIGH, LN2_LOW
.Llog2_e:
	.float	1.44269502163, 1.92596303350e-8
.Llog10_e:
	.float	0.434294492006, -1.01030499522e-8
.Llog10_2:
	.float	0.30103302001953125, -3.02435546473e-6

/* Begin NAME.  Out: R0 F * F * P (F), R2 F, R3 N, RC the return address.  */
	.macro	logarithm name
	real_function \name
	enter	.Lp
	cmpf	0.0,r2
	bled	.L\name\()_unusual
	pushf	r2
	pop	r3
	ash	-24,r3

	lde	1.0,r2
	cmpf	1.4140625,r2
	bltd	.L\name\()_reduced
	pop	rc
	float	r3,r3
	ldfu	@.Lp,r0
	lde	0.5,r2
	addf	1.0,r3
.L\name\()_reduced:
	subf	1.0,r2
	horner	r2, .Lp, 9
	mpyf	r2,r0
	mpyf	r2,r0
	.endm

/* Set R0 to (R0 + R2) * the constant whose two parts are at FACTOR.  */
	.macro	change_base factor
	ldfu	@\factor+1,r1
	mpyf	r2,r1
	mpyf	@\factor,r0
	mpyf	@\factor,r2
	addf	r1,r0
	addf	r2,r0
	.endm

/* Return R0 + R3 * the constant whose two parts are at FACTOR.  */
	.macro	add_exponent factor
	ldfu	@\factor+1,r1
	mpyf	r3,r1
	addf	r1,r0
	bud	rc
	mpyf	@\factor,r3
	addf	r3,r0
	rnd	r0,r0
	.endm

	logarithm log
	addf	r2,r0
	add_exponent .Lln2
.Llog_unusual:
	br	___c4x_log_unusual

	logarithm log10
	change_base .Llog10_e
	add_exponent .Llog10_2
.Llog10_unusual:
	br	___c4x_log_unusual

	logarithm log2
	change_base .Llog2_e
	addf	r3,r0
	rnd	r0,r0
	bu	rc
.Llog2_unusual:
	br	___c4x_log_unusual
