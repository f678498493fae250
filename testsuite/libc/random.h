/* A seeded generator that gives the same numbers on the host and the target.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RANDOM_H
#define RANDOM_H

#ifndef SEED
#define SEED 1
#endif

static inline unsigned
random_word (void)
{
  static unsigned state = 0x9e3779b9U * SEED;
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}

static inline unsigned
random_below (unsigned limit)
{
  return (random_word () >> 8) % limit;
}

/* Every number of significant bits is as likely as any other.  */

static inline unsigned long long
random_bits (unsigned most)
{
  unsigned long long high = random_word ();
  unsigned long long all = high << 32 | random_word ();
  return all >> (64 - most) >> random_below (most);
}

#define RANDOM_CHOICE(array)                                                  \
  ((array)[random_below (sizeof (array) / sizeof (array)[0])])

#endif
