/* What the maths functions in C share.

   Each is written once, for long double, and is good to 24 to 28 of its 32
   bits.  Rounding that gives the float and double function.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_MATH_KERNEL_H
#define C4X_MATH_KERNEL_H

#include "constants.h"
#include "overridable.h"
#include "real-bits.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>

#define PI 3.14159265358979323846L
#define LN2 0.69314718055994530942L

#define LENGTH(array) ((int) (sizeof (array) / sizeof (array)[0]))

/* One multiply instruction, on floats or long doubles.  All 32 bits of the
   product are kept, but the C3x uses only 24 of each operand.  */
#define SHORT_PRODUCT(a, b)                                                   \
  __extension__({                                                             \
    long double product_;                                                     \
    __asm__("mpyf3\t%1,%2,%0" : "=f"(product_) : "f"(a), "f"(b) : "cc");      \
    product_;                                                                 \
  })

/* X with the bits of MASK cleared from its mantissa.  */
#define CLEAR_BITS(x, mask)                                                   \
  __extension__({                                                             \
    long double head_ = (x);                                                  \
    __asm__("andn\t%1,%0" : "+f"(head_) : "n"(mask) : "cc");                  \
    head_;                                                                    \
  })

/* The product of two such heads is exact.  */

static inline long double
head16 (long double x)
{
  return CLEAR_BITS (x, 0xffff);
}

/* What SHORT_PRODUCT may ignore of X.  */

static inline long double
tail8 (long double x)
{
  return x - CLEAR_BITS (x, 0xff);
}

/* X * FACTOR, where FACTOR has no excess precision.  */

static inline long double
times (long double x, float factor)
{
#ifdef _C3x
  return SHORT_PRODUCT (x, factor) + SHORT_PRODUCT (tail8 (x), factor);
#else
  return SHORT_PRODUCT (x, factor);
#endif
}

/* A * B, without the call that the operator costs on the C3x.  */

static inline long double
product (long double a, long double b)
{
#ifdef _C3x
  return SHORT_PRODUCT (a, b)
	 + (SHORT_PRODUCT (tail8 (a), b) + SHORT_PRODUCT (a, tail8 (b)));
#else
  return SHORT_PRODUCT (a, b);
#endif
}

/* A / B to 30 bits, several times faster than the exactly rounded operator.
   The reciprocal of B must be in range.  */

static inline long double
quotient (long double a, long double b)
{
  float reciprocal = 1 / (float) b;
  float estimate = SHORT_PRODUCT (a, reciprocal);
  return estimate + SHORT_PRODUCT (a - times (b, estimate), reciprocal);
}

/* X - Y.  The adder has no guard bit, so in one step it would lose the last
   bit of an X just short of a power of two, when that matters most.  */

static inline long double
difference (long double x, float y)
{
  float half = 0.5f * y;
  return (x - half) - half;
}

static inline long double
one_plus (long double x)
{
  return difference (x, -1);
}

static inline int
floor_to_int (long double x)
{
  int result;
  __asm__("fix\t%1,%0" : "=f"(result) : "f"(x) : "cc");
  return result;
}

static inline long double
magnitude (long double x)
{
  return __builtin_fabsl (x);
}

static inline long double
negate_if (bool negate, long double x)
{
  return negate ? -x : x;
}

/* A polynomial, to 22 bits, whose coefficients come highest first.  */

static inline __attribute__ ((always_inline)) long double
short_polynomial (long double x, const float *coefficients, int count)
{
  long double sum = coefficients[0];
#pragma GCC unroll 8
  for (int i = 1; i < count; i++)
    sum = SHORT_PRODUCT (sum, x) + coefficients[i];
  return sum;
}

#define SHORT_POLYNOMIAL(x, array) short_polynomial (x, array, LENGTH (array))

/* The same, to full precision.  */
long double __c4x_polynomial (long double x, const long double *coefficients,
			      int count);
#define POLYNOMIAL(x, array) __c4x_polynomial (x, array, LENGTH (array))

/* Set errno, and return the result that goes with it.  */
long double __c4x_domain_error (void);
long double __c4x_overflow (bool negative);

/* X * 2**POWER, reporting overflow and underflow.  */
long double __c4x_scale (long double x, int power);

/* A number with more precision than a long double: HIGH + LOW.  */
struct sum
{
  long double high, low;
};

/* A * B, where the high part of B has at most 16 bits.  */

static inline struct sum
long_product (long double a, struct sum b)
{
  long double head = head16 (a);
  return (struct sum){ SHORT_PRODUCT (head, b.high),
		       SHORT_PRODUCT (a - head, b.high)
			   + SHORT_PRODUCT (a, b.low) };
}

/* Return T and set *POWER, so that exp (HIGH + LOW) is (1 + T) * 2**POWER.  */
long double __c4x_exp_parts (long double high, long double low, int *power);

/* The logarithm of X, which is positive, with a high part of 16 bits.  */
struct sum __c4x_log_parts (long double x);

/* These report errors as the standard functions do.  */
long double __c4x_exp (long double high, long double low);
long double __c4x_expm1 (long double x);
long double __c4x_log (long double x);
long double __c4x_log1p (long double x);
long double __c4x_sqrt (long double x);

/* sin (R + QUADRANT * pi / 2), where R is at most pi / 4.  */
long double __c4x_sin_reduced (long double r, int quadrant);

/* The assembly routines, and where they send the arguments that they do not
   handle.  */
float __c4x_sqrt_single (float x);
float __c4x_sqrt_unusual (float x);
float __c4x_exp_unusual (float x);
float __c4x_exp2_unusual (float x);
float __c4x_exp10_unusual (float x);
float __c4x_pow_unusual (float x, float y);
float __c4x_log_unusual (float x);
float __c4x_sin_unusual (float x);
float __c4x_cos_unusual (float x);
float __c4x_tan_unusual (float x);
float __c4x_atan_unusual (float x);
float __c4x_atan2_unusual (float y, float x);

/* Round X.  A negative overflow would round to -2**128, not -HUGE_VAL.  */

static inline float
narrow (long double x)
{
  return x == -LDBL_MAX ? -FLT_MAX : (float) x;
}

/* Make FUNCTION, defined in this file, the long double form of NAME.  */
#define EXPORT_LONG(name, function)                                           \
  extern __typeof (function) name##l __attribute__ ((weak, alias (#function)))

/* Define all three forms of NAME.  PARAMETERS are those of the double form,
   and CONVERT makes its result.  */
#define EXPORT(name, function, convert, parameters, arguments)                \
  OVERRIDABLE double name parameters                                          \
  {                                                                           \
    return convert (function arguments);                                      \
  }                                                                           \
  SYNONYM (name##f, name);                                                    \
  EXPORT_LONG (name, function)

#define EXPORT_UNARY(name, function)                                          \
  EXPORT (name, function, narrow, (double x), (x))
#define EXPORT_BINARY(name, function)                                         \
  EXPORT (name, function, narrow, (double x, double y), (x, y))

/* These are quicker, for functions that cannot overflow.  */
#define EXPORT_BOUNDED_UNARY(name, function)                                  \
  EXPORT (name, function, (float), (double x), (x))
#define EXPORT_BOUNDED_BINARY(name, function)                                 \
  EXPORT (name, function, (float), (double x, double y), (x, y))

/* Likewise, for a function whose result is an integer of TYPE.  */
#define EXPORT_INTEGER(type, name, function)                                  \
  OVERRIDABLE type name (double x)                                            \
  {                                                                           \
    return function (x);                                                      \
  }                                                                           \
  OVERRIDABLE type name##l (long double x)                                    \
  {                                                                           \
    return function (x);                                                      \
  }                                                                           \
  SYNONYM (name##f, name)

#endif
