/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Rotate, move and project 64 vertices.  */
#include "bench.h"

struct vec
{
  float x, y, z;
};
void project (struct vec *RESTRICT out, const struct vec *in, const float *m,
	      int n);

#ifndef DRIVER

/* M is a 3 by 4 matrix, by rows.  */
void
project (struct vec *RESTRICT out, const struct vec *in, const float *m, int n)
{
  int i;

  for (i = 0; i < n; i++)
    {
      float x = m[0] * in[i].x + m[1] * in[i].y + m[2] * in[i].z + m[3];
      float y = m[4] * in[i].x + m[5] * in[i].y + m[6] * in[i].z + m[7];
      float z = m[8] * in[i].x + m[9] * in[i].y + m[10] * in[i].z + m[11];
      out[i].x = 4 * x / z;
      out[i].y = 4 * y / z;
      out[i].z = z;
    }
}

#else

static union
{
  struct vec v[64];
  float f[192];
} in, out;
static float m[12];

void
bench_setup (void)
{
  bench_fill (in.f, 192);
  bench_fill (m, 12);
  m[11] = 5;
}
void
bench_run (void)
{
  project (out.v, in.v, m, 64);
}
int
bench_result (void)
{
  return bench_weigh (out.f, 192);
}

#endif
