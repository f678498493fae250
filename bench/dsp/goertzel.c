/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Power of 8 tones in 205 samples, as in a DTMF detector.  */
#include "bench.h"

void goertzel (float *RESTRICT power, const float *x, int n, const float *coef,
	       int tones);

#ifndef DRIVER

void
goertzel (float *RESTRICT power, const float *x, int n, const float *coef,
	  int tones)
{
  int t, i;

  for (t = 0; t < tones; t++)
    {
      float s1 = 0, s2 = 0, c = coef[t];
      for (i = 0; i < n; i++)
	{
	  float s = x[i] + c * s1 - s2;
	  s2 = s1;
	  s1 = s;
	}
      power[t] = (s1 * s1 + s2 * s2 - c * s1 * s2) * (1.0f / 64);
    }
}

#else

static float x[205], coef[8], power[8];

void
bench_setup (void)
{
  bench_fill (x, 205);
  bench_fill (coef, 8);
}
void
bench_run (void)
{
  goertzel (power, x, 205, coef, 8);
}
int
bench_result (void)
{
  return bench_weigh (power, 8);
}

#endif
