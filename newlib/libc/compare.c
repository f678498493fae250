/* Comparing strings.  The difference of two 32-bit characters
   overflows, so it cannot be the result.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"

#include <string.h>
#include <wchar.h>

#define ORDER(a, b) ((a) < (b) ? -1 : (a) > (b))

/* The index that decides between two strings, looking no further than LAST.  */

static inline size_t
string_mismatch (const char *a, const char *b, size_t last)
{
  size_t i = 0;
  while (i != last && a[i] == b[i] && a[i])
    i++;
  return i;
}

OVERRIDABLE int
strcmp (const char *a, const char *b)
{
  unsigned char left, right;
  do
    {
      left = *a++;
      right = *b++;
    }
  while (left == right && left);
  return ORDER (left, right);
}

OVERRIDABLE int
strncmp (const char *a, const char *b, size_t count)
{
  if (count == 0)
    return 0;
  size_t i = string_mismatch (a, b, count - 1);
  return ORDER ((unsigned char) a[i], (unsigned char) b[i]);
}

OVERRIDABLE int
wmemcmp (const wchar_t *a, const wchar_t *b, size_t count)
{
  for (; count > 0; count--, a++, b++)
    if (*a != *b)
      return ORDER (*a, *b);
  return 0;
}

OVERRIDABLE int
wcsncmp (const wchar_t *a, const wchar_t *b, size_t count)
{
  if (count == 0)
    return 0;
  size_t i = string_mismatch ((const char *) a, (const char *) b, count - 1);
  return ORDER (a[i], b[i]);
}

OVERRIDABLE int
wcscmp (const wchar_t *a, const wchar_t *b)
{
  return wcsncmp (a, b, (size_t) -1);
}

/* The only locale is "C".  */
SYNONYM (strcoll, strcmp);
SYNONYM (wcscoll, wcscmp);
