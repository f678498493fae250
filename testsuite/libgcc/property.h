/* Seeded operands and checks for the tests of libgcc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

#ifndef ROUNDS
#define ROUNDS 3000
#endif

/* Stop, showing the operands A and B as integers, unless CONDITION holds.  */
#define CHECK(CONDITION, A, B)                                                \
  ((CONDITION) ? (void) 0 : report (#CONDITION, A, B))

static void
report (const char *condition, unsigned long long a, unsigned long long b)
{
  printf ("%s fails for %llx, %llx\n", condition, a, b);
  exit (1);
}

/* Marsaglia's xorshift generator, which needs nothing from libgcc.  */

static inline unsigned int
random_bits (void)
{
  static unsigned int state = 20250611;
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}

/* Return a word of any length and sign, often next to a power of two.  */

static inline unsigned int
random_word (void)
{
  unsigned int choice = random_bits ();
  unsigned int word = random_bits () >> (choice & 31);
  if ((choice & 0x300) == 0)
    word = (1u << (choice & 31)) - (choice >> 10 & 1);
  return choice & 0x1000 ? -word : word;
}

static inline unsigned long long
random_two_words (void)
{
  unsigned long long high = random_bits () & 3 ? random_word () : 0;
  return high << 32 | random_word ();
}

/* Return A * B, modulo 2^64, by shifting and adding.  */

static inline unsigned long long
slow_product (unsigned long long a, unsigned long long b)
{
  unsigned long long product = 0;
  for (; b; b >>= 1, a += a)
    if (b & 1)
      product += a;
  return product;
}
