/* Choosing addresses as TI's linker does (SPRU035D, 8.11.2): first what is
   bound to an address, then what is sent to a range, then the rest.  Each
   takes the first gap that fits.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"

/* A filled range is written out in full.  */
#define MAX_FILL_WORDS (1 << 26)

/* One stretch of memory to be found.  */
struct request
{
  struct request *next;
  struct ti_node *node;
  struct ti_place place;
  bool for_load;
};

/* One that is taken.  */
struct stretch
{
  struct stretch *next; /* By address, whatever the page.  */
  unsigned int page;
  uint64_t start, end;
  const char *owner;
};

static struct request *requests, **requests_tail = &requests;
static struct stretch *taken;

static struct ti_range all_memory = { .name = "memory",
				      .attributes = TI_ALL_ATTRIBUTES,
				      .end = TI_ADDRESS_LIMIT };

#define FOR_EACH_RANGE(RANGE)                                                 \
  for (struct ti_range *RANGE                                                 \
       = ti_link.ranges ? ti_link.ranges : &all_memory;                       \
       RANGE != NULL; RANGE = RANGE->next)

#define FOR_EACH_MEMBER(MEMBER, NODE)                                         \
  for (struct ti_node *MEMBER = (NODE)->members; MEMBER != NULL;              \
       MEMBER = MEMBER->next)

static uint64_t
round_up (uint64_t address, uint64_t boundary)
{
  return boundary > 1 ? (address + boundary - 1) & -boundary : address;
}

static uint64_t
greater (uint64_t a, uint64_t b)
{
  return a > b ? a : b;
}

static bool
takes_room_p (const struct ti_node *node)
{
  return node->type != TI_DSECT && node->type != TI_COPY;
}

/* Groups and unions.  */

static void
measure (struct ti_node *node)
{
  FOR_EACH_MEMBER (member, node)
  {
    measure (member);
    if (node->kind == TI_GROUP)
      member->alignment
	  = greater (member->alignment,
		     greater (member->load.alignment, member->run.alignment));
    node->alignment = greater (node->alignment, member->alignment);
    node->initialized |= member->initialized;
    if (takes_room_p (member))
      node->size
	  = (node->kind == TI_UNION
		 ? greater (node->size, member->size)
		 : round_up (node->size, member->alignment) + member->size);
  }
}

/* Run NODE at ADDRESS on PAGE, and unless it is APART, load it there.  */

static void
set_run_address (struct ti_node *node, uint64_t address, unsigned int page,
		 bool apart)
{
  node->run_address = address;
  apart |= node->loads_apart;
  if (!apart || !node->initialized)
    {
      node->load_address = address;
      node->page = page;
    }
  FOR_EACH_MEMBER (member, node)
  {
    address = round_up (address, member->alignment);
    set_run_address (member, address, page, apart);
    if (node->kind == TI_GROUP && takes_room_p (member))
      address += member->size;
  }
}

/* Load the contents of NODE from ADDRESS on PAGE, and return their end.  */

static uint64_t
set_load_address (struct ti_node *node, uint64_t address, unsigned int page)
{
  if (!node->initialized)
    return address;
  node->load_address = address = round_up (address, node->alignment);
  node->page = page;
  if (node->kind == TI_SECTION)
    return address + node->size;
  FOR_EACH_MEMBER (member, node)
  if (!member->loads_apart)
    address = set_load_address (member, address, page);
  return address;
}

/* Requests.  */

static bool
located_p (const struct ti_place *place)
{
  return place->address.given || place->range != NULL || place->attributes;
}

static void
add_request (struct ti_node *node, struct ti_place place, bool for_load)
{
  if (place.address.given && (place.range != NULL || place.attributes != 0))
    ti_fatal (&node->at, _("%s cannot have both an address and a range"),
			    node->name);
  struct request *request = XNEW (struct request);
  *request = (struct request){ NULL, node, place, for_load };
  TI_APPEND (requests_tail, request);
  node->loads_apart |= for_load;
}

/* A member runs where its parent says, but may be loaded apart.  Within a
   union, one with contents must be.  */

static void
request_members (const struct ti_node *parent, bool apart)
{
  FOR_EACH_MEMBER (member, parent)
  {
    bool in_union = parent->kind == TI_UNION;
    if (located_p (&member->run)
	|| (located_p (&member->load) && !in_union && !apart))
      ti_fatal (&member->at, _("only the whole %s can be placed, not %s"),
				parent->name, member->name);

    if (in_union && member->initialized && member->kind == TI_SECTION
	&& !member->load.given)
      ti_warning (&member->at, _("%s is in a UNION but has no load address"),
				  member->name);
    if (member->initialized && (in_union || located_p (&member->load)))
      add_request (member, member->load, true);
    request_members (member, apart || in_union);
  }
}

static void
request_node (struct ti_node *node)
{
  if (node->load.given && node->run.given)
    {
      if (node->initialized && node->kind != TI_UNION)
	add_request (node, node->load, true);
      else if (node->size != 0)
	ti_warning (&node->at, _("%s is not loaded, so its load address is "
				 "ignored"),
				  node->name);
    }
  add_request (node, node->run.given ? node->run : node->load, false);
  request_members (node, node->run.given);
}

/* Memory.  */

/* A name that is not on the default page may be on another.  */

static struct ti_range *
named_range (const struct ti_node *node, const struct ti_place *place)
{
  for (struct ti_range *r = ti_link.ranges; r != NULL; r = r->next)
    if (strcmp (r->name, place->range) == 0
	&& (!place->page.given || r->page == place->page.value))
      return r;
  ti_fatal (&node->at,
	    _("%s goes in %s, but page %u has no such memory range"),
	       node->name, place->range, place->page.value);
}

static bool
may_use_p (const struct ti_node *node, const struct ti_place *place,
	   const struct ti_range *range)
{
  if (place->range != NULL)
    return range == named_range (node, place);
  return (range->page == place->page.value
	  && (range->attributes & place->attributes) == place->attributes);
}

static const struct ti_node *
outermost_node (const struct ti_node *list, const struct ti_node *section)
{
  for (; list != NULL; list = list->next)
    if (list == section || outermost_node (list->members, section) != NULL)
      return list;
  return NULL;
}

/* The lowest address at which SECTION could come to run.  A null one stands
   for any that the commands do not list.  */

uint64_t
ti_lowest_address (const struct ti_node *section)
{
  static const struct ti_node unlisted;
  const struct ti_node *node
      = section != NULL ? outermost_node (ti_link.nodes, section) : &unlisted;
  const struct ti_place *place = node->run.given ? &node->run : &node->load;
  if (!place->address.given)
    FOR_EACH_RANGE (range)
  if (may_use_p (node, place, range))
    return range->origin;
  return place->address.value;
}

static void
take (unsigned int page, uint64_t start, uint64_t size, const char *owner)
{
  struct stretch **place = &taken;
  while (*place != NULL && (*place)->start < start)
    place = &(*place)->next;
  struct stretch *stretch = XNEW (struct stretch);
  *stretch = (struct stretch){ *place, page, start, start + size, owner };
  *place = stretch;

  FOR_EACH_RANGE (r)
  if (r->page == page && r->origin < stretch->end && start < r->end)
    r->used += ((r->end < stretch->end ? r->end : stretch->end)
		- greater (start, r->origin));
}

/* The first address from START that suits SIZE words of REQUEST.  */

static uint64_t
suitable_address (const struct request *request, uint64_t start, uint64_t size)
{
  uint64_t block = request->place.block;
  start = round_up (
      start, greater (request->place.alignment, request->node->alignment));
  if (block != 0 && start % block + size > block)
    start = round_up (start, block);
  return start;
}

/* The first gap for SIZE words of REQUEST on PAGE from START.  Something
   that takes no room fits anywhere.  */

static uint64_t
first_gap (const struct request *request, unsigned int page, uint64_t start,
	   uint64_t size)
{
  start = suitable_address (request, start, size);
  for (const struct stretch *s = taken;
       size != 0 && s != NULL && s->start < start + size; s = s->next)
    if (s->page == page && s->end > start)
      start = suitable_address (request, s->end, size);
  return start;
}

static void
check_binding (const struct request *request, uint64_t size)
{
  const struct ti_node *node = request->node;
  unsigned int page = request->place.page.value;
  uint64_t start = request->place.address.value, covered = start;
  uint64_t boundary = greater (node->alignment, request->place.alignment);
  if (start != round_up (start, boundary))
    ti_fatal (&node->at,
	      _("%s is bound to 0x%" PRIx64 ", but must be aligned "
			   "on %" PRIu64 " words"),
		 node->name, start, boundary);
  if (size == 0)
    return;

  FOR_EACH_RANGE (r)
  if (r->page == page && r->origin <= covered && covered < r->end)
    covered = r->end;
  if (covered < start + size)
    ti_fatal (&node->at, _("%s needs address 0x%" PRIx64 " on page %u, where "
			   "no memory is configured"),
			    node->name, covered, page);
  for (const struct stretch *s = taken; s != NULL; s = s->next)
    if (s->page == page && s->start < start + size && start < s->end)
      ti_fatal (&node->at, _("%s at 0x%" PRIx64 " overlaps %s"), node->name,
			      start, s->owner);
}

/* Find SIZE words for REQUEST, at or above FLOOR, and set *PAGE and *START.  */

static bool
search (const struct request *request, uint64_t size, uint64_t floor,
	unsigned int *page, uint64_t *start)
{
  const struct ti_place *place = &request->place;
  bool variables = size != 0 && !request->node->initialized;
  FOR_EACH_RANGE (range)
  if (may_use_p (request->node, place, range)
      && (floor == 0 || range->origin <= floor)
      && (located_p (place) || !variables || range->attributes & TI_WRITABLE))
    {
      *page = range->page;
      *start
	  = first_gap (request, *page, greater (floor, range->origin), size);
      if (*start + size <= range->end || size == 0)
	return true;
    }
  return false;
}

static void ATTRIBUTE_NORETURN
report_no_room (const struct request *request, uint64_t size)
{
  const struct ti_node *node = request->node;
  if (request->place.range == NULL)
    ti_fatal (&node->at,
	      _("no memory range has room for the %" PRIu64
			   " words of %s"),
		 size, node->name);
  const struct ti_range *range = named_range (node, &request->place);
  ti_fatal (&node->at, _("%s does not fit in %s: it needs %" PRIu64
			 " words in one piece, and %" PRIu64 " are free"),
			  node->name, range->name, size,
			  range->end - range->origin - range->used);
}

static void
satisfy (const struct request *request)
{
  struct ti_node *node = request->node;
  const struct ti_place *place = &request->place;
  uint64_t size = (!takes_room_p (node) ? 0
		   : request->for_load	? set_load_address (node, 0, 0)
					: node->size);
  unsigned int page = place->page.value;
  uint64_t start = place->address.value;

  if (place->address.given)
    check_binding (request, size);
  else if (!(place->near != NULL
	     && search (request, size, place->near->load_address, &page,
			&start))
	   && !search (request, size, 0, &page, &start))
    report_no_room (request, size);

  if (size != 0)
    take (page, start, size, node->name);
  if (request->for_load)
    set_load_address (node, start, page);
  else
    set_run_address (node, start, page, false);
}

static int
phase (const struct ti_place *place)
{
  return place->address.given ? 0
	 : located_p (place)  ? 1
	 : place->near	      ? 3
			      : 2;
}

static void
add_filler (const struct ti_range *range, uint64_t start, uint64_t end)
{
  static unsigned int count;
  if (end - start > MAX_FILL_WORDS)
    ti_fatal (&range->at, _("%s is too large to fill"), range->name);
  struct ti_node *node = ti_add_section (xasprintf ("$fill%03u", count++));
  node->fill = range->fill;
  ti_create_statement (node);
  ti_add_hole (node, end - start, node->fill.value);
  ti_measure_section (node);
  set_run_address (node, start, range->page, false);
}

static void
fill_range (const struct ti_range *range)
{
  uint64_t start = range->origin;
  for (const struct stretch *s = taken; s != NULL && s->start < range->end;
       s = s->next)
    if (s->page == range->page && s->end > start)
      {
	if (s->start > start)
	  add_filler (range, start, s->start);
	start = s->end;
      }
  if (start < range->end)
    add_filler (range, start, range->end);
}

void
ti_allocate (void)
{
  for (struct ti_node *node = ti_link.nodes; node != NULL; node = node->next)
    {
      measure (node);
      request_node (node);
    }
  for (int turn = 0; turn <= 3; turn++)
    for (const struct request *r = requests; r != NULL; r = r->next)
      if (phase (&r->place) == turn)
	satisfy (r);

  if (C4X_EXECUTABLE_LINK_P (&link_info))
    FOR_EACH_RANGE (range)
  if (range->fill.given)
    fill_range (range);

  TI_FOR_EACH_SECTION (node)
  {
    node->statement->addr_tree = exp_intop (node->run_address);
    node->statement->load_base = exp_intop (node->load_address);
    C4X_SECTION_PAGE (node->statement->bfd_section) = node->page;
  }
}
