/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Element-wise product of 128 complex numbers.  */
#include "bench.h"

struct complex
{
  float re, im;
};
void cmul (struct complex *RESTRICT z, const struct complex *a,
	   const struct complex *b, int n);

#ifndef DRIVER

void
cmul (struct complex *RESTRICT z, const struct complex *a,
      const struct complex *b, int n)
{
  int i;

  for (i = 0; i < n; i++)
    {
      z[i].re = a[i].re * b[i].re - a[i].im * b[i].im;
      z[i].im = a[i].re * b[i].im + a[i].im * b[i].re;
    }
}

#else

static union
{
  struct complex c[128];
  float f[256];
} a, b, z;

void
bench_setup (void)
{
  bench_fill (a.f, 256);
  bench_fill (b.f, 256);
}
void
bench_run (void)
{
  cmul (z.c, a.c, b.c, 128);
}
int
bench_result (void)
{
  return bench_weigh (z.f, 256);
}

#endif
