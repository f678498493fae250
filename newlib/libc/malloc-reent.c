/* The library's own allocations, which follow a program's replacement of
   malloc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <stdlib.h>

#define UNUSED_STATE struct _reent *state __attribute__ ((unused))

void *
_malloc_r (UNUSED_STATE, size_t size)
{
  return malloc (size);
}

void *
_calloc_r (UNUSED_STATE, size_t count, size_t size)
{
  return calloc (count, size);
}

void *
_realloc_r (UNUSED_STATE, void *data, size_t size)
{
  return realloc (data, size);
}

void
_free_r (UNUSED_STATE, void *data)
{
  free (data);
}
