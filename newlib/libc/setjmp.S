/* setjmp and longjmp.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

/* A jmp_buf holds the return address, SP and the registers that a callee
   keeps: R6 and R7 with all 40 bits, as -mpreserve-float needs.  */

/* In: AR2 buffer.  Out: R0 zero.  Clobbers R1, AR0 and AR2.  */
	function setjmp
	integer_arguments 1
	pop	r1
	sti	r1,*ar2++
	sti	r4,*ar2++
	sti	r5,*ar2++
	stf	r6,*ar2++
	sti	r6,*ar2++
	stf	r7,*ar2++
	sti	r7,*ar2++
	sti	ar3,*ar2++
	sti	ar4,*ar2++
	sti	ar5,*ar2++
	sti	ar6,*ar2++
#ifdef _C4x
	sti	r8,*ar2++
#endif
	bud	r1
	sti	ar7,*ar2++
	sti	sp,*ar2
	ldiu	0,r0

/* In: AR2 buffer, R2 value.  Returns from setjmp with R0 the value, or 1.  */
	function longjmp
	integer_arguments 2
	ldiu	*ar2++,r1
	ldiu	*ar2++,r4
	ldiu	*ar2++,r5
	ldfu	*ar2++,r6
	ldiu	*ar2++,r6
	ldfu	*ar2++,r7
	ldiu	*ar2++,r7
	ldiu	*ar2++,ar3
	ldiu	*ar2++,ar4
	ldiu	*ar2++,ar5
	ldiu	*ar2++,ar6
#ifdef _C4x
	ldiu	*ar2++,r8
#endif
	ldiu	*ar2++,ar7
	bud	r1
	ldi	r2,r0
	ldiz	1,r0
	ldiu	*ar2,sp
