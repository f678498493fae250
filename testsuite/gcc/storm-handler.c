/* The handler into which a storm of interrupts goes.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* It uses floats, integers, a repeat block and a library call, so that it
   disturbs all that a handler must save.  */

static float samples[6] = { 1, 2, 3, 4, 5, 6 };
static volatile int length = 6, quotient;
static volatile float energy;

void __attribute__ ((interrupt)) storm_handler (void)
{
  float sum = 0;
  for (int i = 0, n = length; i < n; i++)
    sum += samples[i] * samples[i];
  energy = sum;
  quotient = 100 / length;
}
