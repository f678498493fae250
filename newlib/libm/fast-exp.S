/* exp: 2**N * exp (R), where R = X - N * ln 2 is at most 0.347.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "fast.inc"

	constants exp, 8
.Llog2_e:
	.float	LOG2_E
.Lln2:
	.float	LN2_HIGH, LN2_LOW
/* exp R = 1 + R + R * R * P (R), within 2**-28.2.  */
.Lp:
	.float	0.00138204009, 0.00836867373, 0.0416682698, 0.166665211
	.float	0.499999940

	real_function exp
	enter	.Llog2_e
	absf	r2,r0
	cmpf	87.0,r0
	bgtd	.Lunusual
	ldfu	@.Llog2_e,r0
	mpyf	r2,r0
	addf	0.5,r0

	pop	rc
	fix	r0,r3
	float	r3,r1
	ldfu	@.Lln2,r0
	mpyf	r1,r0
	subf	r0,r2
	mpyf	@.Lln2+1,r1
	subf	r1,r2

	lsh	24,r3
	push	r3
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

.Lunusual:
	br	___c4x_exp_unusual
