/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Negation, fabs, signbit and copysign need no sign-magnitude format. */
void abort (void);
int
main (void)
{
  volatile float x = -1.5f, y = 2;
  if (-x != 1.5f || __builtin_fabsf (x) != 1.5f || !__builtin_signbit (x)
      || __builtin_signbit (y))
    abort ();
  return 0;
}
