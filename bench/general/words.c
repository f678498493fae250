/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Count the words of a text in a hash table.  */
#include "bench.h"

void count_words (int *counts, const char *text);

#ifndef DRIVER

#define SLOTS 61

static int
is_letter (int c)
{
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

void
count_words (int *counts, const char *text)
{
  while (*text)
    if (is_letter (*text))
      {
	unsigned hash = 0;
	for (; is_letter (*text); text++)
	  hash = hash * 31 + (unsigned) (*text | 32);
	counts[hash % SLOTS]++;
      }
    else
      text++;
}

#else

static char text[400];
static int counts[61];

void
bench_setup (void)
{
  int i;

  for (i = 0; i < 399; i++)
    {
      unsigned r = bench_rand () >> 27;
      text[i] = (char) (r < 26 ? 'a' + r : ' ');
    }
}

void
bench_run (void)
{
  count_words (counts, text);
}
int
bench_result (void)
{
  return bench_hash (counts, 61);
}

#endif
