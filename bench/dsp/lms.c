/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* LMS adaptive filter: 32 taps, 64 samples.  */
#include "bench.h"

void lms (float *RESTRICT h, const float *x, const float *d, float mu,
	  int taps, int n);

#ifndef DRIVER

void
lms (float *RESTRICT h, const float *x, const float *d, float mu, int taps,
     int n)
{
  int i, k;

  for (i = 0; i < n; i++)
    {
      float y = 0, step;
      for (k = 0; k < taps; k++)
	y += h[k] * x[i + k];
      step = mu * (d[i] - y);
      for (k = 0; k < taps; k++)
	h[k] += step * x[i + k];
    }
}

#else

static float h[32], x[95], d[64];

void
bench_setup (void)
{
  bench_fill (h, 32);
  bench_fill (x, 95);
  bench_fill (d, 64);
}
void
bench_run (void)
{
  lms (h, x, d, 0.03125f, 32, 64);
}
int
bench_result (void)
{
  return bench_weigh (h, 32);
}

#endif
