/* The instruction cache (SPRU031F, 4.3).  Only its timing is modelled.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

#define NO_TAG UINT32_MAX

/* Say whether the word at ADDRESS is cached, and cache it unless CF is
   set.  */
bool
search_cache (struct chip *chip, uint32_t address)
{
  uint32_t tag = address >> CACHE_SEGMENT_BITS, word = BIT (address & 31);
  unsigned i = 0;
  while (i < chip->cache_segments - 1 && chip->cache[i].tag != tag)
    i++;

  uint32_t present = chip->cache[i].tag == tag ? chip->cache[i].present : 0;
  if (!(REG (chip->sim, ST) & ST_CF))
    {
      for (; i > 0; i--)
	chip->cache[i] = chip->cache[i - 1];
      chip->cache[0] = (struct cache_segment){ tag, present | word };
    }
  return present & word;
}

void
clear_cache (struct chip *chip)
{
  for (unsigned i = 0; i < MAX_CACHE_SEGMENTS; i++)
    chip->cache[i] = (struct cache_segment){ NO_TAG, 0 };
}
