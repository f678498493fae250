/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Floats omitted from an automatic initialiser equal 0.0. */
void abort (void);
struct s
{
  int n[20];
  float x, y;
};
__attribute__ ((noipa)) void
use (float *p)
{
  if (*p != 0)
    abort ();
}
int
main (void)
{
  float a[40] = { 2 };
  struct s s = { { 1 }, 0 };
  use (a + 30);
  use (&s.x);
  use (&s.y);
  return 0;
}
