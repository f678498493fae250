/* A program whose debug information the tests read.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

struct sample
{
  int channel : 5;
  int gain : 7;
  float value;
  long long stamp;
};

struct sample samples[3];
static const float scale = 2.5f;

float __attribute__ ((noinline)) weigh (int index)
{
  volatile float saved[6];
  saved[0] = samples[index].value;
  return saved[0] * scale;
}

int
main (void)
{
  return weigh (1) != 0;
}
