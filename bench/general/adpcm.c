/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A 4-bit adaptive delta encoder over 160 samples.  */
#include "bench.h"

void adpcm (int *RESTRICT codes, const int *pcm, int n);

#ifndef DRIVER

static const int growth[8] = { 230, 230, 230, 230, 307, 409, 512, 614 };

static int
clamp (int v, int low, int high)
{
  return v < low ? low : v > high ? high : v;
}

void
adpcm (int *RESTRICT codes, const int *pcm, int n)
{
  int i, predicted = 0, step = 127;

  for (i = 0; i < n; i++)
    {
      int error = pcm[i] - predicted, sign = error < 0, code = 0,
	  change = step >> 3;

      if (sign)
	error = -error;
      if (error >= step)
	code = 4, error -= step, change += step;
      if (error >= step >> 1)
	code |= 2, error -= step >> 1, change += step >> 1;
      if (error >= step >> 2)
	code |= 1, change += step >> 2;
      predicted = clamp (sign ? predicted - change : predicted + change,
			 -32768, 32767);
      step = clamp (step * growth[code] >> 8, 127, 24576);
      codes[i] = sign << 3 | code;
    }
}

#else

static int pcm[160], codes[160];

void
bench_setup (void)
{
  bench_fill_int (pcm, 160, -8192, 14);
}
void
bench_run (void)
{
  adpcm (codes, pcm, 160);
}
int
bench_result (void)
{
  return bench_hash (codes, 160);
}

#endif
