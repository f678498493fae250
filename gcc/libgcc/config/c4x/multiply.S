/* Multiplication of words.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "asm.inc"

/* Multiply R0 by R1.  ___c4x_mul leaves the low word of the product in R0,
   ___c4x_umulh the high word of the unsigned product, and ___c4x_smulh that
   of the signed one.  They change R1 to R3.  */

#ifdef _C3x

/* MPYI multiplies 24 bits by 24, so the operands are split into halves.  */

	FUNCTION (___c4x_mul)
	ldi	-16,r2
	lsh3	r2,r0,r3
	lsh3	r2,r1,r2
	mpyi	r1,r3			/* Only 16 bits of these count.  */
	mpyi	r0,r2
	addi	r3,r2
	and	0xffff,r0
	and	0xffff,r1
	pop	r3
	bud	r3
	mpyi	r1,r0
	lsh	16,r2
	addi	r2,r0

/* Leave the product of the upper halves in R3 and the two cross products in
   R0 and R2, the latter with the carry from the lower halves.  SHIFT extracts
   an upper half.  */
	.macro	partial_products shift
	ldi	-16,r3
	\shift	r3,r0,r2
	\shift	r3,r1,r3
	and	0xffff,r0
	and	0xffff,r1
	push	r2
	mpyi	r1,r2
	mpyi	r0,r1
	mpyi	r3,r0
	lsh	-16,r1
	addi	r1,r2
	pop	r1
	mpyi	r1,r3
	.endm

	FUNCTION (___c4x_umulh)
	partial_products lsh3
	pop	r1
	addi	r2,r0
	bud	r1
	rorc	r0
	lsh	-15,r0
	addi	r3,r0

	FUNCTION (___c4x_smulh)
	partial_products ash3
	ldi	r2,r1
	and	0xffff,r1
	addi	r1,r0
	ash	-16,r2
	pop	r1
	bud	r1
	ash	-16,r0
	addi	r2,r0
	addi	r3,r0

#else

	FUNCTION (___c4x_mul)
	mpyi	r1,r0
	rets

	FUNCTION (___c4x_umulh)
	mpyuhi	r1,r0
	rets

	FUNCTION (___c4x_smulh)
	mpyshi	r1,r0
	rets

#endif
