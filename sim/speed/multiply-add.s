; A sum of products for timing the simulator.  The linker defines DATA.
; Copyright (C) 2027 the GNU C4x-Tools authors.
; SPDX-License-Identifier: GPL-3.0-or-later

	.text
	.global _start
_start:	ldp @first
	ldi @first,ar0
	ldf 0.25,r0
	ldi 2047,rc
	rptb fill
	addf 0.125,r0
fill:	stf r0,*ar0++
	ldi 9999,ar6
outer:	ldi @first,ar0
	ldi @second,ar1
	ldi 1024,bk
	ldf 0.0,r0
	ldf 0.0,r2
	rpts 9999
	mpyf3 *ar0++%,*ar1++%,r0
||	addf3 r0,r2,r2
	dbu ar6,outer
	addf r2,r0
	idle
first:	.word DATA
second:	.word DATA + 0x400
