/* memcpy: one cycle a word, interruptible throughout.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

/* In: AR2 destination, R2 source, R3 count.  Out: R0 destination.
   Clobbers R1, AR0, AR2 and the repeat registers.

   memmove relies on the copy ascending and reading ahead of its stores.  */
	.section .text.memcpy,"x"
	weak_entry memcpy
	integer_arguments 3
	.global	___c4x_copy_ascending
___c4x_copy_ascending:
	ldiu	ar2,r0
	cmpi	1,r3
	blsd	.Lat_most_one
	ldiu	r2,ar0
	ldiu	r3,rc
	subi	2,rc

	ldiu	*ar0++,r1
	rptb	.Lcopy
.Lcopy:
	ldi	*ar0++,r1
||	sti	r1,*ar2++
	sti	r1,*ar2
	rets

.Lat_most_one:
	retslo
	ldiu	*ar0,r1
	sti	r1,*ar2
	rets
