/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A braced char array keeps values above 255. */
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
const char t[] = { 1, BIG, -1, 200, 0 };
int
main (void)
{
  const char *volatile p = t;
  if (p[1] != BIG || p[2] != (char) -1 || p[3] != (char) 200 || t[1] != BIG)
    abort ();
  return 0;
}
