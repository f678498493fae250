/* Integer routines against bit-by-bit methods.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "property.h"

typedef unsigned long long u64;

extern int __divqi3 (int, int), __modqi3 (int, int), __mulqi3 (int, int);
extern int __smulhi3_high (int, int);
extern unsigned int __udivqi3 (unsigned int, unsigned int);
extern unsigned int __umodqi3 (unsigned int, unsigned int);
extern unsigned int __umulhi3_high (unsigned int, unsigned int);

static u64
slow_quotient (u64 n, u64 d)
{
  u64 quotient = 0, remainder = 0;
  for (int i = 0; i < 64; i++, n += n)
    {
      int carry = remainder >> 63;
      remainder += remainder + (n >> 63);
      quotient += quotient;
      if (carry || remainder >= d)
	{
	  remainder -= d;
	  quotient++;
	}
    }
  return quotient;
}

static long long
slow_signed_quotient (long long n, long long d)
{
  u64 quotient
      = slow_quotient (n < 0 ? -(u64) n : (u64) n, d < 0 ? -(u64) d : (u64) d);
  return (n < 0) != (d < 0) ? -quotient : quotient;
}

static void
check_words (unsigned int a, unsigned int b)
{
  int x = a, y = b;
  CHECK ((unsigned int) __mulqi3 (x, y) == (unsigned int) slow_product (a, b),
	 a, b);
  CHECK (__umulhi3_high (a, b) == slow_product (a, b) >> 32, a, b);
  CHECK (__smulhi3_high (x, y) == (long long) slow_product (x, y) >> 32, a, b);
  if (b == 0)
    return;

  unsigned int quotient = slow_quotient (a, b);
  CHECK (__udivqi3 (a, b) == quotient && a / b == quotient, a, b);
  CHECK (__umodqi3 (a, b) == a - quotient * b, a, b);
  quotient = slow_signed_quotient (x, y);
  CHECK ((unsigned int) __divqi3 (x, y) == quotient, a, b);
  CHECK ((unsigned int) __modqi3 (x, y) == a - quotient * b, a, b);
}

static void
check_two_words (u64 a, u64 b)
{
  long long x = a, y = b;
  CHECK (a * b == slow_product (a, b), a, b);
  if (b == 0 || y == -1)
    return;

  u64 quotient = slow_quotient (a, b);
  CHECK (a / b == quotient && a % b == a - quotient * b, a, b);
  quotient = slow_signed_quotient (x, y);
  CHECK ((u64) (x / y) == quotient && (u64) (x % y) == a - quotient * b, a, b);
}

static void
check_shifts (u64 a, int count)
{
  u64 left = a, right = a;
  long long signed_right = a;
  for (int i = 0; i < count; i++)
    {
      left <<= 1;
      right >>= 1;
      signed_right >>= 1;
    }
  CHECK (a << count == left && a >> count == right, a, count);
  CHECK ((long long) a >> count == signed_right, a, count);
}

static void
check_bits (u64 a)
{
  int ones = 0, lowest = -1, highest = -1;
  u64 swapped = 0;
  for (int i = 0; i < 64; i++)
    if (a >> i & 1)
      {
	ones++;
	highest = i;
	lowest = lowest < 0 ? i : lowest;
	swapped |= 1ULL << (i ^ 56);
      }
  CHECK (__builtin_popcountll (a) == ones, a, 0);
  CHECK (__builtin_parityll (a) == (ones & 1), a, 0);
  CHECK (__builtin_ffsll (a) == lowest + 1, a, 0);
  CHECK (__builtin_bswap64 (a) == swapped, a, 0);
  CHECK (__builtin_bswap32 (a) == swapped >> 32, a, 0);
  CHECK (a == 0 || __builtin_clzll (a) == 63 - highest, a, 0);
  CHECK (a == 0 || __builtin_ctzll (a) == lowest, a, 0);
  CHECK (highest == 63 || __builtin_clrsbll (~a) == 62 - highest, a, 0);
}

int
main (void)
{
  for (int i = 0; i < ROUNDS; i++)
    {
      check_words (random_word (), random_word ());
      check_two_words (random_two_words (), random_two_words ());
      check_shifts (random_two_words (), i & 63);
      check_bits (random_two_words ());
    }

  /* Division by zero has no defined result, but must return.  */
  __udivqi3 (0, 0);
  __udivqi3 (-1u, 0);
  __divqi3 (-5, 0);
  return 0;
}
