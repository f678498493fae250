/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Atomic builtins pick the routine by size in bytes. */
void abort (void);
int
main (void)
{
  static long long x = 5;
  static int y = 6;
  if (__atomic_load_n (&y, __ATOMIC_RELAXED) != 6
      || sizeof __atomic_load_n (&x, 0) != sizeof x)
    abort ();
  return 0;
}
