/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A hex escape may fill a whole char. */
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
  const char *volatile p = "a" BIGS "b";
  if (p[1] != BIG || p[2] != 'b')
    abort ();
  return 0;
}
