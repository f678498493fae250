/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A benchmark is one file compiled twice: as it stands it is the timed kernel,
   and with -DDRIVER it is the untimed code that feeds and checks the kernel.  */
#ifndef BENCH_H
#define BENCH_H

#define RESTRICT __restrict__

void bench_setup (void);
void bench_run (void);
int bench_result (void);

unsigned bench_rand (void);
void bench_fill (float *x, int n); /* Values in [-1, 1).  */
void bench_fill_int (int *x, int n, int low,
		     int bits); /* low + a BITS-bit value.  */
int bench_weigh (const float *x, int n); /* Weighted sum times 4096.  */
int bench_hash (const int *x, int n); /* 31-bit digest.  */

#endif
