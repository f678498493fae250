/* Division of words.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "asm.inc"

/* Divide R0 by R1, leaving the quotient in R0 and the remainder in R1.
   ___c4x_divmod takes them as signed, ___c4x_udivmod as unsigned.  Changes R2
   and R3.

   SUBC yields one bit of the quotient.  A run of them is entered at the right
   point, since RPTS would hold off interrupts and overwrite RC.  */

	FUNCTION (___c4x_divmod)
	or3	r1,r0,r2
	bnd	.Lsigned

	/* The next three instructions are also that branch's delay slots.  */
	entry	___c4x_udivmod
	float	r1,r3
	pushf	r3
	pop	r3
	cmpi	r1,r0
	blod	.Lzero_quotient
#ifdef _BIGMODEL
	load_page .Llast_step_address
#else
	nop
#endif
	float	r0,r2
	pushf	r2
	bnd	.Ltop_bit_set
	pop	r2

	/* The difference of the operands' images as floats has the logarithm
	   of the quotient for its exponent.  Only division by zero needs the
	   mask.  */
	subi	r3,r2
	lsh	-24,r2
	and	31,r2
	ldi	@.Llast_step_address,r3
	subi	r2,r3
	bud	r3
	lsh	r2,r1
	not	r2,r2			/* Minus the number of steps.  */
	pop	r3			/* The return address.  */

	.rept	31
	subc	r1,r0
	.endr
.Llast_step:
	subc	r1,r0

	/* R0 holds the remainder above the quotient.  */
	lsh3	r2,r0,r1
	bud	r3
	negi	r2,r2
	lsh3	r2,r1,r2
	xor	r2,r0

.Lzero_quotient:
	pop	r3
	pop	r3
	bud	r3
	ldi	r0,r1
	ldi	0,r0
	nop

	/* Divide half the dividend, then take one more step by hand.  */
.Ltop_bit_set:
	push	r0
	push	r1
	lsh	-1,r0
	call	___c4x_udivmod
	pop	r2
	pop	r3
	lsh	-1,r3
	rolc	r1
	pop	r3
	subi3	r2,r1,r2
	bud	r3
	ldihs	r2,r1
	rolc	r0
	xor	1,r0

	/* The remainder has the sign of the dividend.  */
.Lsigned:
	push	r0
	xor3	r1,r0,r2
	push	r2
	absi	r0,r0
	absi	r1,r1
	call	___c4x_udivmod
	negi	r0,r3
	pop	r2
	ldin	r3,r0
	negi	r1,r3
	pop	r2
	ldin	r3,r1
	rets

	.section .const.___c4x_divmod,"r"
.Llast_step_address:
	.word	.Llast_step
