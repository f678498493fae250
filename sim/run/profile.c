/* Gathering a profile: the cost of each address, and of each call.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run/report.h"

#include <libiberty/hashtab.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

/* A call that has not returned, and the total cost before it.  */
struct open_call
{
  struct call_cost *call;
  struct cost before;
};

/* Both kinds of record begin with the address that orders them.  */
static hashval_t
hash_record (const void *record)
{
  return *(const uint32_t *) record;
}

static int
compare_records (const void *left, const void *right)
{
  return (hash_record (left) > hash_record (right))
	 - (hash_record (left) < hash_record (right));
}

static int
same_address (const void *left, const void *right)
{
  return compare_records (left, right) == 0;
}

static int
same_call (const void *left, const void *right)
{
  return same_address (left, right)
	 && ((const struct call_cost *) left)->callee
		== ((const struct call_cost *) right)->callee;
}

/* The record in TABLE that matches KEY, which is copied if there is none.  */
static void *
intern (htab_t table, const void *key, size_t size)
{
  void **slot = htab_find_slot (table, key, INSERT);
  if (!*slot)
    *slot = xmemdup (key, size, size);
  return *slot;
}

void
start_profile (struct profile *profile, struct session *session)
{
  *profile = (struct profile){
    .session = session,
    .address_table = htab_create (4096, hash_record, same_address, free),
    .call_table = htab_create (256, hash_record, same_call, free)
  };
}

void
add_cost (struct cost *sum, const struct cost *more)
{
  for (unsigned i = 0; i < COSTS; i++)
    sum->counts[i] += more->counts[i];
}

static void
close_calls (struct profile *profile, size_t depth)
{
  while (profile->depth > depth)
    {
      const struct open_call *open = &profile->stack[--profile->depth];
      for (unsigned i = 0; i < COSTS; i++)
	open->call->cost.counts[i]
	    += profile->total.counts[i] - open->before.counts[i];
    }
}

/* Bring the open calls into line with the processor's.  */
static void
follow_calls (struct profile *profile)
{
  const struct c4x_sim *sim = profile->session->sim;
  close_calls (profile, c4x_call_depth (sim));
  if (profile->depth == c4x_call_depth (sim))
    return;

  struct call_cost key = { .callee = c4x_get_register (sim, C4X_PC) };
  c4x_call_site (sim, 0, &key.site);
  struct call_cost *call = intern (profile->call_table, &key, sizeof key);
  call->calls++;
  if (profile->depth == profile->room)
    profile->stack = XRESIZEVEC (struct open_call, profile->stack,
				 profile->room = 2 * profile->room + 16);
  profile->stack[profile->depth++]
      = (struct open_call){ call, profile->total };
}

void
profile_event (struct profile *profile, const struct c4x_event *event)
{
  struct address_cost *record
      = htab_find (profile->address_table, &event->address);
  if (!record)
    record = intern (profile->address_table,
		     &(struct address_cost){ .address = event->address },
		     sizeof *record);
  if (!event->interrupt)
    record->word = event->word;

  struct cost cost = { { !event->interrupt, !event->interrupt } };
  for (unsigned i = 0; i < C4X_STALLS; i++)
    cost.counts[COST_CYCLES] += cost.counts[COST_STALLS + i]
	= event->stalls[i];
  add_cost (&record->cost, &cost);
  add_cost (&profile->total, &cost);
  follow_calls (profile);
}

struct gathering
{
  char *next;
  size_t size;
};

static int
gather_record (void **slot, void *data)
{
  struct gathering *gathering = data;
  gathering->next = mempcpy (gathering->next, *slot, gathering->size);
  return 1;
}

/* Turn TABLE into a sorted array of *COUNT records of SIZE octets.  */
static void *
sorted_records (htab_t table, size_t size, size_t *count)
{
  *count = htab_elements (table);
  void *records = xcalloc (*count, size);
  htab_traverse (table, gather_record, &(struct gathering){ records, size });
  htab_delete (table);
  qsort (records, *count, size, compare_records);
  return records;
}

void
finish_profile (struct profile *profile)
{
  const struct program *program = &profile->session->program;
  close_calls (profile, 0);
  profile->addresses
      = sorted_records (profile->address_table, sizeof (struct address_cost),
			&profile->address_count);
  profile->calls = sorted_records (
      profile->call_table, sizeof (struct call_cost), &profile->call_count);

  uint32_t *addresses = XCNEWVEC (uint32_t, profile->address_count);
  for (size_t i = 0; i < profile->address_count; i++)
    addresses[i] = profile->addresses[i].address;
  char **lines = source_lines (program, addresses, profile->address_count);
  for (size_t i = 0; i < profile->address_count; i++)
    {
      profile->addresses[i].line = lines[i];
      profile->addresses[i].function = function_at (program, addresses[i]);
    }
  free (lines);
  free (addresses);
}

const struct address_cost *
cost_at (const struct profile *profile, uint32_t address)
{
  return bsearch (&address, profile->addresses, profile->address_count,
		  sizeof (struct address_cost), compare_records);
}
