/* The heap: first fit on a free list in order of address.  A block costs one
   word, and any word is aligned for any type.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "overridable.h"

#include <errno.h>
#include <malloc.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct block
{
  size_t words; /* Counting this one.  */
  struct block *next; /* While free; otherwise the data starts here.  */
};

#define HEADER_WORDS offsetof (struct block, next)
#define MINIMUM_WORDS sizeof (struct block)

extern const struct
{
  struct block *start;
  size_t words;
} __c4x_heap;

static struct block *free_list;
static bool heap_ready;

/* An operating system, or a program that allocates in interrupt handlers,
   defines these.  Calls do not nest.  */
#pragma weak __malloc_lock
#pragma weak __malloc_unlock
#pragma weak _impure_ptr

static void
lock_heap (void)
{
  if (__malloc_lock)
    __malloc_lock (&_impure_ptr ? _impure_ptr : NULL);

  if (!heap_ready && __c4x_heap.words >= MINIMUM_WORDS)
    {
      heap_ready = true;
      free_list = __c4x_heap.start;
      *free_list = (struct block){ __c4x_heap.words, NULL };
    }
}

static void
unlock_heap (void)
{
  if (__malloc_unlock)
    __malloc_unlock (&_impure_ptr ? _impure_ptr : NULL);
}

static inline struct block *
block_at (void *address, ptrdiff_t offset)
{
  return (struct block *) ((char *) address + offset);
}

/* The words of a block that holds SIZE, saturating.  */

static inline size_t
block_words (size_t size)
{
  if (size >= SIZE_MAX - HEADER_WORDS)
    return SIZE_MAX;
  return size + HEADER_WORDS < MINIMUM_WORDS ? MINIMUM_WORDS
					     : size + HEADER_WORDS;
}

/* Take WORDS from the front of the free block at LINK, or all of it if the
   rest could not stand alone.  Return how many were taken.  */

static size_t
take (struct block **link, size_t words)
{
  struct block whole = **link;

  if (whole.words - words < MINIMUM_WORDS)
    {
      *link = whole.next;
      return whole.words;
    }
  *link = block_at (*link, words);
  **link = (struct block){ whole.words - words, whole.next };
  return words;
}

/* Put BLOCK on the free list, joined to its free neighbours.  */

static void
release (struct block *block)
{
  struct block *before = NULL, *after = free_list;
  for (; after && after < block; after = after->next)
    before = after;

  block->next = after;
  if (after && block_at (block, block->words) == after)
    *block = (struct block){ block->words + after->words, after->next };

  if (!before)
    free_list = block;
  else if (block_at (before, before->words) == block)
    *before = (struct block){ before->words + block->words, block->next };
  else
    before->next = block;
}

/* Free all of BLOCK beyond its first WORDS.  */

static void
trim (struct block *block, size_t words)
{
  if (block->words - words < MINIMUM_WORDS)
    return;

  struct block *rest = block_at (block, words);
  rest->words = block->words - words;
  block->words = words;
  release (rest);
}

/* Grow BLOCK to WORDS if the block after it is free and large enough.  */

static bool
extend (struct block *block, size_t words)
{
  struct block *end = block_at (block, block->words);
  struct block **link = &free_list;
  while (*link && *link < end)
    link = &(*link)->next;

  if (*link != end || !*link || end->words < words - block->words)
    return false;
  block->words += take (link, words - block->words);
  return true;
}

static void *
allocate (size_t size)
{
  size_t words = block_words (size);

  lock_heap ();
  struct block **link = &free_list;
  while (*link && (*link)->words < words)
    link = &(*link)->next;

  struct block *block = *link;
  if (block)
    block->words = take (link, words);
  unlock_heap ();

  if (block)
    return &block->next;
  errno = ENOMEM;
  return NULL;
}

OVERRIDABLE void *
malloc (size_t size)
{
  return allocate (size);
}

OVERRIDABLE void
free (void *data)
{
  if (!data)
    return;
  lock_heap ();
  release (block_at (data, -HEADER_WORDS));
  unlock_heap ();
}

OVERRIDABLE void *
calloc (size_t count, size_t size)
{
  size_t total;
  if (__builtin_mul_overflow (count, size, &total))
    total = SIZE_MAX;

  void *data = malloc (total);
  return data ? memset (data, 0, total) : NULL;
}

OVERRIDABLE void *
realloc (void *data, size_t size)
{
  if (!data)
    return malloc (size);

  struct block *block = block_at (data, -HEADER_WORDS);
  size_t words = block_words (size);

  lock_heap ();
  bool in_place = words <= block->words || extend (block, words);
  if (in_place)
    trim (block, words);
  unlock_heap ();
  if (in_place)
    return data;

  void *moved = malloc (size);
  if (moved)
    {
      memcpy (moved, data, block->words - HEADER_WORDS);
      free (data);
    }
  return moved;
}

/* Circular and bit-reversed buffers need this.  */

OVERRIDABLE void *
memalign (size_t alignment, size_t size)
{
  if (alignment == 0 || (alignment & (alignment - 1)))
    {
      errno = EINVAL;
      return NULL;
    }

  /* Leave room for a free block in front of the aligned one.  */
  size_t words = block_words (size), padded;
  if (__builtin_add_overflow (words, alignment + MINIMUM_WORDS, &padded))
    padded = SIZE_MAX;
  char *data = allocate (padded);
  if (!data)
    return NULL;

  struct block *front = block_at (data, -HEADER_WORDS);
  size_t gap = MINIMUM_WORDS
	       + (-((uintptr_t) data + MINIMUM_WORDS) & (alignment - 1));
  struct block *block = block_at (front, gap);

  lock_heap ();
  block->words = front->words - gap;
  front->words = gap;
  release (front);
  trim (block, words);
  unlock_heap ();
  return &block->next;
}

SYNONYM (aligned_alloc, memalign);

OVERRIDABLE int
posix_memalign (void **result, size_t alignment, size_t size)
{
  void *data = memalign (alignment, size);
  if (!data)
    return errno;
  *result = data;
  return 0;
}

OVERRIDABLE size_t
malloc_usable_size (void *data)
{
  return data ? block_at (data, -HEADER_WORDS)->words - HEADER_WORDS : 0;
}

OVERRIDABLE struct mallinfo
mallinfo (void)
{
  struct mallinfo info = { .arena = __c4x_heap.words };

  lock_heap ();
  for (const struct block *block = free_list; block; block = block->next)
    {
      info.ordblks++;
      info.fordblks += block->words;
    }
  unlock_heap ();
  info.uordblks = info.arena - info.fordblks;
  return info;
}
