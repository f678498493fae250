/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* memcmp and memchr of constant objects. */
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
static const int a[2] = { 0x100, 1 }, b[2] = { 0x200, 1 };
int
main (void)
{
  if (!__builtin_memcmp (a, b, sizeof a)
      || __builtin_memchr ("abc", BIG + 'a', 3))
    abort ();
  return 0;
}
