/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* 3 by 3 convolution over an 18 by 18 image.  */
#include "bench.h"

void conv3x3 (float *RESTRICT out, const float *in, const float *k, int width,
	      int height);

#ifndef DRIVER

void
conv3x3 (float *RESTRICT out, const float *in, const float *k, int width,
	 int height)
{
  int x, y, i, j;

  for (y = 0; y < height - 2; y++)
    for (x = 0; x < width - 2; x++)
      {
	float sum = 0;
	for (i = 0; i < 3; i++)
	  for (j = 0; j < 3; j++)
	    sum += k[3 * i + j] * in[(y + i) * width + x + j];
	*out++ = sum;
      }
}

#else

static float in[324], k[9], out[256];

void
bench_setup (void)
{
  bench_fill (in, 324);
  bench_fill (k, 9);
}
void
bench_run (void)
{
  conv3x3 (out, in, k, 18, 18);
}
int
bench_result (void)
{
  return bench_weigh (out, 256);
}

#endif
