/* Formatted input from a string.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"
#include "scan.h"

#include <stdio.h>
#include <string.h>

/* Measure the string a little at a time, so that reading numbers from the
   front of a long one takes no longer than from a short one.  */
#define LOOK_AHEAD 16

static bool
refill_from_string (struct input *input)
{
  input->available = strnlen (input->next, LOOK_AHEAD);
  return input->available > 0;
}

OVERRIDABLE int
vsscanf (const char *text, const char *format, va_list args)
{
  struct input input
      = { .next = text, .limit = SIZE_MAX, .refill = refill_from_string };
  return __c4x_scan (&input, format, args);
}

OVERRIDABLE int
sscanf (const char *text, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  int assigned = vsscanf (text, format, args);
  va_end (args);
  return assigned;
}

SYNONYM (siscanf, sscanf);
SYNONYM (vsiscanf, vsscanf);
SYNONYM (swscanf, sscanf);
SYNONYM (vswscanf, vsscanf);
