/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Product of two 16 by 16 matrices whose size is an argument.  */
#include "bench.h"

void matmul (float *RESTRICT c, const float *a, const float *b, int n);

#ifndef DRIVER

void
matmul (float *RESTRICT c, const float *a, const float *b, int n)
{
  int i, j, k;

  for (i = 0; i < n; i++)
    for (j = 0; j < n; j++)
      {
	float sum = 0;
	for (k = 0; k < n; k++)
	  sum += a[i * n + k] * b[k * n + j];
	c[i * n + j] = sum;
      }
}

#else

static float a[256], b[256], c[256];

void
bench_setup (void)
{
  bench_fill (a, 256);
  bench_fill (b, 256);
}
void
bench_run (void)
{
  matmul (c, a, b, 16);
}
int
bench_result (void)
{
  return bench_weigh (c, 256);
}

#endif
