/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Division by constants, and unsigned char promoting to unsigned. */
#include <limits.h>
void abort (void);
int
main (void)
{
  volatile unsigned char c = UCHAR_MAX;
  volatile int i = -100;
  volatile unsigned long long u = 1000000000000;
  if (c / 7 != UCHAR_MAX / 7 || c < 1 || i / 7 != -14 || u / 3 != 333333333333
      || u % 7 != 1)
    abort ();
  return 0;
}
