/* Square roots are exact when they can be, whatever the seed's error.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-additional-options "-fno-math-errno" } */

#include "check.h"

#include <errno.h>
#include <float.h>
#include <math.h>

static OPAQUE float
root (float x)
{
  return sqrtf (x);
}

static OPAQUE __attribute__ ((optimize ("math-errno"))) float
checked_root (float x)
{
  return sqrtf (x);
}

static OPAQUE __attribute__ ((optimize ("fast-math"))) float
inverse_root (float x)
{
  return 1 / sqrtf (x);
}

int
main (void)
{
  for (int i = 1; i < 4096; i += 3)
    {
      float x = i;
      CHECK (root (x * x) == x);
      CHECK (root (x * x * 0x1p-126f) == x * 0x1p-63f);
      CHECK (root (x * x * 0x1p104f) == x * 0x1p52f);
      CHECK (fabsf (inverse_root (x * x) * x - 1) < 8 * FLT_EPSILON);
    }
  CHECK (root (0) == 0 && root (FLT_MAX) > 0x1.fffffp63f && errno == 0);
  checked_root (-root (4));
  CHECK (errno == EDOM);
  return 0;
}

/* { dg-final { runs-with --seed-error=1 --seed-error=-1 } } */
