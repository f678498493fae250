/* Random use of the heap, which must end as it began.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"
#include "random.h"

#include <errno.h>
#include <malloc.h>
#include <stdint.h>

#define SLOTS 40
#define HEAP_WORDS 0x4000

static struct slot
{
  unsigned *data;
  size_t size;
  unsigned mark;
} slots[SLOTS];

static void
check_contents (const struct slot *slot, size_t count)
{
  for (size_t i = 0; i < count; i++)
    CHECK (slot->data[i] == slot->mark + i);
}

static void
replace (struct slot *slot)
{
  size_t size = random_below (1 << random_below (12));
  size_t alignment = 1 << random_below (9);
  check_contents (slot, slot->size);

  unsigned choice = random_below (4);
  if (choice == 0)
    {
      unsigned *moved = realloc (slot->data, size);
      if (!moved)
	return;
      slot->data = moved;
      check_contents (slot, size < slot->size ? size : slot->size);
    }
  else
    {
      free (slot->data);
      slot->data
	  = choice == 1 ? aligned_alloc (alignment, size) : malloc (size);
      CHECK (choice != 1 || (uintptr_t) slot->data % alignment == 0);
    }

  slot->size = slot->data ? size : 0;
  slot->mark = random_word ();
  for (size_t i = 0; i < slot->size; i++)
    slot->data[i] = slot->mark + i;
}

static void *result;
#define CHECK_REFUSED(call) CHECK_ERRNO (!(result = call), ENOMEM)

static void
check_exhaustion (void)
{
  static volatile size_t huge = SIZE_MAX;
  CHECK_REFUSED (malloc (HEAP_WORDS));
  CHECK_REFUSED (malloc (huge));
  CHECK_REFUSED (calloc (huge / 2 + 2, 2));
  CHECK_REFUSED (aligned_alloc (64, huge - 8));

  int *all = calloc (HEAP_WORDS - 1, 1);
  CHECK (all && all[0] == 0 && all[HEAP_WORDS - 2] == 0);
  CHECK_REFUSED (malloc (0));
  /* cppcheck-suppress leakReturnValNotUsed */
  CHECK (realloc (all, 10) == all && realloc (all, HEAP_WORDS - 1) == all);
  CHECK_REFUSED (realloc (all, huge));
  free (all);
}

int
main (void)
{
  check_exhaustion ();
  for (int i = 0; i < 2000; i++)
    replace (&slots[random_below (SLOTS)]);
  for (int i = 0; i < SLOTS; i++)
    free (slots[i].data);
  CHECK (mallinfo ().fordblks == HEAP_WORDS && mallinfo ().ordblks == 1);
  check_exhaustion ();
  return 0;
}
