/* The complex functions that newlib does not supply.  The long double forms
   that need any arithmetic have the precision of double.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"

#include <complex.h>
#include <math.h>

#define COMPLEX long double complex

/* Define the long double form of NAME, whose result has TYPE.  */
#define LONG_FORM(type, name, value)                                          \
  OVERRIDABLE type name##l (COMPLEX z)                                        \
  {                                                                           \
    return value;                                                             \
  }

#define BY_DOUBLE(name) LONG_FORM (COMPLEX, name, name (z))

/* clang-format off */
BY_DOUBLE (cacos) BY_DOUBLE (cacosh) BY_DOUBLE (ccos) BY_DOUBLE (ccosh)
BY_DOUBLE (casin) BY_DOUBLE (casinh) BY_DOUBLE (csin) BY_DOUBLE (csinh)
BY_DOUBLE (catan) BY_DOUBLE (catanh) BY_DOUBLE (ctan) BY_DOUBLE (ctanh)
BY_DOUBLE (cexp) BY_DOUBLE (clog) BY_DOUBLE (csqrt)

LONG_FORM (long double, creal, __real__ z)
LONG_FORM (long double, cimag, __imag__ z)
LONG_FORM (long double, cabs, hypotl (__real__ z, __imag__ z))
LONG_FORM (long double, carg, atan2l (__imag__ z, __real__ z))
LONG_FORM (COMPLEX, conj, ~z)
LONG_FORM (COMPLEX, cproj, z)

OVERRIDABLE COMPLEX
cpowl (COMPLEX base, COMPLEX exponent)
{
  return cpow (base, exponent);
}
/* clang-format on */

/* With no infinity, the projection changes nothing.  */

OVERRIDABLE double complex
cproj (double complex z)
{
  return z;
}

SYNONYM (cprojf, cproj);
