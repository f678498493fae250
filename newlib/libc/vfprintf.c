/* Formatted output to a stream, under newlib's printf family.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "format.h"
#include "overridable.h"

#include <stdio.h>
#include <wchar.h>

#include "stdio/fvwrite.h"
#include "stdio/local.h"

struct stream_output
{
  struct output output;
  struct _reent *state;
  FILE *stream;
};

static bool
write_stream (struct output *output, const char *text, size_t length)
{
  const struct stream_output *target = (struct stream_output *) output;
  struct __siov piece = { text, length };
  struct __suio pieces = { &piece, 1, length };
  return __sfvwrite_r (target->state, target->stream, &pieces) == 0;
}

static int
format_stream (struct _reent *state, FILE *stream, const char *format,
	       va_list args, int orientation)
{
  CHECK_INIT (state, stream);
  ORIENT (stream, orientation);

  struct stream_output target = { { .write = write_stream }, state, stream };
  return __c4x_format (&target.output, format, args);
}

int
_vfprintf_r (struct _reent *state, FILE *stream, const char *format,
	     va_list args)
{
  return format_stream (state, stream, format, args, -1);
}

int
_vfwprintf_r (struct _reent *state, FILE *stream, const wchar_t *format,
	      va_list args)
{
  return format_stream (state, stream, (const char *) format, args, 1);
}

OVERRIDABLE int
vfprintf (FILE *stream, const char *format, va_list args)
{
  return _vfprintf_r (_REENT, stream, format, args);
}

OVERRIDABLE int
vfwprintf (FILE *stream, const wchar_t *format, va_list args)
{
  return _vfwprintf_r (_REENT, stream, format, args);
}

SYNONYM (_vfiprintf_r, _vfprintf_r);
SYNONYM (vfiprintf, vfprintf);
