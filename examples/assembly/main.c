/* Call a routine written in assembly, in either argument model.
   SPDX-License-Identifier: BSD-2-Clause */

#include <stdio.h>

/* Return the largest magnitude among the COUNT samples, times GAIN.  */
extern float peak (const float *samples, int count, float gain);

int
main (void)
{
  static const float samples[] = { 0.5f, -3.25f, 2.0f, 1.0f };

  printf ("peak %g\n", peak (samples, 4, 2.0f));
  printf ("peak of nothing %g\n", peak (samples, 0, 2.0f));
  return 0;
}
