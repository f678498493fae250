/* memcmp and memchr: five cycles a word, reading nothing past the answer.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

/* Repeat the comparison TEST for R3 words while CONDITION holds.  Go to FOUND
   on its OPPOSITE.  The C3x's DB counts in only 23 bits, so a long search goes
   in rounds.  Clobbers R3 and AR1.  */
	.macro	search test, condition, opposite, found
.Lround\@:
	subi	1,r3
	blod	.Lexhausted\@
	ldiu	r3,ar1
	and	0xffff,ar1
	andn	0xffff,r3
.Lword\@:
	\test
	db\condition ar1,.Lword\@
	b\opposite \found
	br	.Lround\@
.Lexhausted\@:
	.endm

	.macro	compare_words
	cmpi3	*ar0++,*ar2++
	.endm

	.macro	compare_with_value
	cmpi	*ar2++,r2
	.endm

/* In: AR2 and R2 the blocks, R3 count.  Out: R0 -1, 0 or 1.
   Clobbers R3 and AR0-AR2.  */
	.section .text.memcmp,"x"
	weak_entry memcmp
	integer_arguments 3
	ldiu	r2,ar0
	search	compare_words, z, nz, .Ldiffer
	ldiu	0,r0
	rets
.Ldiffer:
	ldilo	-1,r0
	ldihi	1,r0
	rets

/* In: AR2 block, R2 value, R3 count.  Out: R0 its first place, or null.
   Clobbers R3 and AR0-AR2.  */
	.section .text.memchr,"x"
	weak_entry memchr
	integer_arguments 3
	search	compare_with_value, nz, z, .Lmatch
	ldiu	0,r0
	rets
.Lmatch:
	ldiu	ar2,r0
	subi	1,r0
	rets
