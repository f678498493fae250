/* Random conversions by printf.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "peer.h"

static char format[40], text[400];

/* Make a format with some of FLAGS, and a precision below PRECISION_LIMIT.  */

static void
make_format (const char *flags, int precision_limit, const char *size,
	     char conversion)
{
  char *next = format;
  *next++ = '%';
  for (; *flags; flags++)
    if (random_below (4) == 0)
      *next++ = *flags;
  if (random_below (2))
    next += sprintf (next, "%u", 1 + random_below (24));
  if (precision_limit && random_below (3))
    next += sprintf (next, ".%u", random_below (precision_limit));
  sprintf (next, "%s%c", size, conversion);
}

static int
print_integer (size_t room)
{
  char conversion = "diuoxX"[random_below (6)];
  int negative = random_below (2);
  if (random_below (2))
    {
      make_format ("-+ #0", 25, "ll", conversion);
      unsigned long long value = random_bits (64);
      return snprintf (text, room, format, negative ? -value : value);
    }
  make_format ("-+ #0", 14, "", conversion);
  unsigned value = random_bits (32);
  return snprintf (text, room, format, negative ? -value : value);
}

static int
print_real (size_t room)
{
  char conversion = "feEgG"[random_below (5)];
  int precision_limit = random_below (20) ? 12 : 170;
  /* glibc drops a zero when %#g rounds up to a power of ten.  */
  const char *flags = (conversion | 32) == 'g' ? "-+ 0" : "-+ #0";
  if (random_below (4) == 0)
    {
      make_format (flags, precision_limit, "L", conversion);
      return snprintf (text, room, format, random_real (32));
    }
  make_format (flags, precision_limit, "", conversion);
  return snprintf (text, room, format, (double) random_real (24));
}

static int
print_other (size_t room)
{
  char word[20];
  switch (random_below (3))
    {
    case 0:
      make_format ("-+ #0", 0, "", "aA"[random_below (2)]);
      return snprintf (text, room, format, (double) random_real (24));
    case 1:
      make_format ("-", 0, "", 'c');
      return snprintf (text, room, format, '!' + random_below (90));
    default:
      make_format ("-", 20, "", 's');
      random_digits (word, random_below (sizeof word), "abc %");
      return snprintf (text, room, format, word);
    }
}

int
main (void)
{
  static int (*const printers[]) (size_t)
      = { print_integer, print_real, print_real, print_other };

  for (int i = 0; i < ROUNDS; i++)
    {
      size_t room = random_below (8) ? sizeof text : 1 + random_below (12);
      int length = RANDOM_CHOICE (printers) (room);
      printf ("%s [%s] %d\n", format, text, length);
    }
  return 0;
}
