/* Laying blocks out as the words of one range of memory.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "hex30.h"

#define MAX_SPAN_OCTETS (1 << 28)

/* The part of a block that falls in the range, in octets from address 0.  */
struct extent
{
  struct block *block;
  uint64_t block_start, start, end;
};

uint64_t
range_end (const struct range *range)
{
  return (range->length.given
	      ? (uint64_t) range->origin.value + range->length.value
	      : ADDRESS_LIMIT);
}

/* What -order MS does to the position of an octet: it reverses the narrower
   units within each wider one.  */

static unsigned int
order_mask (unsigned int a_octets, unsigned int b_octets)
{
  return options.high_first ? abs ((int) a_octets - (int) b_octets) : 0;
}

unsigned char
fill_octet (uint32_t fill, unsigned int word_octets, uint64_t position)
{
  return fill >> 8 * ((position ^ order_mask (4, word_octets)) % 4);
}

static int
compare_extents (const void *first, const void *second)
{
  const struct extent *a = first, *b = second;
  return (a->start > b->start) - (a->start < b->start);
}

/* Set *EXTENTS to the parts of BLOCKS in RANGE, in order, and count them.  */

static size_t
find_extents (const struct range *range, struct block *blocks,
	      struct extent **extents)
{
  unsigned int word_octets = range->memory_bits.value / 8;
  uint64_t low = (uint64_t) range->origin.value * word_octets;
  uint64_t high = range_end (range) * word_octets;
  size_t count = 0;
  for (const struct block *b = blocks; b != NULL; b = b->next)
    count++;
  *extents = XNEWVEC (struct extent, count);

  count = 0;
  for (struct block *b = blocks; b != NULL; b = b->next)
    {
      unsigned int item_octets = b->data_bits / 8;
      uint64_t start
	  = (uint64_t) b->address * (b->in_rom ? word_octets : item_octets);
      uint64_t end = start + b->count * item_octets;
      if (b->page != range->page || start >= high || end <= low)
	continue;
      if (b->is_boot_table && b->data_bits != range->memory_bits.value)
	ti_fatal (&range->at,
		  "the boot table runs into %s, whose width differs",
		  range->name);
      (*extents)[count++]
	  = (struct extent){ b, start, start < low ? low : start,
			     end > high ? high : end };
    }
  qsort (*extents, count, sizeof **extents, compare_extents);
  return count;
}

static struct span *
new_span (const struct range *range, uint64_t address, uint64_t end)
{
  unsigned int word_octets = range->memory_bits.value / 8;
  uint64_t size = (end - address) * word_octets;
  if (size > MAX_SPAN_OCTETS)
    ti_fatal (&range->at, "%s would hold more than 256 MiB", range->name);
  struct span *span = XNEW (struct span);
  *span = (struct span){ NULL, address, end - address, xmalloc (size) };
  for (uint64_t i = 0; i < size; i++)
    span->octets[i] = fill_octet (range->fill.value, word_octets,
				  address * word_octets + i);
  return span;
}

static void
copy_extent (const struct extent *e, unsigned int word_octets,
	     struct span *span)
{
  unsigned int item_octets = e->block->data_bits / 8;
  unsigned int mask = order_mask (item_octets, word_octets);
  for (uint64_t position = e->start; position < e->end; position++)
    {
      bool split = item_octets > word_octets;
      uint64_t from = (position - e->block_start) ^ (split ? mask : 0);
      uint64_t to = position ^ (split ? 0 : mask);
      span->octets[to - span->address * word_octets]
	  = e->block->items[from / item_octets] >> 8 * (from % item_octets);
    }
  e->block->octets_placed += e->end - e->start;
}

static void
describe (FILE *map, uint64_t start, uint64_t end, const char *what)
{
  if (start < end)
    fprintf (map, "      %08" PRIx64 "..%08" PRIx64 "  %s\n", start, end - 1,
	     what);
}

static void
describe_extents (FILE *map, const struct range *range,
		  const struct extent *extents, size_t count)
{
  unsigned int word_octets = range->memory_bits.value / 8;
  char *filler = xasprintf ("FILL = %08" PRIx32, range->fill.value);
  uint64_t covered = range->origin.value;
  fputs ("   CONTENTS:\n", map);
  for (const struct extent *e = extents; e < extents + count; e++)
    {
      if (options.image)
	describe (map, covered, e->start / word_octets, filler);
      covered = (e->end + word_octets - 1) / word_octets;
      describe (map, e->start / word_octets, covered, e->block->name);
    }
  if (options.image)
    describe (map, covered, range_end (range), filler);
  free (filler);
}

/* Return the words that BLOCKS give RANGE, and describe them in MAP.  */

struct span *
lay_out (const struct range *range, struct block *blocks, FILE *map)
{
  unsigned int word_octets = range->memory_bits.value / 8;
  struct extent *extents;
  size_t count = find_extents (range, blocks, &extents);
  for (size_t i = 1; i < count; i++)
    if (extents[i].start < extents[i - 1].end)
      fatal ("%s and %s overlap at 0x%" PRIx64, extents[i - 1].block->name,
	     extents[i].block->name, extents[i].start / word_octets);
  describe_extents (map, range, extents, count);

  struct span *spans = NULL, **tail = &spans;
  if (options.image)
    spans = new_span (range, range->origin.value, range_end (range));
  for (size_t first = 0, last; first < count; first = last)
    {
      /* Narrow blocks may share a word.  */
      uint64_t end = 0;
      for (last = first;
	   last < count
	   && (last == first || extents[last].start / word_octets <= end);
	   last++)
	end = (extents[last].end + word_octets - 1) / word_octets;

      struct span *span = spans;
      if (!options.image)
	{
	  *tail = span
	      = new_span (range, extents[first].start / word_octets, end);
	  tail = &span->next;
	}
      for (size_t i = first; i < last; i++)
	copy_extent (&extents[i], word_octets, span);
    }
  free (extents);
  return spans;
}
