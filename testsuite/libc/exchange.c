/* Octets and IEEE numbers, for exchange with other machines.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"
#include "random.h"

#include <c4x/ieee.h>
#include <c4x/octets.h>
#include <float.h>
#include <math.h>

static void
check_octets (void)
{
  static const unsigned char octets[] = { 0x101, 2, 3, 4, 0xff, 6, 7 };
  unsigned words[3] = { -1, -1, -1 };
  unsigned char back[8] = { [7] = 99 };

  c4x_pack_octets (words, octets, 7);
  CHECK (words[0] == 0x04030201 && words[1] == 0x0706ff && words[2] == -1U);
  c4x_unpack_octets (back, words, 7);
  CHECK (back[0] == 1 && back[4] == 0xff && back[6] == 7 && back[7] == 99);

  c4x_pack_octets_be (words, octets, 5);
  CHECK (words[0] == 0x01020304 && words[1] == 0xff000000);
  c4x_unpack_octets_be (back, words, 6);
  CHECK (back[1] == 2 && back[4] == 0xff && back[5] == 0 && back[6] == 7);
  c4x_pack_octets (words, octets, 4);
  CHECK (words[1] == 0xff000000);
}

static void
check_single (unsigned bits)
{
  int biased = bits >> 23 & 0xff;
  if (biased == 0 || biased == 0xff)
    return;

  long double value = ldexpl ((bits & 0x7fffff) | 0x800000, biased - 150);
  if (bits >> 31)
    value = -value;
  CHECK (c4x_from_ieee_single (bits) == value);
  CHECK (c4x_to_ieee_single (value) == bits);

  unsigned long long wide = (unsigned long long) (bits >> 31) << 63
			    | (unsigned long long) (biased + 896) << 52
			    | (unsigned long long) (bits & 0x7fffff) << 29;
  CHECK (c4x_to_ieee_double (value) == wide);
  CHECK (c4x_from_ieee_double (wide + 0xfffffff) == value);
}

static void
check_limits (void)
{
  CHECK (c4x_to_ieee_single (0) == 0 && c4x_to_ieee_double (0) == 0);
  CHECK (c4x_from_ieee_single (0x80000000) == 0);
  CHECK (c4x_from_ieee_single (0x7f800000) == FLT_MAX);
  CHECK (c4x_from_ieee_single (0xff800000) == -FLT_MAX);
  CHECK (c4x_from_ieee_single (0x7fc00000) == 0);
  CHECK (c4x_from_ieee_single (0x003fffff) == 0);
  CHECK (c4x_to_ieee_single (c4x_from_ieee_single (0x00400001)) == 0x00400001);
  CHECK (c4x_to_ieee_single (c4x_from_ieee_single (0x807fffff)) == 0x807fffff);

  CHECK (c4x_from_ieee_double (0) == 0 && c4x_from_ieee_double (1) == 0);
  CHECK (c4x_from_ieee_double (0x7fe0000000000000) == FLT_MAX);
  CHECK (c4x_from_ieee_double (0x7ff8000000000000) == 0);
  CHECK (c4x_from_ieee_double (0x3fb999999999999a) == 0.1f);
  CHECK (c4x_from_ieee_doublel (0xbfb999999999999a) == -0.1L);
  CHECK (c4x_from_ieee_double (0x3ff0000010000000) == 1);
  CHECK (c4x_from_ieee_double (0x3ff0000030000000) == 1 + 0x1p-22f);
}

int
main (void)
{
  check_octets ();
  for (int i = 0; i < 2000; i++)
    {
      unsigned bits = random_word ();
      check_single (bits);
      check_single (bits & 0xff800000);
    }
  check_limits ();
  return 0;
}
