/* Circular and bit-reversed addressing agree with plain arithmetic.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

#define LENGTH 11

static int ring[LENGTH] __attribute__ ((aligned (16)));
static int wide_ring[300] __attribute__ ((aligned (512)));
static float history[LENGTH] __attribute__ ((aligned (16)));
static int scrambled[16] __attribute__ ((aligned (16)));

static OPAQUE int *
move (int *p, int step, unsigned length)
{
  return __builtin_c4x_circular_add (p, step, length);
}

static OPAQUE float
filter (const float *taps, const float *sample, int count, unsigned length)
{
  float sum = 0;
  for (int i = 0; i < count; i++)
    {
      sum += taps[i] * *sample;
      sample = __builtin_c4x_circular_add (sample, 1, length);
    }
  return sum;
}

/* One BK has to serve two lengths.  */
static OPAQUE int
two_rings (const int *p, const int *q, int count)
{
  int sum = 0;
  while (count-- > 0)
    {
      sum += *p + *q;
      p = __builtin_c4x_circular_add (p, -2, LENGTH);
      q = __builtin_c4x_circular_add (q, -299, 300);
    }
  return sum;
}

static OPAQUE void
scramble (int *p, int count)
{
  for (int i = 0; i < count; i++)
    {
      *p = i;
      p = __builtin_c4x_reversed_add (p, count / 2);
    }
}

int
main (void)
{
  float taps[25];
  for (int i = 0; i < 25; i++)
    taps[i] = i - 7;
  for (int i = 0; i < LENGTH; i++)
    history[i] = ring[i] = 3 * i + 1;
  for (int i = 0; i < 300; i++)
    wide_ring[i] = 100 * i;

  for (int start = 0; start < LENGTH; start++)
    {
      for (int step = -LENGTH; step <= LENGTH; step++)
	CHECK (move (ring + start, step, LENGTH)
	       == ring + (start + step + LENGTH) % LENGTH);

      float filtered = 0;
      int sum = 0;
      for (int count = 0; count < 25; count++)
	{
	  CHECK (filter (taps, history + start, count, LENGTH) == filtered);
	  CHECK (two_rings (ring + start, wide_ring + 290, count) == sum);
	  filtered += taps[count] * history[(start + count) % LENGTH];
	  sum += ring[(start + (LENGTH - 2) * count) % LENGTH]
		 + wide_ring[(290 + count) % 300];
	}
    }

  scramble (scrambled, 16);
  for (int i = 0; i < 16; i++)
    CHECK (scrambled[i]
	   == (i << 3 & 8) + (i << 1 & 4) + (i >> 1 & 2) + (i >> 3));
  return 0;
}
