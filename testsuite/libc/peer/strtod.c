/* Random and hard cases for strtof and the strtol family.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "peer.h"

static char text[300];

static void
make_decimal (void)
{
  char *next = random_digits (text, random_below (3) == 0, " +-");
  next = random_digits (next, 1, "123456789");
  next = random_digits (next, random_below (8), "0123456789");
  if (random_below (2))
    *next++ = '.';
  next = random_digits (next, random_below (4), "0123456789");
  if (random_below (2))
    next += sprintf (next, "e%d", (int) random_below (60) - 36);
  random_digits (next, random_below (3), "e+-x.");
}

static void
make_hexadecimal (void)
{
  char *next = text + sprintf (text, "0x");
  next = random_digits (next, random_below (10), "0123456789abcdefABCDEF");
  *next++ = '.';
  next = random_digits (next, random_below (24), "008f");
  sprintf (next, "1p%d", (int) random_below (100) - 25);
}

/* Write a number that lies halfway between two floats, or a hair to either
   side, with all its digits.  */

static void
make_tie (void)
{
  unsigned mantissa = random_word () >> 7 | 1U << 24 | 1;
  sprintf (text, "%.140Le", ldexpl (mantissa, (int) random_below (250) - 149));

  char *last = strchr (text, 'e') - 1;
  unsigned side = random_below (3);
  if (side == 1)
    *last = '1';
  else if (side == 2)
    {
      for (; *last == '0' || *last == '.'; last--)
	if (*last == '0')
	  *last = '9';
      --*last;
    }
}

static void
convert_real (void)
{
  static void (*const makers[]) (void)
      = { make_decimal, make_decimal, make_decimal, make_hexadecimal,
	  make_tie };
  RANDOM_CHOICE (makers) ();

  char *end;
  errno = 0;
  double value = strtof (text, &end);
  printf ("%s %a %d %d\n", text, value, (int) (end - text), errno == ERANGE);
}

static void
convert_integer (void)
{
  static const int bases[] = { 0, 0, 2, 8, 10, 10, 16, 36 };
  static const char *const prefixes[] = { "", "", "", "0", "0x", "0X" };
  int base = RANDOM_CHOICE (bases);

  char *next = random_digits (text, random_below (3), " \t+--");
  next += sprintf (next, "%s", RANDOM_CHOICE (prefixes));
  const char *alphabet = random_below (2) ? "0123456789" : "01017aFz";
  random_digits (next, random_below (24), alphabet);

  char *end;
  errno = 0;
  long long value = strtoll (text, &end, base);
  printf ("%s %d: %lld %d %d", text, base, value, (int) (end - text),
	  errno == ERANGE);
  errno = 0;
  unsigned long long magnitude = strtoull (text, NULL, base);
  printf (" %llu %d\n", magnitude, errno == ERANGE);
}

int
main (void)
{
  for (int i = 0; i < ROUNDS / 2; i++)
    {
      convert_real ();
      convert_integer ();
    }
  return 0;
}
