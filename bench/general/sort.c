/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Quicksort of 200 integers, finished by insertion.  */
#include "bench.h"

void sort (int *a, int n);

#ifndef DRIVER

static void
partition (int *a, int low, int high)
{
  while (high - low > 8)
    {
      int pivot = a[(low + high) / 2], i = low, j = high;
      while (i <= j)
	{
	  while (a[i] < pivot)
	    i++;
	  while (a[j] > pivot)
	    j--;
	  if (i <= j)
	    {
	      int t = a[i];
	      a[i++] = a[j];
	      a[j--] = t;
	    }
	}
      partition (a, low, j);
      low = i;
    }
}

void
sort (int *a, int n)
{
  int i, j;

  partition (a, 0, n - 1);
  for (i = 1; i < n; i++)
    {
      int v = a[i];
      for (j = i; j > 0 && a[j - 1] > v; j--)
	a[j] = a[j - 1];
      a[j] = v;
    }
}

#else

static int a[200];

void
bench_setup (void)
{
  bench_fill_int (a, 200, -30000, 16);
}
void
bench_run (void)
{
  sort (a, 200);
}
int
bench_result (void)
{
  return bench_hash (a, 200);
}

#endif
