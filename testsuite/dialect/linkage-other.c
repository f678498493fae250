/* The second file of linkage.c.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

int shared_count;
float shared_gain, initialized_gain = 5;
int shared_buffer[8] __attribute__ ((aligned (64)));

int
replaced (void)
{
  return 2;
}

void
add_to_shared (void)
{
  shared_count++;
  shared_gain++;
  shared_buffer[7]++;
}
