/* Division of long longs.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* Most divisors are small, and then a few divisions of words do the job.  The
   rest go to the one copy of the general routine.  */

typedef unsigned long long u64;

u64 __udivmodhi4 (u64, u64, u64 *);
u64 __udivhi3 (u64, u64);
u64 __umodhi3 (u64, u64);
long long __divhi3 (long long, long long);
long long __modhi3 (long long, long long);

/* Return N / D, and store N % D in *REMAINDER.  */

static u64 __attribute__ ((noinline)) divide (u64 *remainder, u64 n, u64 d)
{
  unsigned int high = n >> 32, low = n, divisor = d;
  if (d >> 32 || (high && divisor >> 16))
    return __udivmodhi4 (n, d, remainder);
  if (!high)
    {
      *remainder = low % divisor;
      return low / divisor;
    }

  /* Each remainder fits in half a word, beside the next half of LOW.  */
  unsigned int middle = high % divisor << 16 | low >> 16;
  unsigned int last = middle % divisor << 16 | (low & 0xffff);
  *remainder = last % divisor;
  return (u64) (high / divisor) << 32
	 | (middle / divisor << 16 | last / divisor);
}

static inline u64
negate_if (int condition, u64 x)
{
  return condition ? -x : x;
}

u64
__udivhi3 (u64 n, u64 d)
{
  u64 remainder;
  return divide (&remainder, n, d);
}

u64
__umodhi3 (u64 n, u64 d)
{
  u64 remainder;
  divide (&remainder, n, d);
  return remainder;
}

long long
__divhi3 (long long n, long long d)
{
  return negate_if ((n ^ d) < 0,
		    __udivhi3 (negate_if (n < 0, n), negate_if (d < 0, d)));
}

long long
__modhi3 (long long n, long long d)
{
  return negate_if (n < 0,
		    __umodhi3 (negate_if (n < 0, n), negate_if (d < 0, d)));
}
