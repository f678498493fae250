/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Complex arguments pushed on the stack. */
void abort (void);
__attribute__ ((noipa)) void
f (int a, _Complex float z, _Complex long long w, int b)
{
  if (a != 1 || __real__ z != 2 || __imag__ z != 3
      || __real__ w != 5
      /* cppcheck-suppress incorrectLogicOperator */
      || __imag__ w != 6 || b != 4)
    abort ();
}
int
main (void)
{
  f (1, 2.0f + 3.0fi, 5 + 6i, 4);
  return 0;
}
