/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Reading a constant aggregate through another type. */
void abort (void);
static const union
{
  unsigned w[2];
  unsigned long long l;
  struct
  {
    unsigned a : 12, b : 12;
  } s;
} u = { { 0x12345678, 0x9abcdef0 } };
int
main (void)
{
  const volatile __typeof__ (u) *volatile p = &u;
  if (u.l != p->l || u.s.b != p->s.b)
    abort ();
  return 0;
}
