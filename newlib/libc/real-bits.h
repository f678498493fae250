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

/* A register holds the exponent above a 32-bit mantissa: the sign and 31 bits
   of fraction.  Integer instructions see only the mantissa, so the exponent
   goes by way of the stack.  */

static inline int
raw_exponent (long double value)
{
  int word;
  __asm__("pushf\t%1\n\tpop\t%0" : "=f"(word) : "f"(value) : "cc");
  return word >> 24;
}

static inline unsigned
raw_mantissa (long double value)
{
  unsigned mantissa;
  __asm__("ldiu\t%1,%0" : "=d"(mantissa) : "f"(value));
  return mantissa;
}

static inline long double
raw_real (int exponent, unsigned mantissa)
{
  long double value;
  __asm__("push\t%1\n\tpopf\t%0\n\tldiu\t%2,%0"
	  : "=&f"(value)
	  : "d"((unsigned) exponent << 24), "d"(mantissa)
	  : "cc");
  return value;
}

#endif
