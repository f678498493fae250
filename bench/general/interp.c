/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A stack machine that sums Collatz steps.  */
#include "bench.h"

enum op
{
  PUSH,
  LOAD,
  STORE,
  ADD,
  SUB,
  AND,
  HALVE,
  TRIPLE,
  JUMP,
  JUMP_ZERO,
  HALT
};
int interpret (const int *code, int *vars);

#ifndef DRIVER

int
interpret (const int *code, int *vars)
{
  int stack[16], *top = stack, pc = 0;

  for (;;)
    switch (code[pc++])
      {
      case PUSH:
	*top++ = code[pc++];
	break;
      case LOAD:
	*top++ = vars[code[pc++]];
	break;
      case STORE:
	vars[code[pc++]] = *--top;
	break;
      case ADD:
	top--;
	top[-1] += *top;
	break;
      case SUB:
	top--;
	top[-1] -= *top;
	break;
      case AND:
	top--;
	top[-1] &= *top;
	break;
      case HALVE:
	top[-1] /= 2;
	break;
      case TRIPLE:
	top[-1] *= 3;
	break;
      case JUMP:
	pc = code[pc];
	break;
      case JUMP_ZERO:
	pc = *--top ? pc + 1 : code[pc];
	break;
      case HALT:
	return top[-1];
      default:
	return -1;
      }
}

#else

static const int code[]
    = { LOAD,  0,	  PUSH, 1,     SUB,  JUMP_ZERO, 38,    LOAD,  1,
	PUSH,  1,	  ADD,	STORE, 1,    LOAD,	0,     PUSH,  1,
	AND,   JUMP_ZERO, 31,	LOAD,  0,    TRIPLE,	PUSH,  1,     ADD,
	STORE, 0,	  JUMP, 0,     LOAD, 0,		HALVE, STORE, 0,
	JUMP,  0,	  LOAD, 1,     HALT };
static int vars[2], r;

void
bench_setup (void)
{
  vars[0] = 27;
}
void
bench_run (void)
{
  r = interpret (code, vars);
}
int
bench_result (void)
{
  return r;
}

#endif
