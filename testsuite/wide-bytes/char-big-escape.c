/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* A character constant may fill a whole char. */
#include <limits.h>
void abort (void);
int
main (void)
{
#if CHAR_BIT >= 32
  if ('\x1234' != 0x1234 || '\777' != 511 || '\xffffffff' != (char) -1)
    abort ();
#endif
  return 0;
}
