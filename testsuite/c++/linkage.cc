/* One copy across files, and the order of constructors and destructors.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"
#include "linkage.h"

static Noisy last ('d');
[[gnu::init_priority (300)]] static Noisy second ('b');

void
note (char event)
{
  std::putchar (event);
}

int
main ()
{
  CHECK (other_function () == next_serial);
  CHECK (next_serial () == 1 && other_function () () == 2);
  CHECK (other_total () == &Tally<float>::total && *other_total () == 0);
}
