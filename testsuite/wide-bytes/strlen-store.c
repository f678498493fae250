/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* The strlen pass tracks stores of big chars. */
#include <limits.h>
/* A char value that needs more than 8 bits where char has them.  */
#if CHAR_BIT >= 32
#define BIG 0x12345600
#define BIGS "\x12345600"
#else
#define BIG 0x56
#define BIGS "\x56"
#endif
void abort (void);
__attribute__ ((noipa)) unsigned
f (char *p)
{
  p[0] = 'a';
  p[1] = BIG;
  p[2] = 0;
  return __builtin_strlen (p);
}
int
main (void)
{
  char b[4];
  if (f (b) != 2)
    abort ();
  return 0;
}
