/* Seeded random numbers, the same on every host.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANDOM_H
#define RANDOM_H

#include <stdint.h>

/* Marsaglia's xorshift, scrambled by a multiplication.  */
static inline uint32_t
random_word (uint64_t *state)
{
  *state ^= *state >> 12;
  *state ^= *state << 25;
  *state ^= *state >> 27;
  return *state * UINT64_C (0x2545f4914f6cdd1d) >> 32;
}

static inline uint32_t
random_below (uint64_t *state, uint32_t limit)
{
  return random_word (state) % limit;
}

#endif
