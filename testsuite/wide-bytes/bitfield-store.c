/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Adjacent bit-field stores and compares. */
void abort (void);
struct s
{
  unsigned a : 8, b : 8, c : 16;
  int d : 5;
} g;
__attribute__ ((noipa)) void
f (struct s *p)
{
  p->a = 1;
  p->b = 2;
  p->c = 0x345;
  p->d = -3;
}
int
main (void)
{
  f (&g);
  if (g.a != 1 || g.b != 2 || g.c != 0x345 || g.d != -3)
    abort ();
  return 0;
}
