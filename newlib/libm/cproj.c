/* cproj: with no infinity, the projection changes nothing.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"

#include <complex.h>

OVERRIDABLE double complex
cproj (double complex z)
{
  return z;
}

SYNONYM (cprojf, cproj);
