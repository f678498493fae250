/* The second file of linkage.cc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "linkage.h"

[[gnu::init_priority (200)]] static Noisy first ('a');
[[gnu::init_priority (2000)]] static Noisy third ('c');

int (*other_function ()) ()
{
  return next_serial;
}

float *
other_total ()
{
  return &Tally<float>::total;
}
