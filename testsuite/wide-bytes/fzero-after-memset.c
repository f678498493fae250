/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Storing 0.0 after memset to zero is not redundant. */
void abort (void);
struct s
{
  int n[20];
  float x;
} g;
__attribute__ ((noipa)) void
init (struct s *p)
{
  __builtin_memset (p, 0, sizeof *p);
  p->x = 0;
}
int
main (void)
{
  init (&g);
  if (*(volatile float *) &g.x != 0)
    abort ();
  return 0;
}
