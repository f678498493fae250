/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Over-aligned locals. */
void abort (void);
__attribute__ ((noipa)) void
fill (int *p, int n, int v)
{
  if ((__UINTPTR_TYPE__) p % 16)
    abort ();
  while (n--)
    *p++ = v;
}
int
main (void)
{
  _Alignas(16) int a[5];
  _Alignas(16) int b[5];
  fill (a, 5, 1);
  fill (b, 5, 2);
  if (a[0] != 1 || a[4] != 1 || b[0] != 2 || b[4] != 2)
    abort ();
  return 0;
}
