/* printf, puts and putchar for nano.specs: unbuffered, so that they need no
   stream, heap or state.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "format.h"
#include "host/host.h"
#include "overridable.h"

#include <stdio.h>
#include <string.h>

/* These are linked if the program uses streams elsewhere.  */
#pragma weak fflush
#pragma weak _impure_ptr

static bool
write_stdout (struct output *output __attribute__ ((unused)), const char *text,
	      size_t length)
{
  int fd = 1;
  if (fflush)
    {
      fflush (stdout);
      fd = stdout->_file;
    }

  while (length > 0)
    {
      int written = _write (fd, text, length);
      if (written <= 0)
	return false;
      text += written;
      length -= written;
    }
  return true;
}

OVERRIDABLE int
putchar (int c)
{
  char octet = c & 0xff;
  return write_stdout (NULL, &octet, 1) ? octet : EOF;
}

OVERRIDABLE int
puts (const char *text)
{
  return write_stdout (NULL, text, strlen (text)) ? putchar ('\n') : EOF;
}

OVERRIDABLE int
vprintf (const char *format, va_list args)
{
  struct output output = { .write = write_stdout };
  return __c4x_format (&output, format, args);
}

OVERRIDABLE int
printf (const char *format, ...)
{
  va_list args;
  va_start (args, format);
  int length = vprintf (format, args);
  va_end (args);
  return length;
}

SYNONYM (iprintf, printf);
SYNONYM (viprintf, vprintf);
