/* TI's intrinsic functions, which -mfast-fix does not change.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-mfast-fix" } */

#include "check.h"

#include <intrin.h>

static volatile float negative = -2.5, four = 4;
static volatile int wide = 0x1000003;

int
main (void)
{
  CHECK (ansi_ftoi (negative) == -2);
  CHECK (fast_ftoi (negative) == -3);
  CHECK ((int) negative == -3);
  CHECK (abs (-wide) == wide && labs (wide) == wide && fabs (negative) == 2.5);
#ifdef _C3x
  CHECK (fast_imult (wide, -5) == -15);
#else
  CHECK (fast_imult (wide, 2) == 0x2000006);
  CHECK (fabs (fast_invf (four) - 0.25) < 0.001);
  CHECK (fabs (__builtin_c4x_rsqrf (four) - 0.5) < 0.002);

  union
  {
    double image;
    unsigned bits;
  } converted = { toieee (negative) };
  CHECK (converted.bits == 0xc0200000);
  CHECK (frieee (converted.image) == negative);
#endif
  return 0;
}
