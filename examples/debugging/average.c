/* A moving average with a bug, which docs/debugger.md finds.
   SPDX-License-Identifier: BSD-2-Clause */

#include <stdio.h>

#define TAPS 4

struct filter
{
  float history[TAPS];
  float gain;
  int next;
};

static struct filter smoother = { .gain = 1.0f / TAPS };

static void
remember (struct filter *filter, float sample)
{
  filter->history[filter->next++] = sample;
  if (filter->next > TAPS)
    filter->next = 0;
}

static float
average (struct filter *filter, float sample)
{
  float sum = 0;

  remember (filter, sample);
  for (int i = 0; i < TAPS; i++)
    sum += filter->history[i];
  return sum * filter->gain;
}

int
main (void)
{
  /* The output should rise to 2 and stay there.  */
  for (int i = 0; i < 6; i++)
    printf ("%g\n", average (&smoother, 2));
  return 0;
}
