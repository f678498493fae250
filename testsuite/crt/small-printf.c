/* The small printf, and its order beside the streams.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

int
main (void)
{
  printf ("%-4d|%+05d|%#x|%.2s|%c|%lld|", 7, 42, 255, "abc", 'z', -5LL);
  printf ("%f|%lld|%Lg|%u|", 1.5, 1LL << 40, 1.5L, 9U);
#ifdef WITH_STREAMS
  fputs ("stream|", stdout);
#endif
  putchar ('.');
  puts ("");
  return 0;
}
