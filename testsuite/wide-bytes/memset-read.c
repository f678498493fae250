/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A load after memset sees the whole char value. */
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
  unsigned char a[20];
  __builtin_memset (a, BIG + 1, sizeof a);
  if (a[3] != BIG + 1)
    abort ();
  __builtin_memset (a, 200, sizeof a);
  if (a[4] != 200)
    abort ();
  return 0;
}
