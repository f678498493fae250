/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Cascade of 8 direct-form II biquads over 64 samples.  */
#include "bench.h"

struct biquad
{
  float a1, a2, b0, b1, b2;
};
void biquads (float *RESTRICT y, const float *x, int n, const struct biquad *c,
	      float *RESTRICT delay, int sections);

#ifndef DRIVER

void
biquads (float *RESTRICT y, const float *x, int n, const struct biquad *c,
	 float *RESTRICT delay, int sections)
{
  int i, s;

  for (i = 0; i < n; i++)
    {
      float v = x[i];
      for (s = 0; s < sections; s++)
	{
	  float d1 = delay[2 * s], d2 = delay[2 * s + 1];
	  float w = v + c[s].a1 * d1 + c[s].a2 * d2;
	  v = c[s].b0 * w + c[s].b1 * d1 + c[s].b2 * d2;
	  delay[2 * s + 1] = d1;
	  delay[2 * s] = w;
	}
      y[i] = v;
    }
}

#else

static struct biquad c[8];
static float x[64], y[64], delay[16];

void
bench_setup (void)
{
  float r[4];
  int s;

  bench_fill (x, 64);
  bench_fill (delay, 16);
  for (s = 0; s < 8; s++)
    {
      bench_fill (r, 4);
      c[s].a1 = r[0] * 0.5f, c[s].a2 = r[1] * 0.25f;
      c[s].b0 = 1, c[s].b1 = r[2] * 0.5f, c[s].b2 = r[3] * 0.25f;
    }
}

void
bench_run (void)
{
  biquads (y, x, 64, c, delay, 8);
}
int
bench_result (void)
{
  return bench_weigh (y, 64);
}

#endif
