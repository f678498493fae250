/* Errors, scaling and polynomials, for all the maths functions.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "kernel.h"

long double
__c4x_domain_error (void)
{
  errno = EDOM;
  return 0;
}

long double
__c4x_overflow (bool negative)
{
  errno = ERANGE;
  return negative ? -LDBL_MAX : LDBL_MAX;
}

long double
__c4x_scale (long double x, int power)
{
  if (x == 0)
    return 0;

  int exponent = raw_exponent (x);
  if (power > MAX_EXPONENT - exponent)
    return __c4x_overflow (x < 0);
  if (power < MIN_EXPONENT - exponent)
    {
      errno = ERANGE;
      return 0;
    }
  return raw_real (exponent + power, raw_mantissa (x));
}

long double
__c4x_polynomial (long double x, const long double *coefficients, int count)
{
  long double sum = *coefficients++;
  while (--count > 0)
    sum = product (sum, x) + *coefficients++;
  return sum;
}
