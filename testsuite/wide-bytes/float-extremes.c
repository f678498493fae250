/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Negating the extreme values agrees between folder and run time. */
void abort (void);
int
main (void)
{
  volatile float m = __FLT_MIN__, x = __FLT_MAX__, nm = -__FLT_MIN__;
  if (!(m > 0) || !(nm < 0) || -x != -__FLT_MAX__)
    abort ();
  return 0;
}
