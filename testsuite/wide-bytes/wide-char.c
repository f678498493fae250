/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Wide character constants. */
void abort (void);
int
main (void)
{
  if (L'a' != 'a' || U'\u20ac' != 0x20ac)
    abort ();
  return 0;
}
