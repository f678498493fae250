/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Dot product of 256 elements.  */
#include "bench.h"

float dot (const float *a, const float *b, int n);

#ifndef DRIVER

float
dot (const float *a, const float *b, int n)
{
  float sum = 0;
  int i;

  for (i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

#else

static float a[256], b[256], r;

void
bench_setup (void)
{
  bench_fill (a, 256);
  bench_fill (b, 256);
}
void
bench_run (void)
{
  r = dot (a, b, 256);
}
int
bench_result (void)
{
  return bench_weigh (&r, 1);
}

#endif
