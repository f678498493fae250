/* Floating-point numbers as a sign and a magnitude, for exact conversions.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_REAL_H
#define C4X_REAL_H

#include <stdbool.h>

/* The bits of precision in float and double, and in long double.  */
enum real_precision
{
  SINGLE_BITS = 24,
  EXTENDED_BITS = 32
};

/* Half a unit of the mantissa.  */
#define REAL_HALF 0x80000000U

/* The magnitude is (MANTISSA + REST / 2**32) * 2**(EXPONENT - 31).  The top
   bit of MANTISSA is set, unless the number is zero.  The low bit of REST also
   stands for any bits lost below it.  */
struct real
{
  bool negative;
  int exponent;
  unsigned mantissa;
  unsigned rest;
};

void __c4x_real_split (struct real *real, long double value);

/* Round REAL to BITS significant bits, from 1 to 32, with ties to even.  */
void __c4x_real_round (struct real *real, int bits);

/* Round REAL, and return it.  If it is out of range, return the largest
   magnitude or zero, and set *OUT_OF_RANGE.  */
long double __c4x_real_join (struct real *real, enum real_precision precision,
			     bool *out_of_range);

#endif
