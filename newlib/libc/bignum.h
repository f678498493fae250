/* Natural numbers large enough for exact decimal conversion, without malloc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_BIGNUM_H
#define C4X_BIGNUM_H

#include <stdbool.h>

/* A limb times a factor up to 16, plus a carry, fits a word.  */
#define LIMB_BITS 27

/* The largest number is a numerator of DECIMAL_MAX_DIGITS digits, or the
   power of five that scales it to the least float, doubled: under 430 bits.  */
#define BIGNUM_LIMBS 17

/* The least significant limb is first, and the last is not zero.  */
struct bignum
{
  int length;
  unsigned limbs[BIGNUM_LIMBS];
};

void __c4x_bignum_set (struct bignum *number, unsigned value);

/* Set NUMBER to NUMBER * 10 + DIGIT.  */
void __c4x_bignum_append_digit (struct bignum *number, unsigned digit);

/* Multiply NUMBER by 5**FIVES and by 2**TWOS, ignoring a negative power.  */
void __c4x_bignum_scale (struct bignum *number, int fives, int twos);

int __c4x_bignum_bits (const struct bignum *number);

/* Return a number with the sign of A - B.  */
int __c4x_bignum_compare (const struct bignum *a, const struct bignum *b);

/* Replace NUMBER by its remainder, and return the quotient, which is small.  */
unsigned __c4x_bignum_divide (struct bignum *number,
			      const struct bignum *divisor);

#endif
