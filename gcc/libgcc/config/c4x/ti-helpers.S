/* The arithmetic routines that TI's compiler calls.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "asm.inc"

/* These take their operands in R0 and R1 and return the result in R0, with
   the flags set by it.  TI's compiler keeps values in R2 and R3 across
   them.  Versions up to 4.10 use the names without a family.  */

#ifdef _C3x
#define FAMILY(name) name##30
#else
#define FAMILY(name) name##40
#endif

/* Push and pop all 40 bits of each of REGISTERS.  */
	.macro	save_whole registers:vararg
	.irp	register, \registers
	push	\register
	pushf	\register
	.endr
	.endm

	.macro	restore_whole registers:vararg
	.irp	register, \registers
	popf	\register
	pop	\register
	.endr
	.endm

/* Call HELPER, and return its RESULT by means of the instruction LOAD.  */
	.macro	ti_call helper, load, result
	save_whole r2, r3
	call	\helper
	restore_whole r3, r2
	\load	\result,r0
	rets
	.endm

	FUNCTION (FAMILY (DIV_I))
	entry	DIV_I
	ti_call	___c4x_divmod, ldi, r0

	FUNCTION (FAMILY (DIV_U))
	entry	DIV_U
	ti_call	___c4x_udivmod, ldi, r0

	FUNCTION (FAMILY (MOD_I))
	entry	MOD_I
	ti_call	___c4x_divmod, ldi, r1

	FUNCTION (FAMILY (MOD_U))
	entry	MOD_U
	ti_call	___c4x_udivmod, ldi, r1

	FUNCTION (FAMILY (INV_F))
	ldf	r0,r1
	ldf	1.0,r0
	entry	FAMILY (DIV_F)
	entry	DIV_F
	ti_call	___c4x_fdiv, ldf, r0

	FUNCTION (MPY_LD)
	ti_call	___c4x_mulhf, ldf, r0

/* ___divhf3 is an ordinary function, so save every register that it may
   change.  */
	FUNCTION (INV_LD)
	ldf	r0,r1
	ldf	1.0,r0
	entry	DIV_LD
	ti_call	.Ldivide_long_doubles, ldf, r0

.Ldivide_long_doubles:
	.irp	register, ar0, ar1, ar2, ir0, ir1, bk, rs, re, rc
	push	\register
	.endr
#ifdef _C4x
	save_whole r9, r10, r11
#endif
#ifdef _REGPARM
	ldf	r0,r2
	ldf	r1,r3
	call	___divhf3
#else
	pushf	r1
	push	r1
	pushf	r0
	push	r0
	call	___divhf3
	subi	4,sp
#endif
#ifdef _C4x
	restore_whole r11, r10, r9
#endif
	.irp	register, rc, re, rs, bk, ir1, ir0, ar2, ar1, ar0
	pop	\register
	.endr
	rets

#ifdef _C3x
	FUNCTION (MPY_I30)
	entry	MPY_K30
	entry	MPY_I
	ti_call	___c4x_mul, ldi, r0
#endif
