/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* The SHA-1 compression function over two blocks.  */
#include "bench.h"

void sha1_blocks (unsigned *state, const unsigned *words, int blocks);

#ifndef DRIVER

static unsigned
rotate (unsigned v, int n)
{
  return v << n | v >> (32 - n);
}

void
sha1_blocks (unsigned *state, const unsigned *words, int blocks)
{
  for (; blocks > 0; blocks--, words += 16)
    {
      unsigned w[80], a = state[0], b = state[1], c = state[2], d = state[3],
		      e = state[4];
      int i;

      for (i = 0; i < 16; i++)
	w[i] = words[i];
      for (; i < 80; i++)
	w[i] = rotate (w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16], 1);
      for (i = 0; i < 80; i++)
	{
	  unsigned t = rotate (a, 5) + e + w[i];
	  if (i < 20)
	    t += ((b & c) | (~b & d)) + 0x5a827999;
	  else if (i < 40)
	    t += (b ^ c ^ d) + 0x6ed9eba1;
	  else if (i < 60)
	    t += ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc;
	  else
	    t += (b ^ c ^ d) + 0xca62c1d6;
	  e = d, d = c, c = rotate (b, 30), b = a, a = t;
	}
      state[0] += a, state[1] += b, state[2] += c, state[3] += d,
	  state[4] += e;
    }
}

#else

static int state[5], words[32];

void
bench_setup (void)
{
  bench_fill_int (state, 5, 0, 31);
  bench_fill_int (words, 32, 0, 31);
}
void
bench_run (void)
{
  sha1_blocks ((unsigned *) state, (unsigned *) words, 2);
}
int
bench_result (void)
{
  return bench_hash (state, 5);
}

#endif
