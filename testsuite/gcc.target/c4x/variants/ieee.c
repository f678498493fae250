/* The conversions to and from IEEE's format agree with the library's.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

#include <c4x/ieee.h>
#include <float.h>

static OPAQUE unsigned
to_ieee (float x)
{
  return __builtin_c4x_to_ieee (x);
}

static OPAQUE float
from_ieee (unsigned bits)
{
  return __builtin_c4x_from_ieee (bits);
}

static void
check_normal (unsigned bits)
{
  unsigned exponent = bits >> 23 & 0xff;
  if (exponent < 2 || exponent == 0xff)
    return;
  CHECK (from_ieee (bits) == c4x_from_ieee_single (bits));
  CHECK (to_ieee (from_ieee (bits)) == bits);
}

int
main (void)
{
  CHECK (to_ieee (0) == 0);
  CHECK (to_ieee (1) == 0x3f800000);
  CHECK (to_ieee (-2) == 0xc0000000);
  CHECK (to_ieee (from_ieee (0x80800001)) == 0x80800001);
  CHECK (from_ieee (0) == 0);
  CHECK (from_ieee (0x80000000) == 0);
  CHECK (from_ieee (0x007fffff) == 0);
  CHECK (from_ieee (0x7f800000) == FLT_MAX);
  CHECK (from_ieee (0xff800000) < -FLT_MAX);
  CHECK (to_ieee (from_ieee (0xff800000)) == 0xff800000);

  unsigned random = 1;
  for (unsigned i = 0; i < 512; i++)
    {
      random = random * 1664525 + 1013904223;
      check_normal (random);
      check_normal (i << 23);
      check_normal (i << 23 | 0x7fffff);
    }
  return 0;
}
