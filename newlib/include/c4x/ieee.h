/* Conversion between TI's floats and the bits of IEEE 754 numbers.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef _C4X_IEEE_H
#define _C4X_IEEE_H

#include <_ansi.h>

_BEGIN_STD_C

/* Results are rounded to nearest, ties to even.  From IEEE, infinities and
   values too large saturate, values too small and NaNs give 0, and errno is
   left alone.  To IEEE single, -2**128 gives minus infinity.  */

unsigned c4x_to_ieee_single (float __value);
float c4x_from_ieee_single (unsigned __bits);

__extension__ unsigned long long c4x_to_ieee_double (long double __value);
__extension__ float c4x_from_ieee_double (unsigned long long __bits);
__extension__ long double c4x_from_ieee_doublel (unsigned long long __bits);

_END_STD_C

#endif
