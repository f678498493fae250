/* Hashing 32-bit characters.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include <bits/hash_bytes.h>

namespace {

/* Return a one-to-one function of STATE in which each bit affects many.  A
   shift costs a cycle, while the C3x has no 32-bit multiplication; these are
   the steps of Bob Jenkins's one-at-a-time hash.  */

inline std::size_t
stir (std::size_t state)
{
  state += state << 10;
  return state ^ (state >> 6);
}

inline std::size_t
finish (std::size_t state)
{
  state += state << 3;
  state ^= state >> 11;
  return state + (state << 15);
}

}

namespace std {

size_t
_Hash_bytes (const void *data, size_t length, size_t seed)
{
  const unsigned char *words = static_cast<const unsigned char *> (data);
  size_t state = seed + length;

  /* A word may differ in its high bits alone, as floats do, so each is
     stirred until these have reached the low ones.  */
  for (size_t i = 0; i < length; i++)
    {
      state = stir (state + words[i]);
      state = stir (state ^ (state >> 16));
    }
  return finish (stir (state));
}

/* The interface promises FNV-1a, here over the four octets of each word.  */

size_t
_Fnv_hash_bytes (const void *data, size_t length, size_t state)
{
  const unsigned char *words = static_cast<const unsigned char *> (data);
  for (size_t i = 0; i < length; i++)
    for (int shift = 0; shift < __CHAR_BIT__; shift += 8)
      state = (state ^ ((words[i] >> shift) & 0xff)) * 16777619;
  return state;
}

}
