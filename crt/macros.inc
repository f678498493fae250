/* Assembler macros that hide the family, memory model and argument model.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

/* Tags of the records in .comms; see docs/host-io.md.  */
#define COMMS_EXIT_POINT 0x43494f01
#define COMMS_ARGUMENT_POINT 0x43494f02
#define COMMS_REQUEST_POINT 0x43494f03
#define COMMS_REQUEST_BUFFER 0x43494f04

/* Bits of ST.  */
#define ST_OVM 0x80
#define ST_RM 0x100
#define ST_SET_COND 0x8000

/* Start the C function NAME in a section of its own.  */
	.macro	function name
	.section .text.\name,"x"
	.global	_\name
_\name:
	.endm

/* Define the C function NAME here, unless the program has its own.  */
	.macro	weak_entry name
	.weak	_\name
_\name:
	.endm

/* Define NAME as a branch to TWIN, whose arguments look the same.  */
	.macro	forward name, twin
	.section .text.\name,"x"
	weak_entry \name
	br	_\twin
	.endm

/* Load SYMBOL's address without using DP or memory.  */
	.macro	load_address symbol, reg
#ifdef _C4x
	ldhi	^\symbol,\reg
#else
	ldiu	^\symbol,\reg
	lsh	16,\reg
#endif
	or	#\symbol,\reg
	.endm

/* Make SYMBOL, which is in .const, .data or .bss, directly addressable.  */
	.macro	data_page symbol
#if defined _BIGMODEL && defined _C4x
	ldpk	@\symbol
#elif defined _BIGMODEL
	ldp	@\symbol
#endif
	.endm

/* On entry, bring COUNT integer arguments to AR2, R2 and R3, where the
   register model has them.  Clobbers AR0.  */
	.macro	integer_arguments count
#ifndef _REGPARM
	ldiu	sp,ar0
	.if	\count > 2
	ldiu	*-ar0(3),r3
	.endif
	.if	\count > 1
	ldiu	*-ar0(2),r2
	.endif
	ldiu	*-ar0(1),ar2
#endif
	.endm
