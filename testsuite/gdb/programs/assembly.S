/* A function with no debugging information, no frame pointer, and labels.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.global	_assembly, _callback

_assembly:
	push	r4
	pushf	r6
	addi	3,sp
	ldi	1,r4
again:	push	r4
	call	_callback
	subi	1,sp
	subi	1,r4
	bp	again
#ifdef _C4x
	laj	linked
	nop
	nop
	nop
#endif
leave:	subi	3,sp
	popf	r6
	pop	r4
	rets

#ifdef _C4x
linked:	push	r4
	pop	r4
	bu	r11
#endif
