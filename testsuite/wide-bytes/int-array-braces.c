/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A braced int array is not a string, even if int is one byte. */
void abort (void);
const int t[] = { 1, 0x1234, -1, 200, 0 };
short u[2][2] = { { 300, 2 }, { -3, 4 } };
int
main (void)
{
  const int *volatile p = t;
  if (p[1] != 0x1234 || p[2] != -1 || p[3] != 200 || u[0][0] != 300
      || u[1][0] != -3)
    abort ();
  return 0;
}
