/* Print the energy of a signal, which energy.asm works out.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <stdio.h>

extern float energy (const float *samples, int count);

float samples[] = { 1.5, -2, 0.5, 3 };

int
main (void)
{
  printf ("energy %g\n", energy (samples, sizeof samples / sizeof *samples));
  return 0;
}
