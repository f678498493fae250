/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* The folder must not sign-extend a literal from the host char. */
void abort (void);
static const char t[] = "\377\200";
int
main (void)
{
  if ("\377"[0] != (char) 255 || t[1] != (char) 128)
    abort ();
  return 0;
}
