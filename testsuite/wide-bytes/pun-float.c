/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Folded and run-time float bit patterns agree. */
void abort (void);
static inline unsigned
bits (float f)
{
  unsigned u;
  __builtin_memcpy (&u, &f, sizeof u);
  return u;
}
static inline float
val (unsigned u)
{
  float f;
  __builtin_memcpy (&f, &u, sizeof u);
  return f;
}
int
main (void)
{
  volatile float x = 5.5f;
  volatile unsigned w = 0x02345678;
  if (bits (5.5f) != bits (x) || val (0x02345678) != val (w))
    abort ();
  return 0;
}
