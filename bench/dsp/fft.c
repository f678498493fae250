/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* In-place radix-2 complex FFT of 256 points, with bit reversal.  */
#include "bench.h"

void fft (float *RESTRICT x, const float *RESTRICT w, int n);

#ifndef DRIVER

/* X and the N / 2 twiddle factors W hold real and imaginary parts in turn.  */
void
fft (float *RESTRICT x, const float *RESTRICT w, int n)
{
  int i, j, k, half, stride;

  for (i = 0, j = 0; i < n - 1; i++)
    {
      if (i < j)
	{
	  float re = x[2 * i], im = x[2 * i + 1];
	  x[2 * i] = x[2 * j], x[2 * i + 1] = x[2 * j + 1];
	  x[2 * j] = re, x[2 * j + 1] = im;
	}
      for (k = n >> 1; k <= j; k >>= 1)
	j -= k;
      j += k;
    }
  for (half = 1, stride = n; half < n; half <<= 1, stride >>= 1)
    for (j = 0; j < half; j++)
      {
	float wr = w[j * stride], wi = w[j * stride + 1];
	for (i = j; i < n; i += 2 * half)
	  {
	    float *p = x + 2 * i, *q = p + 2 * half;
	    float tr = wr * q[0] - wi * q[1], ti = wr * q[1] + wi * q[0];
	    float pr = p[0], pi = p[1];
	    q[0] = pr - tr, q[1] = pi - ti;
	    p[0] = pr + tr, p[1] = pi + ti;
	  }
      }
}

#else

static float x[512], w[256];

void
bench_setup (void)
{
  int i;

  bench_fill (x, 512);
  for (i = 0; i < 512; i++)
    x[i] *= 0.0625f;
  w[0] = 1, w[1] = 0;
  for (i = 2; i < 256; i += 2)
    {
      w[i] = w[i - 2] * 0.99969882f + w[i - 1] * 0.024541229f;
      w[i + 1] = w[i - 1] * 0.99969882f - w[i - 2] * 0.024541229f;
    }
}

void
bench_run (void)
{
  fft (x, w, 256);
}
int
bench_result (void)
{
  return bench_weigh (x, 512);
}

#endif
