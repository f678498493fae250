/* A filter over a ring takes one cycle a tap.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-ffast-math -save-temps" } */

static float taps[200], history[200] __attribute__ ((aligned (256)));

__attribute__ ((noipa)) float
filter (const float *tap, const float *sample)
{
  float sum = 0;
  for (int i = 0; i < 200; i++)
    {
      sum += tap[i] * *sample;
      sample = __builtin_c4x_circular_add (sample, 1, 200);
    }
  return sum;
}

int
main (void)
{
  taps[60] = 3;
  history[10] = 2;
  return filter (taps, history + 150) != 6;
}

/* { dg-final { scan-assembler-times {,bk\n} 1 } } */
/* { dg-final { cycles-at-most filter 240 } } */
