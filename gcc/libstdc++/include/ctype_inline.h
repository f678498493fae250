/* Classifying characters that may lie beyond the table of ctype<char>.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* As in <ctype.h>, such characters belong to no class.  */

namespace std {

bool
ctype<char>::is (mask __m, char __c) const
{
  const unsigned char __index = __c;
  return __index < table_size && (_M_table[__index] & __m);
}

const char *
ctype<char>::is (const char *__low, const char *__high, mask *__vec) const
{
  for (; __low < __high; ++__low)
    {
      const unsigned char __index = *__low;
      *__vec++ = __index < table_size ? _M_table[__index] : mask ();
    }
  return __high;
}

const char *
ctype<char>::scan_is (mask __m, const char *__low, const char *__high) const
{
  while (__low < __high && !is (__m, *__low))
    ++__low;
  return __low;
}

const char *
ctype<char>::scan_not (mask __m, const char *__low, const char *__high) const
{
  while (__low < __high && is (__m, *__low))
    ++__low;
  return __low;
}

}
