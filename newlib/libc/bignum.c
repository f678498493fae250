/* Natural numbers large enough for exact decimal conversion, without malloc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "bignum.h"

#define LIMB_MASK ((1U << LIMB_BITS) - 1)

void
__c4x_bignum_set (struct bignum *number, unsigned value)
{
  number->limbs[0] = value & LIMB_MASK;
  number->limbs[1] = value >> LIMB_BITS;
  number->length = value > LIMB_MASK ? 2 : value != 0;
}

/* Inlined so that the constant FACTOR becomes shifts and additions: the C3x
   multiplies only 24 bits.  */

static inline __attribute__ ((always_inline)) void
multiply_add (struct bignum *number, unsigned factor, unsigned carry)
{
  unsigned *limb = number->limbs;
  for (int i = number->length; i > 0; i--)
    {
      carry += *limb * factor;
      *limb++ = carry & LIMB_MASK;
      carry >>= LIMB_BITS;
    }
  if (carry)
    {
      *limb = carry;
      number->length++;
    }
}

void
__c4x_bignum_append_digit (struct bignum *number, unsigned digit)
{
  multiply_add (number, 10, digit);
}

/* Shift NUMBER left by BITS, at most LIMB_BITS.  */

static void
shift_left (struct bignum *number, int bits)
{
  unsigned carry = 0, *limb = number->limbs;
  for (int i = number->length; i > 0; i--)
    {
      unsigned old = *limb;
      *limb++ = (old << bits & LIMB_MASK) | carry;
      carry = old >> (LIMB_BITS - bits);
    }
  if (carry)
    {
      *limb = carry;
      number->length++;
    }
}

void
__c4x_bignum_scale (struct bignum *number, int fives, int twos)
{
  for (; fives > 0; fives--)
    multiply_add (number, 5, 0);
  for (; twos > 0; twos -= LIMB_BITS)
    shift_left (number, twos < LIMB_BITS ? twos : LIMB_BITS);
}

int
__c4x_bignum_bits (const struct bignum *number)
{
  if (number->length == 0)
    return 0;
  int top = number->length - 1;
  return top * LIMB_BITS + 32 - __builtin_clz (number->limbs[top]);
}

static inline int
compare (const struct bignum *a, const struct bignum *b)
{
  int difference = a->length - b->length;
  for (int i = a->length - 1; difference == 0 && i >= 0; i--)
    difference = a->limbs[i] - b->limbs[i];
  return difference;
}

int
__c4x_bignum_compare (const struct bignum *a, const struct bignum *b)
{
  return compare (a, b);
}

static inline void
subtract (struct bignum *number, const struct bignum *amount)
{
  int borrow = 0;
  for (int i = 0; i < number->length; i++)
    {
      borrow += number->limbs[i];
      if (i < amount->length)
	borrow -= amount->limbs[i];
      number->limbs[i] = borrow & LIMB_MASK;
      borrow >>= LIMB_BITS;
    }
  while (number->length > 0 && number->limbs[number->length - 1] == 0)
    number->length--;
}

unsigned
__c4x_bignum_divide (struct bignum *number, const struct bignum *divisor)
{
  unsigned quotient = 0;
  for (; compare (number, divisor) >= 0; quotient++)
    subtract (number, divisor);
  return quotient;
}
