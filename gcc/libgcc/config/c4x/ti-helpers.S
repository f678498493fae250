/* The arithmetic routines that TI's compiler calls.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "asm.inc"

/* These take their operands in R0 and R1 and return the result in R0, with
   the flags set by it.  TI's compiler keeps values in R2 and R3 across
   them.  */

#ifdef _C3x
#define FAMILY(name) name##30
#else
#define FAMILY(name) name##40
#endif

/* Call HELPER, and return its RESULT by means of the instruction LOAD.  */
	.macro	ti_call helper, load, result
	push	r2
	pushf	r2
	push	r3
	pushf	r3
	call	\helper
	popf	r3
	pop	r3
	popf	r2
	pop	r2
	\load	\result,r0
	rets
	.endm

	FUNCTION (FAMILY (DIV_I))
	ti_call	___c4x_divmod, ldi, r0

	FUNCTION (FAMILY (DIV_U))
	ti_call	___c4x_udivmod, ldi, r0

	FUNCTION (FAMILY (MOD_I))
	ti_call	___c4x_divmod, ldi, r1

	FUNCTION (FAMILY (MOD_U))
	ti_call	___c4x_udivmod, ldi, r1

	FUNCTION (FAMILY (INV_F))
	ldf	r0,r1
	ldf	1.0,r0
	entry	FAMILY (DIV_F)
	ti_call	___c4x_fdiv, ldf, r0

	FUNCTION (MPY_LD)
	ti_call	___c4x_mulhf, ldf, r0

#ifdef _C3x
	FUNCTION (MPY_I30)
	entry	MPY_K30
	ti_call	___c4x_mul, ldi, r0
#endif
