/* Loops and floats, both in a program and in the handler that storms it.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define COUNT 50

static float samples[COUNT];
static volatile float handled;
static volatile int interrupts;

static inline __attribute__ ((always_inline)) float
energy (int count)
{
  float sum = 0;
  for (int i = 0; i < count; i++)
    sum += samples[i] * samples[i];
  return sum;
}

void c_int01 (void);

void
c_int01 (void)
{
  handled = energy (++interrupts & 7);
}

int
main (void)
{
  for (int i = 0; i < COUNT; i++)
    samples[i] = i;
  __asm__ __volatile__("" : : : "memory");
  return energy (COUNT) != 49 * 50 * 99 / 6 || interrupts < COUNT;
}
