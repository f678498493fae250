/* atan2 and atan: K * pi / 4 + atan (T), where T is at most tan (pi / 8).
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "fast.inc"

	constants atan, 16
/* A product from 2**-32 and a sum to 2**33 keep every term in range.  */
.Lleast:
	.word	0xe0000000
.Lmost:
	.word	0x21000000
.Leighth:
	.float	TAN_PI_OVER_8
.Latan:
	.float	ATAN_COEFFICIENTS
.Lquarter_pi:
	.float	0.7853984832763671875, -3.19878918878e-7
.Ldivision:
	division_constants

	real_function atan
	enter	.Lleast
	absf	r2,r0
	ldiu	r2,rs
	cmpf	@.Lleast,r0
	bltd	.Latan_unusual
	ldiu	0,re
	ldfu	1.0,r1
	cmpf	@.Lmost,r0
	ble	.Lordinary
.Latan_unusual:
	br	___c4x_atan_unusual

.Lunusual:
	br	___c4x_atan2_unusual

	weak_entry atan2
	weak_entry atan2f
	enter	.Lleast, 2
	mpyf3	r2,r3,r0
	absf	r0,r0
	cmpf	@.Lleast,r0
	bltd	.Lunusual
	absf	r2,r0
	absf	r3,r1
	addf	r1,r0
	cmpf	@.Lmost,r0
	bgtd	.Lunusual
	ldiu	r2,rs
	ldiu	r3,re
	absf	r2,r0

	/* R0 and R1 are the sizes of Y and X; RS and RE have their signs.  Turn
	   that point toward the axis by IR0 eighths of a circle: T is R2 / R3.  */
.Lordinary:
	ldfu	@.Leighth,r2
	mpyf	r1,r2
	cmpf	r2,r0
	bled	.Lturned
	ldfu	r0,r2
	ldfu	r1,r3
	ldiu	0,ir0

	mpyf	@.Leighth,r2
	cmpf	r1,r2
	bled	.Lturned
	subf3	r1,r0,r2
	addf	r0,r3
	ldiu	1,ir0

	negf	r1,r2
	ldfu	r0,r3
	ldiu	2,ir0

.Lturned:
	divide	.Ldivision

	cmpi	0,re
	bged	.Lmirrored
	pop	rc
	mpyf3	r2,r2,r3
	ldfu	@.Latan,r0
	subri	4,ir0
	negf	r2,r2

.Lmirrored:
	horner	r3, .Latan, 5
	mpyf	r3,r0
	mpyf	r2,r0
	float	ir0,r1
	ldfu	@.Lquarter_pi+1,r3
	mpyf	r1,r3
	mpyf	@.Lquarter_pi,r1
	addf	r3,r0
	addf	r2,r0
	addf	r1,r0

	negf	r0,r1
	bud	rc
	cmpi	0,rs
	ldflt	r1,r0
	rnd	r0,r0
