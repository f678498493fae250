/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Fixed-point FIR filter on 16-bit samples with saturation: 24 taps, 64 outputs.  */
#include "bench.h"

void fir_q15 (int *RESTRICT y, const int *x, const int *h, int taps, int n);

#ifndef DRIVER

/* Converters leave noise in the upper half of a word.  */
#define LOW16(v) ((int) ((unsigned) (v) << 16) >> 16)

void
fir_q15 (int *RESTRICT y, const int *x, const int *h, int taps, int n)
{
  int i, k;

  for (i = 0; i < n; i++)
    {
      int sum = 0;
      for (k = 0; k < taps; k++)
	sum += LOW16 (h[k]) * LOW16 (x[i + k]);
      sum >>= 12;
      y[i] = sum > 32767 ? 32767 : sum < -32768 ? -32768 : sum;
    }
}

#else

static int x[87], h[24], y[64];

void
bench_setup (void)
{
  bench_fill_int (x, 87, 0, 24);
  bench_fill_int (h, 24, -2048, 12);
}
void
bench_run (void)
{
  fir_q15 (y, x, h, 24, 64);
}
int
bench_result (void)
{
  return bench_hash (y, 64);
}

#endif
