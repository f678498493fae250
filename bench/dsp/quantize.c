/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Clip 256 samples and convert them for a 12-bit converter.  */
#include "bench.h"

void quantize (int *RESTRICT code, const float *x, float gain, int n);

#ifndef DRIVER

void
quantize (int *RESTRICT code, const float *x, float gain, int n)
{
  int i;

  for (i = 0; i < n; i++)
    {
      float v = x[i] * gain;
      if (v > 2047)
	v = 2047;
      else if (v < -2048)
	v = -2048;
      code[i] = (int) v & 0xfff;
    }
}

#else

static float x[256];
static int code[256];

void
bench_setup (void)
{
  bench_fill (x, 256);
}
void
bench_run (void)
{
  quantize (code, x, 2560, 256);
}
int
bench_result (void)
{
  return bench_hash (code, 256);
}

#endif
