/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* memset stores the whole char value. */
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
char a[2], b[40];
int
main (void)
{
  char *volatile p = a, *volatile q = b;
  __builtin_memset (a, BIG + 1, sizeof a);
  __builtin_memset (b, -1, sizeof b);
  if (p[0] != BIG + 1 || p[1] != BIG + 1 || q[39] != (char) -1)
    abort ();
  return 0;
}
