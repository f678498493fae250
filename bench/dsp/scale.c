/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Gain over 256 elements, with pointers that may overlap.  */
#include "bench.h"

void scale (float *y, const float *x, float gain, int n);

#ifndef DRIVER

void
scale (float *y, const float *x, float gain, int n)
{
  while (n-- > 0)
    *y++ = *x++ * gain;
}

#else

static float x[256], y[256];

void
bench_setup (void)
{
  bench_fill (x, 256);
}
void
bench_run (void)
{
  scale (y, x, 1.25f, 256);
}
int
bench_result (void)
{
  return bench_weigh (y, 256);
}

#endif
