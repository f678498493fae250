/* Calls to and from assembly that follows TI's convention.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

struct pair
{
  int first, second;
};

/* In assembly: 1000 A + 100 B + 10 C + D, spoiling all that it may.  */
float weigh (int a, float b, int c, float d);

/* In assembly: { X, X + 1 }.  */
struct pair successors (int x);

/* In assembly: call receive with the arguments that it checks, and zero for
   the result's address.  Return zero if the saved registers were kept.  */
int call_back (void);

struct pair receive (int, float, struct pair, int);

static int received;

/* clang-format off */
__asm__ (
  "	.text\n"
  "_weigh:\n"
#ifdef _REGPARM
  "	float	ar2,r0\n"
  "	float	rc,r1\n"
#else
  "	ldi	sp,ar0\n"
  "	float	*-ar0(1),r0\n"
  "	ldf	*-ar0(2),r2\n"
  "	float	*-ar0(3),r1\n"
  "	ldf	*-ar0(4),r3\n"
#endif
  "	mpyf	10,r0\n"
  "	addf	r2,r0\n"
  "	mpyf	10,r0\n"
  "	addf	r1,r0\n"
  "	mpyf	10,r0\n"
  "	addf	r3,r0\n"
  "	lde	0.125,r4\n"
  "	lde	0.125,r5\n"
  "	xor	0xff,r6\n"
  "	xor	0xff,r7\n"
  "	pushf	r6\n"
  "	popf	r6\n"
  "	pushf	r7\n"
  "	popf	r7\n"
  "	.irp	reg,r1,r2,r3,ar0,ar1,ar2,ir0,ir1,bk,rs,re,rc\n"
  "	ldi	-7,\\reg\n"
  "	.endr\n"
  "	rets\n"

  "_successors:\n"
#ifndef _REGPARM
  "	ldi	sp,ar1\n"
  "	ldi	*-ar1(1),ar2\n"
#endif
  "	sti	ar2,*ar0\n"
  "	addi	1,ar2\n"
  "	sti	ar2,*+ar0(1)\n"
  "	ldi	-7,r0\n"
  "	ldi	-7,ar0\n"
  "	rets\n"

  "_call_back:\n"
  "	.irp	reg,r4,r5,ar3,ar4,ar5,ar6,ar7\n"
  "	push	\\reg\n"
  "	ldi	77,\\reg\n"
  "	.endr\n"
  "	pushf	r6\n"
  "	pushf	r7\n"
  "	ldf	1.5,r6\n"
  "	ldf	1.5,r7\n"
  "	ldi	1,ar2\n"
  "	ldf	2.5,r2\n"
  "	ldi	3,r0\n"
  "	ldi	4,r1\n"
  "	ldi	5,r3\n"
#ifdef _REGPARM
  "	push	r0\n"
  "	push	r1\n"
  "	ldi	0,ar0\n"
  "	call	_receive\n"
  "	subi	2,sp\n"
#else
  "	push	r3\n"
  "	push	r0\n"
  "	push	r1\n"
  "	pushf	r2\n"
  "	push	ar2\n"
  "	ldi	0,ar0\n"
  "	call	_receive\n"
  "	subi	5,sp\n"
#endif
  "	mpyf3	r6,r7,r0\n"
  "	subf	2.25,r0\n"
  "	absf	r0\n"
  "	negf	r0\n"
  "	fix	r0\n"
  "	popf	r7\n"
  "	popf	r6\n"
  "	.irp	reg,ar7,ar6,ar5,ar4,ar3,r5,r4\n"
  "	xor	77,\\reg\n"
  "	or	\\reg,r0\n"
  "	pop	\\reg\n"
  "	.endr\n"
  "	rets");
/* clang-format on */

/* Values of both kinds live across the calls.  */
OPAQUE struct pair
receive (int a, float b, struct pair c, int d)
{
  long double precise = b + 0x1p-28L;
  float twice = b + b;
  struct pair next = successors (d);
  CHECK (weigh (a, b, c.first, twice) == 1285);
  CHECK (weigh (c.second, twice, d, b) == 4552.5);
  CHECK (next.first == 5 && next.second == 6 && precise - b == 0x1p-28L);
  received = a + c.first + c.second + d;
  return (struct pair){ ~received, ~received };
}

static volatile int *volatile address_zero;

int
main (void)
{
  int at_zero = *address_zero;
  CHECK (call_back () == 0);
  CHECK (received == 13 && *address_zero == at_zero);
  return 0;
}
