/* Switching between the monitor and the program.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "../macros.inc"
#include "internal.h"

#define ST_GIE 0x2000

	.global	___c4x_monitor_extents

	.section .bss,"b"
.Lmonitor_sp:
	.space	1

	.section .const,"r"
/* Pushing fills the register array, and popping empties it.  */
.Lbelow_registers:
	.word	___c4x_monitor_registers - 1
.Llast_register:
#ifdef _C4x
	.word	___c4x_monitor_registers + REG_EXPONENTS + 11
#else
	.word	___c4x_monitor_registers + REG_EXPONENTS + 7
#endif

/* Where the monitor lives; see struct extents.  */
___c4x_monitor_extents:
	.word	__stack, __STACK_SIZE
	.word	end, edata
	.word	_start, etext
	.word	__c4x_startup_table

	.macro	each insn, registers:vararg
	.irp	reg, \registers
	\insn	\reg
	.endr
	.endm

/* void __c4x_monitor_leave (void): load the program's registers and run it.
   Its PC, ST and DP are on top of its stack.  This returns when the program
   calls __c4x_monitor_enter.  */
	function __c4x_monitor_leave
	each	push, dp, ar3, ar4, ar5, ar6, ar7, r4, r5, r6, r7
	each	pushf, r6, r7
#ifdef _C4x
	push	r8
#endif
	ldp	@.Lmonitor_sp
	sti	sp,@.Lmonitor_sp

	ldp	@.Llast_register
	ldiu	@.Llast_register,sp
#ifdef _C4x
	each	popf, r11, r10, r9, r8, r7, r6, r5, r4, r3, r2, r1, r0
	subi	REG_EXPONENTS - REG_PC,sp
	each	pop, r11, r10, r9, r8
#else
	each	popf, r7, r6, r5, r4, r3, r2, r1, r0
	subi	REG_EXPONENTS - REG_PC + 4,sp
#endif
	each	pop, rc, re, rs
	subi	REG_IOF - REG_SP + 1,sp
	each	pop, bk, ir1, ir0, dp, ar7, ar6, ar5, ar4, ar3, ar2, ar1, ar0
	each	pop, r7, r6, r5, r4, r3, r2, r1, r0

	ldp	@___c4x_monitor_program_sp
	ldiu	@___c4x_monitor_program_sp,sp
	pop	dp
	pop	st
	rets

/* What a breakpoint calls.  It saves every register, and leaves PC, ST and DP
   on the program's stack.  */
	.global	___c4x_monitor_enter
___c4x_monitor_enter:
	push	st
#ifdef _C4x
	andn	ST_GIE + ST_OVM + ST_RM + ST_SET_COND,st
#else
	andn	ST_GIE + ST_OVM + ST_RM,st
#endif
	/* An interrupt can still come in the next three instructions.  */
	push	dp
	ldp	@___c4x_monitor_program_sp
	sti	sp,@___c4x_monitor_program_sp

	ldp	@.Lbelow_registers
	ldiu	@.Lbelow_registers,sp
	each	push, r0, r1, r2, r3, r4, r5, r6, r7
	each	push, ar0, ar1, ar2, ar3, ar4, ar5, ar6, ar7, dp, ir0, ir1, bk
	addi	REG_IE - REG_SP,sp
#ifdef _C4x
	each	push, die, iie, iif, rs, re, rc, r8, r9, r10, r11
	addi	REG_EXPONENTS - REG_PC,sp
	each	pushf, r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11
#else
	each	push, ie, if, iof, rs, re, rc
	addi	REG_EXPONENTS - REG_PC + 4,sp
	each	pushf, r0, r1, r2, r3, r4, r5, r6, r7
#endif

	ldp	@.Lmonitor_sp
	ldiu	@.Lmonitor_sp,sp
#ifdef _C4x
	pop	r8
#endif
	each	popf, r7, r6
	each	pop, r7, r6, r5, r4, ar7, ar6, ar5, ar4, ar3, dp
	rets
