/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A loop storing 0.0 must not become memset to zero. */
void abort (void);
float a[64];
__attribute__ ((noipa)) void
clear (float *p, int n)
{
  for (int i = 0; i < n; i++)
    p[i] = 0;
}
int
main (void)
{
  volatile float *p = a;
  clear (a, 64);
  if (p[9] != 0)
    abort ();
  return 0;
}
