/* Each way in which the next instruction is not the one that follows.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.global	_paths

/* Return 1 + 2 + 4, plus 3 * (8 + 16 + 32), plus 2 * 64: 303.  */
_paths:	ldi	0,r0
delayed:
	bud	block
	addi	1,r0
slot:	addi	2,r0
	addi	4,r0
	ldi	-1,r0
block:	ldi	2,rc
	rptb	last
first:	addi	8,r0
	addi	16,r0
last:	addi	32,r0
single:	rpts	1
	addi	64,r0
	ldi	sp,ar0
parallel:
	ldi	*ar0,r1
||	ldi	*ar0,r2
done:	rets
