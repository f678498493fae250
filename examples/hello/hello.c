/* The first program to try.
   SPDX-License-Identifier: BSD-2-Clause */

#include <stdio.h>

int
main (void)
{
  printf ("Hello world!\n");
  return 0;
}
