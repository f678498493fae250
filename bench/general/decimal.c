/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Format 48 integers in decimal and parse them back.  */
#include "bench.h"

void round_trip (int *back, const int *values, int n);

#ifndef DRIVER

static char *
format (char *end, int value)
{
  unsigned u = value < 0 ? 0u - (unsigned) value : (unsigned) value;

  *--end = 0;
  do
    *--end = (char) ('0' + u % 10);
  while ((u /= 10) != 0);
  if (value < 0)
    *--end = '-';
  return end;
}

static int
parse (const char *s)
{
  int negative = *s == '-', value = 0;

  for (s += negative; *s >= '0' && *s <= '9'; s++)
    value = value * 10 + (*s - '0');
  return negative ? -value : value;
}

void
round_trip (int *back, const int *values, int n)
{
  char text[12];
  int i;

  for (i = 0; i < n; i++)
    back[i] = parse (format (text + sizeof text, values[i]));
}

#else

static int values[48], back[48];

void
bench_setup (void)
{
  bench_fill_int (values, 48, -0x4000000, 27);
}
void
bench_run (void)
{
  round_trip (back, values, 48);
}
int
bench_result (void)
{
  return bench_hash (back, 48);
}

#endif
