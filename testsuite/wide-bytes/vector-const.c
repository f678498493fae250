/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Generic vector constants. */
void abort (void);
typedef int v4 __attribute__ ((vector_size (4 * sizeof (int))));
typedef long long v2 __attribute__ ((vector_size (4 * sizeof (int))));
v4 g = { 0x1234, 2, 3, -4 };
int
main (void)
{
  v4 a = { 0x1234, 2, 3, -4 };
  v2 c = (v2) a, d = (v2) g;
  a += g;
  if (a[0] != 0x2468 || a[3] != -8 || c[0] != d[0])
    abort ();
  return 0;
}
