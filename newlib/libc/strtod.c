/* The strtod family.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"
#include "parse.h"

#include <stdlib.h>

static long double
convert (const char *text, char **end, enum real_precision precision)
{
  struct input input;
  input_begin_number (&input, text);
  long double value = __c4x_parse_real (&input, precision);
  if (end)
    *end = (char *) text + input.accepted;
  return value;
}

OVERRIDABLE double
strtod (const char *text, char **end)
{
  return convert (text, end, SINGLE_BITS);
}

OVERRIDABLE long double
strtold (const char *text, char **end)
{
  return convert (text, end, EXTENDED_BITS);
}

OVERRIDABLE double
atof (const char *text)
{
  return convert (text, NULL, SINGLE_BITS);
}

SYNONYM (strtof, strtod);
SYNONYM (wcstod, strtod);
SYNONYM (wcstof, strtod);
SYNONYM (wcstold, strtold);
SYNONYM (atoff, atof);
