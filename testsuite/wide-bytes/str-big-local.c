/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Local array initialised from a literal holding a big char. */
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
int
main (void)
{
  char a[3] = BIGS "z";
  char *volatile p = a;
  if (p[0] != BIG || p[1] != 'z' || p[2])
    abort ();
  return 0;
}
