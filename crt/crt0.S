/* Start-up: prepare memory, run the constructors and call main.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

	.global	_start, _c_int00, __stack, ___c4x_finalize
	.weak	___c4x_early_init

/* This file is linked first, so these labels start their sections.  The
   linker script adds the stack's size.  */
	.section .stack,"b"
__stack:
	.section .bss,"b"
.Lbss:

/* The fragments of other files follow, and libc/init-end.S ends them.  */
	.section .init,"x"
.Linit:
	.section .fini,"x"
.Lfini:

	.section .comms,"r"
	.word	COMMS_ARGUMENT_POINT, .Largument_point

	.text
_start:
_c_int00:
	/* Compiled code needs wrapping integers and no repeat in progress.  */
#ifdef _C4x
	andn	ST_OVM + ST_RM + ST_SET_COND,st
#else
	andn	ST_OVM + ST_RM,st
#endif
	load_address .Laddresses, ar4
	ldiu	*ar4,sp
	ldiu	0,ar3
#ifndef _BIGMODEL
	ldp	@.Lbss
#endif

	ldi	*+ar4(1),r4
	bz	.Lprepare_memory
#ifndef _BIGMODEL
	/* Even the hook's constants are in RAM in this model.  */
	call	.Lapply_table
#endif
	callu	r4
.Lprepare_memory:
	call	.Lapply_table

	/* TI's .cinit records: a count, a destination and the data.  */
	ldiu	*+ar4(3),ar0
	cmpi	-1,ar0
	bz	.Lconstruct
.Lnext_record:
	ldi	*ar0++,r0
	bz	.Lconstruct
	ldiu	*ar0++,ar1
	subi	1,r0
	ldiu	r0,rc
	rptb	.Lrecord_end
	ldiu	*ar0++,r1
.Lrecord_end:
	sti	r1,*ar1++
	br	.Lnext_record

	/* The list is a count, then the functions, last to run first.  */
.Lconstruct:
	call	.Linit
	ldiu	*+ar4(4),ar4
	ldiu	*ar4,r4
.Lnext_constructor:
	ldi	r4,r0
	bz	.Lrun
	addi3	r4,ar4,ar0
	subi	1,r4
	ldiu	*ar0,r0
	callu	r0
	br	.Lnext_constructor

	/* With no host, argc is 0 and argv holds only its null pointer.  */
.Lrun:
	ldiu	0,ar2
	push	ar2
	ldiu	sp,r2
.Largument_point:
#ifdef _REGPARM
	call	_main
	ldiu	r0,ar2
#else
	push	r2
	push	ar2
	call	_main
	push	r0
#endif
	call	_exit

/* Carry out the linker's records: a count, a destination, and either a value
   to fill with or, if the count is negative, the address to copy from.
   In: AR4, .Laddresses.  Clobbers R0, R1, AR0-AR2 and the repeat registers.  */
.Lapply_table:
	ldiu	*+ar4(2),ar0
.Lnext_entry:
	ldi	*ar0++,r0
	retsz
	ldiu	*ar0++,ar1
	ldiu	*ar0++,ar2
	bn	.Lcopy
	subi	1,r0
	ldiu	r0,rc
	ldiu	ar2,r1
	rptb	.Lfill_end
.Lfill_end:
	sti	r1,*ar1++
	br	.Lnext_entry
.Lcopy:
	not	r0,rc
	rptb	.Lcopy_end
	ldiu	*ar2++,r1
.Lcopy_end:
	sti	r1,*ar1++
	br	.Lnext_entry

/* void __c4x_finalize (void): run the destructors and .fini, for exit.  */
___c4x_finalize:
	push	ar4
	load_address ___DTOR_LIST__, ar4
.Lnext_destructor:
	ldi	*++ar4,r0
	bz	.Ldestroyed
	callu	r0
	br	.Lnext_destructor
.Ldestroyed:
	pop	ar4
	br	.Lfini

.Laddresses:
	.word	__stack
	.word	___c4x_early_init
	.word	__c4x_startup_table
	.word	cinit
	.word	___CTOR_LIST__
	/* Bring the returns that end .init and .fini from the library.  */
	.word	___c4x_init_end
