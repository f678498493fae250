/* Compiled signal processing for timing the simulator: nearly every
   instruction has memory operands, and takes one cycle.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define COUNT 256
#define TAPS 32

static float in[COUNT + TAPS], out[COUNT], taps[TAPS];

static __attribute__ ((noipa)) void
adapt (float *restrict y, const float *restrict x, float *restrict h)
{
  for (int i = 0; i < COUNT; i++)
    {
      float sum = 0;
      for (int k = 0; k < TAPS; k++)
	sum += h[k] * x[i + k];
      y[i] = sum;
      float step = (1 - sum) / 4096;
      for (int k = 0; k < TAPS; k++)
	h[k] += step * x[i + k];
    }
}

int
main (void)
{
  for (int i = 0; i < COUNT + TAPS; i++)
    in[i] = i * 37 % 11 - 4;
  for (int round = 0; round < 2000; round++)
    adapt (out, in, taps);
  return out[COUNT - 1] <= 0;
}
