/* Time, the calendar and the count of cycles.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"

#include <string.h>
#include <time.h>

unsigned long __c4x_cycles_per_second = 30000000;

static void
check_date (time_t seconds, const char *expected)
{
  char text[40];
  struct tm date = *gmtime (&seconds);
  CHECK (strftime (text, sizeof text, "%a %F %T %j", &date) > 0);
  CHECK (strcmp (text, expected) == 0);
  CHECK (mktime (&date) == seconds);
}

int
main (void)
{
  /* From 2020 to 2100.  */
  CHECK (time (NULL) > 1577836800 && time (NULL) < 4102444800);

  clock_t start = clock ();
  for (volatile int i = 0; i < 1000; i++)
    continue;
  CHECK (clock () - start > 1000 && clock () - start < 100000);
  CHECK (CLOCKS_PER_SEC == 30000000);

  check_date (0, "Thu 1970-01-01 00:00:00 001");
  check_date (924134400, "Thu 1999-04-15 00:00:00 105");
  check_date (4107542399, "Sun 2100-02-28 23:59:59 059");

  time_t moment = 951782400;
  CHECK (strcmp (ctime (&moment), "Tue Feb 29 00:00:00 2000\n") == 0);
  CHECK (difftime (moment + 90, moment) == 90);
  return 0;
}
