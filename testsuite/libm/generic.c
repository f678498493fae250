/* <tgmath.h> chooses the function by the argument's type.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../libc/check.h"

#include <tgmath.h>

int
main (void)
{
  CHECK (1 + sqrt (4) == 3 && 2 * fabs (-1.5f) == 3);
  CHECK (sizeof sqrt (2.0L) == 2
	 && fabs (sqrt (2.0L) - 1.414213562373L) < 2e-9);
  CHECK (fabs (3 + 4.0L * I) == 5 && cimag (conj (1.0L + I)) == -1);
  CHECK (fabs (exp (3.14159265L * I) + 1) < 1e-6);
  return 0;
}
