/* Classes of characters, for any 32-bit value.  The only locale is "C".
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"

#include <ctype.h>
#include <wctype.h>

#include "ctype/local.h"

/* Define is<NAME> and its wide form by the macro in <ctype.h>.  */
#define CLASS(name)                                                           \
  OVERRIDABLE int (is##name) (int c)                                          \
  {                                                                           \
    return is##name (c);                                                      \
  }                                                                           \
  SYNONYM (isw##name, is##name)

CLASS (alnum);
CLASS (alpha);
CLASS (blank);
CLASS (cntrl);
CLASS (digit);
CLASS (graph);
CLASS (lower);
CLASS (print);
CLASS (punct);
CLASS (space);
CLASS (upper);
CLASS (xdigit);

OVERRIDABLE int (isascii) (int c)
{
  return isascii (c);
}

OVERRIDABLE int (toascii) (int c)
{
  return toascii (c);
}

OVERRIDABLE int (tolower) (int c)
{
  return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

OVERRIDABLE int (toupper) (int c)
{
  return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

SYNONYM (towlower, tolower);
SYNONYM (towupper, toupper);

OVERRIDABLE wint_t
towctrans (wint_t c, wctrans_t mapping)
{
  if (mapping == WCT_TOLOWER)
    return (tolower) (c);
  return mapping == WCT_TOUPPER ? (wint_t) (toupper) (c) : c;
}
