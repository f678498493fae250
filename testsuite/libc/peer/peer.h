/* These programs run on the host and on the target, and must print the same.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef PEER_H
#define PEER_H

#include "../random.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef ROUNDS
#define ROUNDS 1000
#endif

/* A number of at most BITS significant bits that both machines hold exactly.
   Half have everyday magnitudes, and many lie on a tie.  */

static inline long double
random_real (int bits)
{
  unsigned mantissa = random_word () >> (32 - bits) | 1U << (bits - 1);
  if (random_below (3) == 0)
    mantissa &= -1U << random_below (bits);
  int exponent = random_below (2) ? (int) random_below (30) - 10
				  : (int) random_below (252) - 125;
  long double value = ldexpl (mantissa, exponent - bits + 1);
  if (random_below (50) == 0)
    return 0;
  return random_below (2) ? -value : value;
}

/* Write random digits from ALPHABET at TEXT, and return their end.  */

static inline char *
random_digits (char *text, int count, const char *alphabet)
{
  for (; count > 0; count--)
    *text++ = alphabet[random_below (strlen (alphabet))];
  *text = 0;
  return text;
}

#endif
