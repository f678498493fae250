/* Handlers of every kind leave the interrupted code as it was.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

#include <stdlib.h>
#include <string.h>

static volatile int length = 5, count, quotient;
static volatile float level = 1.1;
static volatile long double precise = 1.1L;
static volatile long long total;
static int ring[7] __attribute__ ((aligned (8))), *position = ring;

__attribute__ ((interrupt)) void
empty (void)
{
}

void
c_int09 (void)
{
  count++;
}

/* An ordinary function with the same body must not end in RETI.  */
OPAQUE void
twin (void)
{
  count++;
}

interrupt void
floats (void)
{
  level = level * 0.5f + 1;
  precise = precise * level / 4 + 1;
}

#pragma INTERRUPT(helpers)
void
helpers (void)
{
  quotient = 1000 / length;
  total += count;
}

interrupt void
repeats (void)
{
  for (int i = 0, n = length; i < n; i++)
    {
      *position += i;
      position = __builtin_c4x_circular_add (position, 1, 7);
    }
}

static __attribute__ ((noinline)) int
local_callee (int x)
{
  return x + length;
}

interrupt void
calls_local (void)
{
  count = local_callee (count) & 0xff;
}

static int
compare (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

interrupt void
calls_library (void)
{
  int values[] = { length, 1 };
  qsort (values, 2, sizeof *values, compare);
  level = values[0] / level + 1;
}

interrupt void
allocates (void)
{
  volatile int *words = __builtin_alloca (length);
  words[4] = count;
  count = words[4];
}

interrupt void
assembly (void)
{
  int scratch;
  __asm__ volatile("ldf\t2.0,r6\n\tldf\t4.0,%0"
		   : "=f"(scratch)
		   :
		   : "r6", "cc");
}

/* This keeps all 40 bits of several registers live within a repeat block.  */
static OPAQUE long double
work (const float *x, int n)
{
  long double a = 1.0000001L, b = 2.0000003L, c = 0, d = 0;
  for (int i = 0; i < n; i++)
    {
      c += a + x[i];
      d -= b - x[i];
    }
  return c + d + a + b;
}

int
main (void)
{
  static const float x[] = { 1, 2, 3, 4, 5, 6, 7, 8 };
  long double result = work (x, 8);
  CHECK (result > 66.9999 && result < 67.0001);
  CHECK (strlen (length ? "storm" : "") == 5);
  twin ();
  return 0;
}

/* { dg-final { runs-with --storm=empty --storm=c_int09 --storm=floats } } */
/* { dg-final { runs-with --storm=helpers --storm=repeats } } */
/* { dg-final { runs-with --storm=calls_local --storm=calls_library } } */
/* { dg-final { runs-with --storm=allocates --storm=assembly } } */
