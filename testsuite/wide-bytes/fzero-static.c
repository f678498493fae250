/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Static floats with no initialiser, or a zero one, equal 0.0 (TI zero is not all-bits-zero). */
void abort (void);
float a, b = 0, c[3];
int
main (void)
{
  volatile float *p = &a, *q = &b, *r = c;
  if (*p != 0 || *q != 0 || r[2] != 0)
    abort ();
  return 0;
}
