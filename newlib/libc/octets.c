/* Packing octets into words.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <c4x/octets.h>

/* Octet N of a word lies (8 * N) ^ ORDER bits up.  */
enum order
{
  LOW_FIRST = 0,
  HIGH_FIRST = 24
};

static inline __attribute__ ((always_inline)) void
pack (unsigned *words, const unsigned char *octets, size_t count,
      enum order order)
{
  for (size_t i = count / 4; i > 0; i--)
    {
      unsigned word = (*octets++ & 0xff) << (0 ^ order);
      word |= (*octets++ & 0xff) << (8 ^ order);
      word |= (*octets++ & 0xff) << (16 ^ order);
      *words++ = word | (*octets++ & 0xff) << (24 ^ order);
    }

  unsigned rest = 0;
  for (unsigned shift = 0; shift < count % 4 * 8; shift += 8)
    {
      rest |= (*octets++ & 0xff) << (shift ^ order);
      *words = rest;
    }
}

static inline __attribute__ ((always_inline)) void
unpack (unsigned char *octets, const unsigned *words, size_t count,
	enum order order)
{
  for (size_t i = count / 4; i > 0; i--)
    {
      unsigned word = *words++;
      *octets++ = word >> (0 ^ order) & 0xff;
      *octets++ = word >> (8 ^ order) & 0xff;
      *octets++ = word >> (16 ^ order) & 0xff;
      *octets++ = word >> (24 ^ order) & 0xff;
    }

  for (unsigned shift = 0; shift < count % 4 * 8; shift += 8)
    *octets++ = *words >> (shift ^ order) & 0xff;
}

void
c4x_pack_octets (unsigned *words, const unsigned char *octets, size_t count)
{
  pack (words, octets, count, LOW_FIRST);
}

void
c4x_unpack_octets (unsigned char *octets, const unsigned *words, size_t count)
{
  unpack (octets, words, count, LOW_FIRST);
}

void
c4x_pack_octets_be (unsigned *words, const unsigned char *octets, size_t count)
{
  pack (words, octets, count, HIGH_FIRST);
}

void
c4x_unpack_octets_be (unsigned char *octets, const unsigned *words,
		      size_t count)
{
  unpack (octets, words, count, HIGH_FIRST);
}
