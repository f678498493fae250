/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* memcpy from a constant int array. */
void abort (void);
static const int t[3] = { 0x1234, -2, 0x100 };
int d[3];
int
main (void)
{
  int *volatile p = d;
  __builtin_memcpy (d, t, sizeof t);
  if (p[0] != 0x1234 || p[1] != -2 || p[2] != 0x100)
    abort ();
  return 0;
}
