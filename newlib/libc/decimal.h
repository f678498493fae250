/* Exact conversion between binary and decimal.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_DECIMAL_H
#define C4X_DECIMAL_H

#include "bignum.h"
#include "real.h"

/* No long double, nor any point halfway between two, has more significant
   digits than this.  */
#define DECIMAL_MAX_DIGITS 123

/* The magnitude is 0.DIGITS * 10**POINT.  The COUNT digits are characters, and
   neither the first nor the last is '0'.  */
struct decimal
{
  int point;
  int count;
  char digits[DECIMAL_MAX_DIGITS];
};

/* Convert the magnitude of REAL, rounding with ties to even.  If FIXED, keep
   PRECISION digits after the point, otherwise that many in all.  */
void __c4x_to_decimal (struct decimal *decimal, const struct real *real,
		       int precision, bool fixed);

/* Set the magnitude of REAL to NUMBER * 10**POWER, where NUMBER has COUNT
   digits.  NUMBER is destroyed.  A result that is far out of range gets an
   exponent that is merely out of range.  */
void __c4x_from_decimal (struct real *real, struct bignum *number, int count,
			 int power);

#endif
