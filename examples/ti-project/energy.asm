* float energy (const float *samples, int count): the sum of the squares of
* one or more samples.  The arguments are in AR2 and R2.
* SPDX-License-Identifier: BSD-2-Clause

	.global	_energy

CLEAR	.macro	reg
	LDF	0.0,reg
	.endm

	.sect	"fast"
_energy	LDI	AR2,AR0
	SUBI	1,R2
	LDI	R2,RC
	CLEAR	R0
	CLEAR	R2
	RPTS	RC
	MPYF3	*AR0++,*AR2++,R0
||	ADDF3	R0,R2,R2
	ADDF	R2,R0
	RETS
