/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Static float data agrees with computed values. */
void abort (void);
float f[] = { 1, -1, -1.5, 0.25, 0 };
long double d[] = { 3, -0.75L };
int
main (void)
{
  volatile int one = 1;
  volatile float *p = f;
  volatile long double *q = d;
  if (p[0] != one || p[1] != -one || p[2] * 2 != -3 * one || p[3] * 4 != one
      || p[4] != one - 1 || q[0] != 3 * one || q[1] * 4 != -3 * one)
    abort ();
  return 0;
}
