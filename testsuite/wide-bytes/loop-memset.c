/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A fill loop must not become memset of the wrong value. */
void abort (void);
int a[50];
long long b[50];
__attribute__ ((noipa)) void
f (int n)
{
  for (int i = 0; i < n; i++)
    a[i] = 0x01010101;
  for (int i = 0; i < n; i++)
    b[i] = -1;
}
int
main (void)
{
  f (50);
  if (a[7] != 0x01010101 || b[49] != -1)
    abort ();
  return 0;
}
