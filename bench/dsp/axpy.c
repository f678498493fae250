/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* y += a * x over 256 elements.  */
#include "bench.h"

void axpy (float *RESTRICT y, const float *RESTRICT x, float a, int n);

#ifndef DRIVER

void
axpy (float *RESTRICT y, const float *RESTRICT x, float a, int n)
{
  int i;

  for (i = 0; i < n; i++)
    y[i] += a * x[i];
}

#else

static float x[256], y[256];

void
bench_setup (void)
{
  bench_fill (x, 256);
  bench_fill (y, 256);
}
void
bench_run (void)
{
  axpy (y, x, 0.75f, 256);
}
int
bench_result (void)
{
  return bench_weigh (y, 256);
}

#endif
