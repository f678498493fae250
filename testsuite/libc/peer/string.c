/* Random calls of the functions in <string.h> and <ctype.h>.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "peer.h"

#include <ctype.h>

static char a[24], b[24], area[100];

static int
sign (int n)
{
  return (n > 0) - (n < 0);
}

static int
offset (const void *found, const char *base)
{
  return found ? (const char *) found - base : -1;
}

static void
search (size_t n, char c)
{
  printf ("%s %s %d %c: %d %d %d %d", a, b, (int) n, c, sign (strcmp (a, b)),
	  sign (strncmp (a, b, n)), sign (memcmp (a, b, n)),
	  sign (strcoll (a, b)));
  printf (" %d %d %d", (int) strlen (a), (int) strspn (a, b),
	  (int) strcspn (a, b));
  printf (" %d %d %d %d %d\n", offset (strchr (a, c), a),
	  offset (strrchr (a, c), a), offset (memchr (a, c, n), a),
	  offset (strpbrk (a, b), a), offset (strstr (a, b), a));
}

static void *
change (char *to, size_t n, char c)
{
  switch (random_below (8))
    {
    case 0:
      return memcpy (to, a, n);
    case 1:
      return memset (to, c, n);
    case 2:
      return strcpy (to, a);
    case 3:
      return strncpy (to, a, n);
    case 4:
      return strcat (strcpy (to, a), b);
    case 5:
      return strncat (strcpy (to, a), b, n);
    case 6:
      return strtok (strcpy (to, a), b);
    default:
      return memmove (to, area + random_below (8), n);
    }
}

static void
classify (int c)
{
  static int (*const classes[]) (int)
      = { isalnum, isalpha, isblank, iscntrl, isdigit, isgraph,
	  islower, isprint, ispunct, isspace, isupper, isxdigit };
  for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
    putchar (classes[i](c) ? '1' : '0');
  printf (" %d %d\n", tolower (c), toupper (c));
}

int
main (void)
{
  for (int c = EOF; c < 256; c++)
    classify (c);

  for (int i = 0; i < ROUNDS; i++)
    {
      random_digits (a, random_below (sizeof a), "aab\351");
      random_digits (b, random_below (5), "aab\351");
      size_t n = random_below (random_below (2) ? 4 : sizeof a);
      char c = "abc"[random_below (3)];
      search (n, c);

      for (int j = 0; j < 40; j++)
	area[j] = 'A' + j;
      printf ("%d ", offset (change (area + random_below (8), n, c), area));
      for (int j = 0; j < 40; j++)
	putchar (area[j] ? area[j] : '.');
      putchar ('\n');
    }
  return 0;
}
