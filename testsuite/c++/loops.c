/* The C twins of the loops in loops.cc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "loops.h"

float
c_dot (const float *a, const float *b, int count)
{
  float sum = 0;
  for (int i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}

void
c_scale (const float *in, float *out, int count, float gain)
{
  for (int i = 0; i < count; i++)
    out[i] = in[i] * gain;
}

void
c_filter (const float *taps, const float *in, float *out, int count)
{
  for (int i = 0; i < count; i++)
    {
      float sum = 0;
      for (int j = 0; j < TAPS; j++)
	sum += taps[j] * in[i + j];
      out[i] = sum;
    }
}
