/* Strings for targets whose chars are wider than the host's.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* This file is part of charset.cc.

   While a string is being interpreted for such a target, its buffer holds a
   cppchar_t for each target char.  The finished string has one host char for
   each, with '?' for any that does not fit, and then the cppchar_ts.  */

#ifndef LIBCPP_WIDE_CHARS_H
#define LIBCPP_WIDE_CHARS_H

static bool
wide_chars_p (cpp_reader *pfile)
{
  return CPP_OPTION (pfile, char_precision) > CHAR_BIT;
}

/* Append the target char C to BUFFER.  */

static void
append_wide_char (_cpp_strbuf *buffer, cppchar_t c)
{
  if (buffer->len + sizeof c > buffer->asize)
    {
      buffer->asize = 2 * buffer->asize + sizeof c;
      buffer->text = XRESIZEVEC (uchar, buffer->text, buffer->asize);
    }
  memcpy (buffer->text + buffer->len, &c, sizeof c);
  buffer->len += sizeof c;
}

/* Convert the LENGTH source characters at FROM with CVT, and append them to
   TO.  Each code unit takes one target char, if that is wide.  */

static bool
convert_to_target_chars (cpp_reader *pfile, cset_converter cvt,
			 const uchar *from, size_t length, _cpp_strbuf *to)
{
  if (!wide_chars_p (pfile))
    return APPLY_CONVERSION (cvt, from, length, to);

  _cpp_strbuf octets = { XNEWVEC (uchar, length + 1), length + 1, 0 };
  bool converted = APPLY_CONVERSION (cvt, from, length, &octets);
  bool big_endian = CPP_OPTION (pfile, bytes_big_endian);
  size_t unit = cvt.unit_octets;
  for (size_t i = 0; converted && i + unit <= octets.len; i += unit)
    {
      cppchar_t c = 0;
      for (size_t j = 0; j < unit; j++)
	c = c << CHAR_BIT | octets.text[i + (big_endian ? j : unit - 1 - j)];
      append_wide_char (to, c);
    }
  free (octets.text);
  return converted;
}

/* Return the target char at INDEX in STR, a result of
   cpp_interpret_string.  */

cppchar_t
cpp_string_char (cpp_reader *pfile, const cpp_string *str, size_t index)
{
  cppchar_t c = str->text[index];
  if (wide_chars_p (pfile))
    memcpy (&c, str->text + str->len + index * sizeof c, sizeof c);
  return c;
}

/* Turn STR, a vector of cppchar_t, into a finished string.  */

static void
finish_wide_string (cpp_reader *pfile, cpp_string *str)
{
  size_t length = str->len / sizeof (cppchar_t);
  uchar *text = XNEWVEC (uchar, length + str->len);
  memcpy (text + length, str->text, str->len);
  free (const_cast<uchar *> (str->text));
  str->text = text;
  str->len = length;

  for (size_t i = 0; i < length; i++)
    {
      cppchar_t c = cpp_string_char (pfile, str, i);
      text[i] = c > UCHAR_MAX ? '?' : c;
    }
}

#endif /* LIBCPP_WIDE_CHARS_H */
