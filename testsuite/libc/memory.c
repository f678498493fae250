/* The block routines, for every short length and overlap, and their speed.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"

#include <string.h>
#include <time.h>

#define AREA 48

static unsigned area[AREA], large[2][1100];

static unsigned
pattern (int index)
{
  return 0x80402010U + 0x01010101U * index;
}

static void
check_move (void *(*move) (void *, const void *, size_t), int to, int from,
	    int count)
{
  for (int i = 0; i < AREA; i++)
    area[i] = pattern (i);
  CHECK (move (area + to, area + from, count) == area + to);
  for (int i = 0; i < AREA; i++)
    CHECK (area[i] == pattern (i >= to && i < to + count ? i - to + from : i));
}

static void
check_fill (int count)
{
  for (int i = 0; i < AREA; i++)
    area[i] = pattern (i);
  /* cppcheck-suppress memsetValueOutOfRange */
  CHECK (memset (area + 2, 0x87654321, count) == area + 2);
  for (int i = 0; i < AREA; i++)
    CHECK (area[i] == (i >= 2 && i < 2 + count ? 0x87654321 : pattern (i)));
}

static clock_t __attribute__ ((noipa)) cycles (int routine, size_t count)
{
  clock_t start = clock ();
  if (routine == 0)
    memcpy (large[0], large[1], count);
  else if (routine == 1)
    memmove (large[0] + 1, large[0], count);
  else
    memset (large[0], 1, count);
  return clock () - start;
}

int
main (void)
{
  for (int count = 0; count < 12; count++)
    {
      check_fill (count);
      check_move (memcpy, 1, 20, count);
      check_move (memcpy, 20, 1, count);
      for (int to = 2; to < 30; to++)
	check_move (memmove, to, 15, count);
    }

  /* A search goes in rounds of 64K words.  */
  static volatile size_t rounds = 0x10000;
  const unsigned *far = large[1] + 1099;
  large[1][1099] = 0x12345678;
  CHECK (memchr (large[0], 0x12345678, rounds + 2) == far);
  CHECK (memcmp (large[0] + 1, large[1] + 1, 3 * rounds + 1) < 0);

  CHECK (cycles (0, 1010) - cycles (0, 10) == 1000);
  CHECK (cycles (1, 1010) - cycles (1, 10) == 1000);
#ifdef _C3x
  CHECK (cycles (2, 1010) - cycles (2, 10) == 500);
#else
  CHECK (cycles (2, 1010) - cycles (2, 10) == 1000);
#endif
  return 0;
}
