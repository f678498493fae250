; An integer loop for timing the simulator.  The linker defines DATA.
; Copyright (C) 2027 the GNU C4x-Tools authors.
; SPDX-License-Identifier: GPL-3.0-or-later

	.text
	.global _start
_start:	ldp @first
	ldi @first,ar4
	ldi 0,r0
	ldi 1,r1
	ldi 4999,ar6
outer:	ldi ar4,ar0
	ldi 4999,ar7
inner:	addi r1,r0
	ldi r0,r2
	lsh -3,r2
	xor r2,r0
	sti r0,*ar0
	addi *ar0++,r1
	cmpi r0,r1
	dbu ar7,inner
	dbu ar6,outer
	idle
first:	.word DATA
