/* Random conversions by sscanf.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "peer.h"

static char text[60], format[60];

/* Make a format with one conversion that is assigned, then %n.  */

static void
make_format (const char *size, const char *conversion)
{
  static const char *const leads[]
      = { "", "", "", "", " ", "1", "%%", "%*c", "%*2d", "%*[0-4]" };
  char *next = format + sprintf (format, "%s%%", RANDOM_CHOICE (leads));
  if (random_below (2))
    next += sprintf (next, "%u", 1 + random_below (8));
  sprintf (next, "%s%s%%n", size, conversion);
}

static void
report (int assigned, int length)
{
  printf (" [%s] [%s] %d %d\n", text, format, assigned, length);
}

static void
scan_integer (void)
{
  static const char *const conversions[] = { "d", "i", "u", "o", "x", "X" };
  char *next = random_digits (text, random_below (3), " -+%");
  random_digits (next, random_below (9), "001234567789af ");

  int length = -1, assigned;
  if (random_below (2))
    {
      long long value = 77;
      make_format ("ll", RANDOM_CHOICE (conversions));
      assigned = sscanf (text, format, &value, &length);
      printf ("%lld", value);
    }
  else
    {
      int value = 77;
      make_format ("", RANDOM_CHOICE (conversions));
      assigned = sscanf (text, format, &value, &length);
      printf ("%d", value);
    }
  report (assigned, length);
}

/* glibc accepts an exponent with no digits, which C does not, so no width
   here cuts one short.  */

static void
scan_real (void)
{
  static const char *const conversions[] = { "f", "e", "g", "a", "E" };
  float value = 77;
  int length = -1;
  if (random_below (2))
    {
      random_digits (text, random_below (14), "01234567899.. +");
      make_format ("", RANDOM_CHOICE (conversions));
    }
  else
    {
      double number = random_real (24);
      sprintf (text, random_below (2) ? " %.9g," : "%a", number);
      strcpy (format, "%f%n");
    }
  int assigned = sscanf (text, format, &value, &length);
  printf ("%a", value);
  report (assigned, length);
}

static void
scan_characters (void)
{
  static const char *const conversions[]
      = { "s", "[a-c]", "[^c]", "[]a]", "[^]-]", "[ab-]", "[ -9]" };
  char word[20] = "";
  int length = -1;
  random_digits (text, random_below (12), "aabbc]- 1");
  make_format ("", RANDOM_CHOICE (conversions));
  int assigned = sscanf (text, format, word, &length);
  printf ("[%s]", word);
  report (assigned, length);
}

int
main (void)
{
  static void (*const scanners[]) (void)
      = { scan_integer, scan_real, scan_characters };
  for (int i = 0; i < ROUNDS; i++)
    RANDOM_CHOICE (scanners) ();
  return 0;
}
