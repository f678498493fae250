/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Block FIR filter: 32 taps, 128 outputs.  */
#include "bench.h"

void fir (float *RESTRICT y, const float *x, const float *h, int taps, int n);

#ifndef DRIVER

void
fir (float *RESTRICT y, const float *x, const float *h, int taps, int n)
{
  int i, k;

  for (i = 0; i < n; i++)
    {
      float sum = 0;
      for (k = 0; k < taps; k++)
	sum += h[k] * x[i + taps - 1 - k];
      y[i] = sum;
    }
}

#else

static float x[159], h[32], y[128];

void
bench_setup (void)
{
  bench_fill (x, 159);
  bench_fill (h, 32);
}
void
bench_run (void)
{
  fir (y, x, h, 32, 128);
}
int
bench_result (void)
{
  return bench_weigh (y, 128);
}

#endif
