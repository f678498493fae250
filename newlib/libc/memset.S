/* memset, interruptible throughout.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

/* In: AR2 destination, R2 value, R3 count.  Out: R0 destination.
   Clobbers R1, R3, AR0, AR2 and the repeat registers.  */
	function memset
	integer_arguments 3
#ifdef _C4x
	/* Paired stores are reported unreliable on early C40s.  */
	subi	1,r3
	ldiu	ar2,r0
	retslo
	ldiu	r3,rc
	rptb	.Lfill
.Lfill:
	sti	r2,*ar2++
	rets
#else
	/* Fill from both ends, two words a cycle.  The middle word of an odd
	   count is stored twice.  */
	subi	1,r3
	blod	.Ldone
	ldiu	ar2,r0
	addi3	r3,ar2,ar0
	lsh	-1,r3

	ldiu	r3,rc
	rptb	.Lfill
.Lfill:
	sti	r2,*ar2++
||	sti	r2,*ar0--
.Ldone:
	rets
#endif
