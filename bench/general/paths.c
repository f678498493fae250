/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Shortest paths in a dense graph of 24 nodes.  */
#include "bench.h"

#define NODES 24
void shortest (int *dist, int (*cost)[NODES], int source);

#ifndef DRIVER

#define FAR 0x3fffffff

void
shortest (int *dist, int (*cost)[NODES], int source)
{
  char done[NODES];
  int i, round;

  for (i = 0; i < NODES; i++)
    dist[i] = FAR, done[i] = 0;
  dist[source] = 0;
  for (round = 0; round < NODES; round++)
    {
      int best = -1, least = FAR;
      for (i = 0; i < NODES; i++)
	if (!done[i] && dist[i] < least)
	  best = i, least = dist[i];
      if (best < 0)
	return;
      done[best] = 1;
      for (i = 0; i < NODES; i++)
	if (least + cost[best][i] < dist[i])
	  dist[i] = least + cost[best][i];
    }
}

#else

static int cost[NODES][NODES], dist[NODES];

void
bench_setup (void)
{
  int i;
  for (i = 0; i < NODES; i++)
    bench_fill_int (cost[i], NODES, 1, 9);
}
void
bench_run (void)
{
  shortest (dist, cost, 3);
}
int
bench_result (void)
{
  return bench_hash (dist, NODES);
}

#endif
