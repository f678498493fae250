/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* FIR filter over a ring buffer: 32 taps, 64 samples, one call a sample.  */
#include "bench.h"

float fir_ring (float sample, const float *h);

#ifndef DRIVER

#define TAPS 32

static float ring[TAPS];
static unsigned head;

float
fir_ring (float sample, const float *h)
{
  float sum = 0;
  unsigned k;

  head = (head + 1) % TAPS;
  ring[head] = sample;
  for (k = 0; k < TAPS; k++)
    sum += h[k] * ring[(head - k) % TAPS];
  return sum;
}

#else

static float x[64], h[32], y[64];

void
bench_setup (void)
{
  bench_fill (x, 64);
  bench_fill (h, 32);
}
void
bench_run (void)
{
  int i;
  for (i = 0; i < 64; i++)
    y[i] = fir_ring (x[i], h);
}
int
bench_result (void)
{
  return bench_weigh (y + 32, 32);
}

#endif
