/* memmove: one cycle a word, interruptible throughout.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

/* In: AR2 destination, R2 source, R3 count.  Out: R0 destination.
   Clobbers R1, AR0, AR2 and the repeat registers.  */
	function memmove
	integer_arguments 3
	/* Descend only if the destination starts inside the source.  */
	subi3	r2,ar2,r1
	cmpi	r3,r1
	blo	.Ldescend
	br	___c4x_copy_ascending

.Ldescend:
	cmpi	1,r3
	bzd	.Ldone
	ldiu	ar2,r0
	addi3	r2,r3,ar0
	addi	r3,ar2

	ldiu	r3,rc
	subi	2,rc
	ldiu	*--ar0,r1
	rptb	.Lcopy
.Lcopy:
	ldi	*--ar0,r1
||	sti	r1,*--ar2
	sti	r1,*--ar2
	/* One word that overlaps its source is already in place.  */
.Ldone:
	rets
