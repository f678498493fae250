/* Functions whose code depends on the options of 1999.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

void act (void);

int
product (int x, int y)
{
  return x * y;
}

int
convert (float x)
{
  return x;
}

float
dot (const float *x, const float *y, int n)
{
  float sum = 0;
  for (int i = 0; i < n; i++)
    sum += x[i] * y[i];
  return sum;
}

float
repeat (float kept)
{
  for (int i = 0; i < 100; i++)
    act ();
  return kept;
}
