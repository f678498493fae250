/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Largest magnitude among 256 samples.  */
#include "bench.h"

float peak (const float *x, int n);

#ifndef DRIVER

float
peak (const float *x, int n)
{
  float top = 0;
  int i;

  for (i = 0; i < n; i++)
    {
      float v = x[i] < 0 ? -x[i] : x[i];
      if (v > top)
	top = v;
    }
  return top;
}

#else

static float x[256], r;

void
bench_setup (void)
{
  bench_fill (x, 256);
  x[255] = -1.5f;
}
void
bench_run (void)
{
  r = peak (x, 256);
}
int
bench_result (void)
{
  return bench_weigh (&r, 1);
}

#endif
