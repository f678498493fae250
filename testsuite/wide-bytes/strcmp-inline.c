/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Inlined strcmp must not subtract chars in an int that is no wider. */
void abort (void);
__attribute__ ((noipa)) int
f (const char *p)
{
  return __builtin_strcmp (p, "a");
}
__attribute__ ((noipa)) int
g (const char *p)
{
  return __builtin_strcmp (p, "");
}
__attribute__ ((noipa)) int
h (const char *p, const char *q)
{
  return __builtin_memcmp (p, q, 1);
}
__attribute__ ((noipa)) int
k (const char *p, const char *q)
{
  return __builtin_strncmp (p, q, 1);
}
int
main (void)
{
  char s[2] = { (char) -1, 0 };
  if (f (s) <= 0 || g (s) <= 0 || h (s, "a") <= 0 || k (s, "a") <= 0)
    abort ();
  return 0;
}
