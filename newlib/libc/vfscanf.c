/* Formatted input from a stream, under newlib's scanf family.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"
#include "scan.h"

#include <stdio.h>
#include <wchar.h>

#include "stdio/local.h"

/* The input reads the stream's buffer in place.  */
struct stream_input
{
  struct input input;
  struct _reent *state;
  FILE *stream;
};

static void
borrow_buffer (struct stream_input *source)
{
  source->input.next = (const char *) source->stream->_p;
  source->input.available = source->stream->_r > 0 ? source->stream->_r : 0;
}

static void
return_buffer (const struct stream_input *source)
{
  source->stream->_p = (unsigned char *) source->input.next;
  source->stream->_r = source->input.available;
}

static bool
refill_from_stream (struct input *input)
{
  struct stream_input *source = (struct stream_input *) input;
  return_buffer (source);
  bool refilled = __srefill_r (source->state, source->stream) == 0;
  borrow_buffer (source);
  return refilled;
}

static int
scan_stream (struct _reent *state, FILE *stream, const char *format,
	     va_list args, int orientation)
{
  CHECK_INIT (state, stream);
  ORIENT (stream, orientation);

  struct stream_input source
      = { { .limit = SIZE_MAX, .refill = refill_from_stream }, state, stream };
  borrow_buffer (&source);
  int assigned = __c4x_scan (&source.input, format, args);
  return_buffer (&source);
  return assigned;
}

int
_vfscanf_r (struct _reent *state, FILE *stream, const char *format,
	    va_list args)
{
  return scan_stream (state, stream, format, args, -1);
}

int
_vfwscanf_r (struct _reent *state, FILE *stream, const wchar_t *format,
	     va_list args)
{
  return scan_stream (state, stream, (const char *) format, args, 1);
}

OVERRIDABLE int
vfscanf (FILE *stream, const char *format, va_list args)
{
  return _vfscanf_r (_REENT, stream, format, args);
}

OVERRIDABLE int
vfwscanf (FILE *stream, const wchar_t *format, va_list args)
{
  return _vfwscanf_r (_REENT, stream, format, args);
}

SYNONYM (__svfscanf_r, _vfscanf_r);
SYNONYM (__svfwscanf_r, _vfwscanf_r);
SYNONYM (vfiscanf, vfscanf);
