/* Taking floating-point numbers apart and putting them together.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#ifndef C4X_FLOAT_PARTS_H
#define C4X_FLOAT_PARTS_H

#include <stdbool.h>

#define WORD_BITS 32
#define TOP_BIT 0x80000000u

/* A single-precision word keeps its exponent above this many bits.  */
#define EXPONENT_SHIFT 24
#define ZERO_EXPONENT (-128)
#define MAX_EXPONENT 127

/* A long double as memory holds it.  Only memory gives access to the
   exponent.  */
union long_double_words
{
  long double value;
  struct
  {
    int single;
    /* The sign and 31 bits of fraction.  */
    unsigned int mantissa;
  };
};

/* The number MAGNITUDE * 2^(EXPONENT - 31), or its negative.  MAGNITUDE has
   its top bit set unless the number is zero.  */
struct float_parts
{
  unsigned int magnitude;
  int exponent;
  bool negative;
};

static inline int
exponent_of (long double x)
{
  volatile union long_double_words words;
  words.value = x;
  return words.single >> EXPONENT_SHIFT;
}

static inline struct float_parts
split_float (long double x)
{
  volatile union long_double_words words;
  words.value = x;
  unsigned int mantissa = words.mantissa;
  int exponent = words.single >> EXPONENT_SHIFT;

  if (exponent == ZERO_EXPONENT)
    return (struct float_parts){ 0, exponent, false };
  if (mantissa == TOP_BIT)
    return (struct float_parts){ TOP_BIT, exponent + 1, true };
  if (mantissa > TOP_BIT)
    return (struct float_parts){ -mantissa | TOP_BIT, exponent, true };
  return (struct float_parts){ mantissa | TOP_BIT, exponent, false };
}

/* Return the nonzero number X.  Overflow saturates and underflow gives zero,
   as in the hardware.  */

static inline long double
join_float (struct float_parts x)
{
  unsigned int mantissa = x.magnitude & ~TOP_BIT;
  if (x.negative)
    {
      x.exponent -= mantissa == 0;
      mantissa = -mantissa | TOP_BIT;
    }

  if (x.exponent <= ZERO_EXPONENT)
    return 0;
  if (x.exponent > MAX_EXPONENT)
    {
      x.exponent = MAX_EXPONENT;
      mantissa = x.negative ? TOP_BIT : ~TOP_BIT;
    }

  volatile union long_double_words words;
  words.single = (unsigned int) x.exponent << EXPONENT_SHIFT;
  words.mantissa = mantissa;
  return words.value;
}

/* Add UNIT, the value of the last place, to the magnitude of X.  */

static inline struct float_parts
round_up (struct float_parts x, unsigned int unit)
{
  x.magnitude += unit;
  if (x.magnitude == 0)
    {
      x.magnitude = TOP_BIT;
      x.exponent++;
    }
  return x;
}

#endif /* C4X_FLOAT_PARTS_H */
