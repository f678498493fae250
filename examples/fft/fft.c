/* Find the tones in a signal with a radix-2 fast Fourier transform.
   SPDX-License-Identifier: BSD-2-Clause */

#include <math.h>
#include <stdio.h>

#define POINTS 256
#define TURN 6.2831853f

struct point
{
  float re, im;
};

static struct point twiddles[POINTS / 2];
static struct point data[POINTS];

static void
make_twiddles (void)
{
  for (int i = 0; i < POINTS / 2; i++)
    {
      twiddles[i].re = cosf (TURN * i / POINTS);
      twiddles[i].im = -sinf (TURN * i / POINTS);
    }
}

static void
reverse_bit_order (struct point *x)
{
  for (int i = 0, reversed = 0; i < POINTS; i++)
    {
      if (i < reversed)
	{
	  struct point saved = x[i];
	  x[i] = x[reversed];
	  x[reversed] = saved;
	}

      /* Add one at the top, carrying downward.  */
      int bit = POINTS / 2;
      for (; reversed & bit; bit >>= 1)
	reversed ^= bit;
      reversed |= bit;
    }
}

/* Merge the transforms of COUNT points at A and B into one.  */

static void
butterflies (struct point *restrict a, struct point *restrict b, int count,
	     int stride)
{
  const struct point *w = twiddles;

  for (int i = 0; i < count; i++, w += stride)
    {
      float re = b[i].re * w->re - b[i].im * w->im;
      float im = b[i].re * w->im + b[i].im * w->re;
      b[i].re = a[i].re - re;
      b[i].im = a[i].im - im;
      a[i].re += re;
      a[i].im += im;
    }
}

/* Kept out of line, so that the profile shows it by name.  */

__attribute__ ((noinline)) static void
fft (struct point *x)
{
  reverse_bit_order (x);
  for (int half = 1, stride = POINTS / 2; stride; half *= 2, stride >>= 1)
    for (int first = 0; first < POINTS; first += 2 * half)
      butterflies (x + first, x + first + half, half, stride);
}

int
main (void)
{
  make_twiddles ();
  for (int i = 0; i < POINTS; i++)
    {
      float angle = TURN * i / POINTS;
      data[i].re = 3 * sinf (10 * angle) + 0.5f * cosf (47 * angle);
    }

  fft (data);

  for (int i = 0; i < POINTS / 2; i++)
    {
      float amplitude = hypotf (data[i].re, data[i].im) * 2 / POINTS;
      if (amplitude > 0.001f)
	printf ("bin %d: amplitude %.3f\n", i, amplitude);
    }
  return 0;
}
