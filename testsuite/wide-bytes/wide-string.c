/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Wide literals: size and contents. */
#include <stddef.h>
void abort (void);
int
main (void)
{
  const wchar_t *volatile p = L"ab";
  if (sizeof L"ab" != 3 * sizeof (wchar_t) || p[1] != 'b' || p[2])
    abort ();
  return 0;
}
