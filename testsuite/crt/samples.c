/* A section and symbols of a user's own script, classic.ld.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../libc/check.h"

__attribute__ ((section ("samples"))) int samples[] = { 5, 6, 7 };
extern int first_sample[], after_samples[];

__attribute__ ((constructor)) static void
check_samples (void)
{
  CHECK ((unsigned) after_samples - (unsigned) first_sample == 3
	 && first_sample[2] == 7);
}
