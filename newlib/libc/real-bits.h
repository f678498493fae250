/* The bits of TI's floats.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_REAL_BITS_H
#define C4X_REAL_BITS_H

/* A float is an 8-bit exponent in two's complement, a sign and 23 bits of
   fraction.  Its value is (1 + fraction) * 2**exponent, or with the sign set
   (-2 + fraction) * 2**exponent.  The least exponent means zero.  */
#define ZERO_EXPONENT (-128)
#define MIN_EXPONENT (-127)
#define MAX_EXPONENT 127

/* A long double is such a float, then the sign and all 31 bits of fraction.  */
union long_double_bits
{
  long double value;
  struct
  {
    int high;
    unsigned mantissa;
  };
};

static inline int
raw_exponent (long double value)
{
  return (union long_double_bits){ value }.high >> 24;
}

static inline unsigned
raw_mantissa (long double value)
{
  return (union long_double_bits){ value }.mantissa;
}

static inline long double
raw_real (int exponent, unsigned mantissa)
{
  union long_double_bits result;
  result.high = (unsigned) exponent << 24 | mantissa >> 8;
  result.mantissa = mantissa;
  return result.value;
}

#endif
