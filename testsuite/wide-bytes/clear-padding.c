/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* __builtin_clear_padding leaves the value bits alone. */
void abort (void);
int
main (void)
{
  struct
  {
    unsigned a : 20;
    int b;
  } s = { 0xabcde, -1 };
  __builtin_clear_padding (&s);
  if (s.a != 0xabcde || s.b != -1)
    abort ();
  return 0;
}
