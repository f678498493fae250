/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Four PID loops with limits and bit-field status, 32 ticks.  */
#include "bench.h"

struct pid
{
  float kp, ki, kd, limit, integral, last, output;
  unsigned enabled : 1, saturated : 1, trips : 10;
};
void pid_tick (struct pid *loops, const float *error, int n);

#ifndef DRIVER

static float
limit (struct pid *p, float v)
{
  p->saturated = v > p->limit || v < -p->limit;
  if (!p->saturated)
    return v;
  p->trips++;
  return v > 0 ? p->limit : -p->limit;
}

void
pid_tick (struct pid *loops, const float *error, int n)
{
  int i;

  for (i = 0; i < n; i++)
    {
      struct pid *p = &loops[i];
      float e = error[i];

      if (!p->enabled)
	continue;
      if (!p->saturated)
	p->integral += p->ki * e;
      p->output = limit (p, p->kp * e + p->integral + p->kd * (e - p->last));
      p->last = e;
    }
}

#else

static struct pid loops[4];
static float error[128];

void
bench_setup (void)
{
  int i;

  bench_fill (error, 128);
  for (i = 0; i < 4; i++)
    {
      loops[i].kp = 1.25f, loops[i].ki = 0.125f, loops[i].kd = 0.25f;
      loops[i].limit = 1, loops[i].enabled = i != 2;
      loops[i].integral = loops[i].last = loops[i].output = 0;
    }
}

void
bench_run (void)
{
  int t;
  for (t = 0; t < 128; t += 4)
    pid_tick (loops, error + t, 4);
}

int
bench_result (void)
{
  float sum[4];
  int i;

  for (i = 0; i < 4; i++)
    sum[i]
	= loops[i].integral + loops[i].output + (float) (int) loops[i].trips;
  return bench_weigh (sum, 4);
}

#endif
