/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Floats omitted from a static initialiser equal 0.0. */
void abort (void);
struct
{
  int n;
  float x;
  long double y;
} s = { 1 };
float t[4] = { 2, [2] = 3 };
int
main (void)
{
  volatile __typeof__ (s) *p = &s;
  volatile float *q = t;
  if (p->x != 0 || p->y != 0 || q[1] != 0 || q[3] != 0)
    abort ();
  return 0;
}
