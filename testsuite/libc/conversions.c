/* Conversions where the host is no guide: TI's range, and C's own rules.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"
#include "random.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#ifndef ROUNDS
#define ROUNDS 1000
#endif

static char text[400];

#define CHECK_TEXT(expected, ...)                                             \
  CHECK (sprintf (text, __VA_ARGS__) == sizeof (expected) - 1                 \
	 && strcmp (text, expected) == 0)

union single
{
  unsigned bits;
  float value;
};

union extended
{
  unsigned bits[2];
  long double value;
};

static void
check_round_trip (unsigned bits)
{
  if (bits >> 24 == 0x80)
    bits = 0x80000000;
  sprintf (text, "%.9g", (union single){ bits }.value);
  CHECK_ERRNO ((union single){ .value = strtof (text, NULL) }.bits == bits, 0);

  unsigned low = bits == 0x80000000 ? 0 : random_below (256);
  union extended wide = { { bits, bits << 8 | low } };
  sprintf (text, random_below (2) ? "%.11Lg" : "%La", wide.value);
  CHECK (strtold (text, NULL) == wide.value);
}

static void
check_range (void)
{
  CHECK_TEXT ("-340282366920938463463374607431768211456", "%.0f",
	      (union single){ 0x7f800000 }.value);
  CHECK_TEXT ("0x1p-127", "%a", (union single){ 0x81000000 }.value);
  CHECK_ERRNO (strtod ("1e39", NULL) == HUGE_VAL, ERANGE);
  CHECK_ERRNO (strtod ("-1e999999999999", NULL) == -HUGE_VAL, ERANGE);
  CHECK_ERRNO (strtod ("0x1p128", NULL) == HUGE_VAL, ERANGE);
  CHECK_ERRNO (strtold ("-Infinity", NULL) == -HUGE_VALL, ERANGE);
  CHECK_ERRNO (strtod ("5e-39", NULL) == 0, ERANGE);
  CHECK_ERRNO (strtod ("0e999", NULL) == 0, 0);

  char *end;
  strcpy (text, " nan");
  CHECK (strtod (text, &end) == 0 && end == text);
  strcpy (text, "0x.p1");
  CHECK (strtod (text, &end) == 0 && end == text + 1);

  CHECK_ERRNO (strtol ("2147483648", NULL, 0) == LONG_MAX, ERANGE);
  CHECK_ERRNO (strtol ("-2147483648", NULL, 0) == LONG_MIN, 0);
  CHECK_ERRNO (strtol ("-0x80000001", NULL, 0) == LONG_MIN, ERANGE);
  CHECK_ERRNO (strtoul ("-1", NULL, 10) == ULONG_MAX, 0);
  CHECK_ERRNO (strtoul ("4294967296", NULL, 10) == ULONG_MAX, ERANGE);
  /* cppcheck-suppress invalidFunctionArg */
  CHECK_ERRNO (strtol ("1", NULL, 37) == 0, EINVAL);
}

static void
check_printing (void)
{
  CHECK_TEXT ("1.00000e+06 0.500 2.", "%#g %#.3g %#.0f", 999999.5, 0.5, 2.5);
  CHECK_TEXT ("0x1.0p+1 0x1.2p+0 0X1.80P-1", "%.1a %.1a %.2A", 1.96875,
	      1.15625, 0.75);
  CHECK_TEXT ("7   |  ab|1.500000", "%*d|%*.*s|%.*f", -4, 7, 4, 2, "abc", -1,
	      1.5);
  CHECK_TEXT ("70000 300 -9223372036854775808 0x10",
	      "%hd %hhu %" PRIdMAX " %p", 70000, 300, INTMAX_MIN, (void *) 16);

  int count = 0;
  CHECK (snprintf (NULL, 0, "%5s%n%%", "a", &count) == 6 && count == 5);
  char *made;
  CHECK (asprintf (&made, "%zu", sizeof (long long)) == 1 && *made == '2');
  free (made);
}

static void
check_scanning (void)
{
  float single = 0;
  long double extended;
  int number;
  CHECK (sscanf ("100ergs", "%f", &single) == 0 && single == 0);
  CHECK (sscanf ("0xg", "%x", (unsigned *) &number) == 0);
  CHECK (sscanf ("0.1 -0x1.8p1", "%Lf%f", &extended, &single) == 2);
  CHECK (extended == 0.1L && single == -3);
  CHECK (sscanf ("a \xffffffff", "%3c", text) == 1 && text[2] == -1);
  CHECK (sscanf ("  ", "%d", &number) == EOF);
}

int
main (void)
{
  static const unsigned fractions[]
      = { 0, 1, 0x7fffff, 0x800000, 0x800001, 0xffffff };
  for (unsigned exponent = 0; exponent < 256; exponent++)
    if (ROUNDS > 1000 || exponent % 16 == 1 || exponent == 127)
      for (size_t i = 0; i < sizeof fractions / sizeof *fractions; i++)
	check_round_trip (exponent << 24 | fractions[i]);
  for (int i = 0; i < ROUNDS; i++)
    check_round_trip (random_word ());

  check_range ();
  check_printing ();
  check_scanning ();
  return 0;
}
