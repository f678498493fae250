/* Formatted output to a string.  This needs no stream and no state, so it is
   small, and safe in interrupt handlers.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "format.h"
#include "overridable.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

struct string_output
{
  struct output output;
  char *next;
  size_t room;
};

static bool
write_string (struct output *output, const char *text, size_t length)
{
  struct string_output *target = (struct string_output *) output;
  if (length > target->room)
    length = target->room;
  if (length > 0)
    {
      memcpy (target->next, text, length);
      target->next += length;
      target->room -= length;
    }
  return true;
}

static int
format_string (char *buffer, size_t size, const char *format, va_list args)
{
  struct string_output target
      = { { .write = write_string }, buffer, size ? size - 1 : 0 };
  int length = __c4x_format (&target.output, format, args);
  if (size)
    *target.next = 0;
  return length;
}

/* The body of a variadic function, whose last named argument is FORMAT.  */
#define RETURN_WITH_ARGS(call)                                                \
  va_list args;                                                               \
  va_start (args, format);                                                    \
  int length = call;                                                          \
  va_end (args);                                                              \
  return length

OVERRIDABLE int
vsnprintf (char *buffer, size_t size, const char *format, va_list args)
{
  return format_string (buffer, size, format, args);
}

OVERRIDABLE int
vsprintf (char *buffer, const char *format, va_list args)
{
  return format_string (buffer, SIZE_MAX, format, args);
}

OVERRIDABLE int
snprintf (char *buffer, size_t size, const char *format, ...)
{
  RETURN_WITH_ARGS (format_string (buffer, size, format, args));
}

OVERRIDABLE int
sprintf (char *buffer, const char *format, ...)
{
  RETURN_WITH_ARGS (format_string (buffer, SIZE_MAX, format, args));
}

int
_sprintf_r (struct _reent *state __attribute__ ((unused)), char *buffer,
	    const char *format, ...)
{
  RETURN_WITH_ARGS (format_string (buffer, SIZE_MAX, format, args));
}

OVERRIDABLE int
vswprintf (wchar_t *buffer, size_t size, const wchar_t *format, va_list args)
{
  int length
      = format_string ((char *) buffer, size, (const char *) format, args);
  if ((size_t) length < size)
    return length;
  errno = EOVERFLOW;
  return -1;
}

OVERRIDABLE int
swprintf (wchar_t *buffer, size_t size, const wchar_t *format, ...)
{
  RETURN_WITH_ARGS (vswprintf (buffer, size, format, args));
}

OVERRIDABLE int
vasprintf (char **result, const char *format, va_list args)
{
  va_list trial;
  va_copy (trial, args);
  int length = format_string (NULL, 0, format, trial);
  va_end (trial);

  *result = length < 0 ? NULL : malloc (length + 1U);
  return *result ? format_string (*result, length + 1U, format, args) : -1;
}

OVERRIDABLE int
asprintf (char **result, const char *format, ...)
{
  RETURN_WITH_ARGS (vasprintf (result, format, args));
}

SYNONYM (siprintf, sprintf);
SYNONYM (sniprintf, snprintf);
SYNONYM (vsiprintf, vsprintf);
SYNONYM (vsniprintf, vsnprintf);
