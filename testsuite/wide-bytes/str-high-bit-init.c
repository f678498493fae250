/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Overriding one element of a string initializer keeps the others. */
void abort (void);
struct
{
  char c[4];
} s = { .c = "\377b", .c[1] = 'x' };
int
main (void)
{
  if (s.c[0] != (char) 255 || s.c[1] != 'x')
    abort ();
  return 0;
}
