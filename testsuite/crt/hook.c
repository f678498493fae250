/* The early hook runs with its constants, before variables get their values.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../libc/check.h"

#include <c4x/startup.h>

static volatile unsigned C4X_NO_INIT kept;
static volatile int cleared;

void
__c4x_early_init (void)
{
  static const unsigned constant = 0x12345678;
  kept = *(const volatile unsigned *) &constant;
  cleared = 1;
}

__attribute__ ((constructor)) static void
check_hook (void)
{
  CHECK (kept == 0x12345678 && cleared == 0);
}
