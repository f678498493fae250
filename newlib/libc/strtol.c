/* The strtol family.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"
#include "parse.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

/* Convert TEXT for the type whose greatest value is MAX.  */

static unsigned long long
convert (const char *text, char **end, int base, bool is_signed,
	 unsigned long long max)
{
  struct input input;
  struct parsed_integer number = { 0 };

  input_begin_number (&input, text);
  if (base < 0 || base == 1 || base > 36)
    errno = EINVAL;
  else
    __c4x_parse_integer (&input, base, &number);
  if (end)
    *end = (char *) text + input.accepted;

  if (is_signed && number.negative)
    max++;
  if (number.overflow || number.magnitude > max)
    {
      errno = ERANGE;
      return max;
    }
  return number.negative ? -number.magnitude : number.magnitude;
}

OVERRIDABLE long
strtol (const char *text, char **end, int base)
{
  return convert (text, end, base, true, LONG_MAX);
}

OVERRIDABLE unsigned long
strtoul (const char *text, char **end, int base)
{
  return convert (text, end, base, false, ULONG_MAX);
}

OVERRIDABLE long long
strtoll (const char *text, char **end, int base)
{
  return convert (text, end, base, true, LLONG_MAX);
}

OVERRIDABLE unsigned long long
strtoull (const char *text, char **end, int base)
{
  return convert (text, end, base, false, ULLONG_MAX);
}

OVERRIDABLE int
atoi (const char *text)
{
  return strtol (text, NULL, 10);
}

OVERRIDABLE long long
atoll (const char *text)
{
  return strtoll (text, NULL, 10);
}

SYNONYM (atol, atoi);
SYNONYM (strtoimax, strtoll);
SYNONYM (strtoumax, strtoull);
SYNONYM (wcstol, strtol);
SYNONYM (wcstoul, strtoul);
SYNONYM (wcstoll, strtoll);
SYNONYM (wcstoull, strtoull);
SYNONYM (wcstoimax, strtoll);
SYNONYM (wcstoumax, strtoull);
