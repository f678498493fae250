/* Floating-point routines against exact integer arithmetic.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <float.h>
#include "property.h"

extern float __divqf3 (float, float);

/* The number MANTISSA * 2^(EXPONENT - 31).  */
struct exact
{
  long long mantissa;
  int exponent;
};

union words
{
  long double extended;
  int word[2];
};

static struct exact
exact (long double x)
{
  volatile union words u;
  u.extended = x;
  if (x == 0)
    return (struct exact){ 0, 0 };
  return (struct exact){ u.word[1] + (x < 0 ? -0x80000000LL : 0x80000000LL),
			 u.word[0] >> 24 };
}

static long long
magnitude (long long x)
{
  return x < 0 ? -x : x;
}

static unsigned int
bits (long double x)
{
  volatile union words u;
  u.extended = x;
  return u.word[0];
}

/* Return a number with an exponent of at most RANGE either way, and at most
   PRECISION significant bits.  */

static long double
random_number (int range, int precision)
{
  volatile union words u;
  u.word[0] = (random_bits () % (2 * range + 1) - range) << 24;
  u.word[1] = ((random_bits () & 7 ? random_bits () : random_word ())
	       & -1u << (32 - precision));
  return u.extended;
}

/* Check that Q is A / B to within HUNDREDTHS of a unit in the last of
   PRECISION places, or is the nearest number in range.  */

static void
check_quotient (long double a, long double b, long double q, int precision,
		int hundredths)
{
  struct exact n = exact (a), d = exact (b), r = exact (q);
  int exponent = n.exponent - d.exponent;
  if (q == 0)
    {
      CHECK (exponent <= -126, bits (a), bits (b));
      return;
    }
  CHECK ((q < 0) == ((a < 0) != (b < 0)), bits (a), bits (b));
  if (exponent >= 127 && (q >= FLT_MAX || q < -FLT_MAX))
    return;

  /* The two products agree in their upper bits, so may wrap.  */
  int shift = 31 + exponent - r.exponent;
  CHECK (shift >= 29 && shift <= 33, bits (a), bits (b));
  long long error = (((unsigned long long) n.mantissa << shift)
		     - slow_product (r.mantissa, d.mantissa));
  long long unit = magnitude (d.mantissa) << (32 - precision);
  CHECK (magnitude (error) <= unit / 100 * hundredths + hundredths, bits (a),
	 bits (b));
}

static void
check_division (int range)
{
  volatile float a = random_number (range, 24), b = random_number (range, 24);
  check_quotient (a, b, __divqf3 (a, b), 24, 52);

  volatile long double x = random_number (range, 32);
  volatile long double y = random_number (range, 32);
  check_quotient (x, y, x / y, 32, 50);
}

/* Products that fit are exact, and dividing undoes them.  */

static void
check_exactness (int precision)
{
  volatile float a = random_number (62, precision);
  volatile float b = random_number (62, 24 - precision), product = a * b;
  CHECK (__divqf3 (product, b) == a && product / a == b, bits (a), bits (b));

  volatile long double x = random_number (40, precision + 7);
  volatile long double y = random_number (40, 25 - precision), z = x * y;
  check_quotient (z, y, x, 32, 0);
  CHECK (z / y == x, bits (x), bits (y));
}

/* Check that X is N rounded to PRECISION bits, and converts back.  */

static void
check_conversion (unsigned long long n, long double x, int precision)
{
  int lost = n ? 64 - __builtin_clzll (n) - precision : 0;
  unsigned long long rounded = n;
  if (lost > 0)
    rounded = (n + (1ULL << (lost - 1)) - 1 + (n >> lost & 1)) >> lost << lost;

  if (n && !rounded)
    CHECK (x == 0x1p64L && (unsigned long long) x == -1ULL, n, bits (x));
  else
    CHECK ((unsigned long long) x == rounded, n, bits (x));

  if (n && rounded && rounded <= __LONG_LONG_MAX__)
    {
      struct exact e = exact (x);
      CHECK (rounded << (63 - e.exponent)
		 == (unsigned long long) e.mantissa << 32,
	     n, bits (x));
      CHECK ((long long) -x == -(long long) rounded, n, bits (x));
      CHECK ((precision == 24 ? (long double) (float) -(long long) n
			      : (long double) -(long long) n)
		 == -x,
	     n, bits (x));
    }
}

static int
small_integer (void)
{
  return (int) random_bits () >> 26;
}

static void
check_complex (float scale)
{
  volatile _Complex float a
      = __builtin_complex ((float) small_integer (), (float) small_integer ());
  volatile _Complex float b = __builtin_complex (
      small_integer () * scale, (small_integer () | 1) * scale);
  volatile _Complex long double wide = b;
  CHECK (a * b / b == a, bits (__real__ a), bits (__real__ b));
  CHECK (a * wide / wide == a, bits (__real__ a), bits (__real__ b));
}

int
main (void)
{
  for (int i = 0; i < ROUNDS; i++)
    {
      check_division (10);
      check_division (127);
      check_exactness (1 + i % 23);
      volatile unsigned long long n = random_two_words ();
      check_conversion (n, (float) n, 24);
      check_conversion (n, n, 32);
      check_complex (i & 1 ? 0x1p100f : i & 2 ? 0x1p-100f : 1);
    }

  volatile float zero = 0, three = 3;
  volatile int exponent = 5;
  CHECK (__divqf3 (zero, three) == 0, 0, 3);
  CHECK (__divqf3 (three, zero) == FLT_MAX, 3, 0);
  CHECK (__divqf3 (FLT_MAX, FLT_MAX) == 1, 0, 0);
  CHECK ((long long) (three / -4) == 0, 3, 4);
  CHECK (__builtin_powif (three, exponent) == 243, 3, 5);
  CHECK (__builtin_powil (three + 1, -exponent) == 0x1p-10L, 4, 5);
  return 0;
}
