/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Plain ASCII literals: size, indexing, padding, __func__. */
void abort (void);
struct s
{
  int n;
  char c[6];
  int m;
} g = { 1, "xy", 2 };
int
main (void)
{
  char a[8] = "abc";
  volatile int i = 2;
  if (sizeof "abc" != 4 || "abc"[1] != 'b' || "abc"[i] != 'c' || a[i] != 'c'
      || a[i + 5])
    abort ();
  if (g.c[1] != 'y' || g.c[5] || g.m != 2 || sizeof __func__ != 5
      || __func__[i] != 'i')
    abort ();
  return 0;
}
