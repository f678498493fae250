/* float peak (const float *samples, int count, float gain)
   SPDX-License-Identifier: BSD-2-Clause

   With register arguments, the float takes R2 and the others take what
   remains of AR2, R2, R3, RC.  The result is in R0.  Changes R0-R3, AR0, AR2
   and the repeat registers, none of which the caller expects to be kept.  */

	.text
	.global	_peak		; C's names get a leading underscore.
_peak:
#ifndef _REGPARM
	ldi	sp,ar0		; SP points at the return address.
	ldi	*-ar0(1),ar2
	ldi	*-ar0(2),r3
	ldf	*-ar0(3),r2
#endif
	ldf	0.0,r0
	subi	1,r3		; A repeat block runs RC + 1 times.
	retslt
	ldi	r3,rc
	rptb	last
	absf	*ar2++,r1
	cmpf	r0,r1
last:	ldfgt	r1,r0
	mpyf	r2,r0
	rets
