/* Reading the MEMORY and SECTIONS directives of TI's command files.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sysdep.h"
#include "ldc4x-ti.h"

#define MAX_PAGE 255
#define MAX_ENTRIES 10000
#define PROPERTIES "load run align block page type fill"

static void
count_entry (const struct ti_scanner *s)
{
  static unsigned int count;
  if (++count > MAX_ENTRIES)
    ti_fatal (&s->at, _("more than %d ranges and sections"), MAX_ENTRIES);
}

/* Read a constant, after an optional equals sign.  */

static struct ti_number_option
read_value (struct ti_scanner *s)
{
  ti_accept (s, "=");
  return (struct ti_number_option){ true, ti_read_constant (s) };
}

static struct ti_number_option
read_page (struct ti_scanner *s)
{
  struct ti_number_option page = read_value (s);
  if (page.value > MAX_PAGE)
    ti_fatal (&s->at, _("pages are numbered from 0 to %d"), MAX_PAGE);
  return page;
}

/* Read attributes such as (RW), or return 0.  */

static unsigned int
read_attributes (struct ti_scanner *s)
{
  static const char letters[] = TI_ATTRIBUTE_LETTERS;
  struct ti_scanner ahead = *s;
  unsigned int attributes = 0;
  if (!ti_accept (&ahead, "("))
    return 0;
  for (; ti_peek (&ahead) != ')'; ahead.next++)
    {
      const char *letter = memchr (letters, TOUPPER (*ahead.next), 4);
      if (letter == NULL)
	return 0;
      attributes |= 1 << (letter - letters);
    }
  ahead.next++;
  *s = ahead;
  return attributes;
}

/* MEMORY.  */

static void
insert_range (struct ti_range *range)
{
  struct ti_range **place = &ti_link.ranges;
  for (struct ti_range *r = *place; r != NULL; r = r->next)
    {
      if (r->page == range->page && strcmp (r->name, range->name) == 0)
	ti_fatal (&range->at, _("memory range %s is defined twice"), r->name);
      if (r->page == range->page && r->origin < range->end
	  && range->origin < r->end)
	ti_fatal (&range->at, _("memory range %s overlaps %s"), range->name,
				 r->name);
      if (r->page < range->page
	  || (r->page == range->page && r->origin <= range->origin))
	place = &r->next;
    }
  range->next = *place;
  *place = range;
}

/* Accept one of WORDS, unless it is the name of the next range.  */

static bool
range_keyword (struct ti_scanner *s, const char *words)
{
  struct ti_scanner ahead = *s;
  return (ti_keyword (&ahead, words) && ti_peek (&ahead) != ':'
	  && ti_keyword (s, words));
}

static void
read_range (struct ti_scanner *s, unsigned int page)
{
  struct ti_range *range = XCNEW (struct ti_range);
  struct ti_number_option origin = { false, 0 }, length = origin;
  count_entry (s);
  range->name = ti_name (s, _("the name of a memory range"));
  range->at = s->at;
  range->page = page;
  range->attributes = read_attributes (s);
  if (ti_peek (s) == '(')
    ti_expected (s, _("attributes from R, W, X and I"));
  if (range->attributes == 0)
    range->attributes = TI_ALL_ATTRIBUTES;

  ti_accept (s, ":");
  for (;;)
    if (range_keyword (s, "origin org o"))
      origin = read_value (s);
    else if (range_keyword (s, "length len l"))
      length = read_value (s);
    else if (range_keyword (s, "fill f"))
      range->fill = read_value (s);
    else if (!ti_accept (s, ",") && !ti_accept (s, ";"))
      break;

  if (!origin.given || !length.given)
    ti_fatal (&range->at, _("memory range %s needs an origin and a length"),
			     range->name);
  range->origin = origin.value;
  range->end = range->origin + length.value;
  if (range->end > TI_ADDRESS_LIMIT)
    ti_fatal (&range->at, _("memory range %s runs past the last address"),
			     range->name);
  insert_range (range);
}

void
ti_read_memory (struct ti_scanner *s)
{
  unsigned int page = 0;
  while (!ti_accept (s, "}"))
    if (ti_keyword (s, "page"))
      {
	page = read_page (s).value;
	ti_accept (s, ":");
      }
    else
      read_range (s, page);
}

/* SECTIONS.  */

static htab_t sections_by_name;

static hashval_t
hash_node (const void *node)
{
  return htab_hash_string (((const struct ti_node *) node)->name);
}

static int
same_name (const void *a, const void *b)
{
  return strcmp (((const struct ti_node *) a)->name,
		 ((const struct ti_node *) b)->name)
	 == 0;
}

struct ti_node *
ti_find_section (const char *name)
{
  struct ti_node key = { .name = name };
  return sections_by_name != NULL ? htab_find (sections_by_name, &key) : NULL;
}

static struct ti_node *
new_section (const char *name)
{
  struct ti_node *node = XCNEW (struct ti_node);
  node->name = name;
  node->marks_tail = &node->marks;
  *ti_link.sections_tail = node;
  ti_link.sections_tail = &node->next_section;
  if (sections_by_name == NULL)
    sections_by_name = htab_create (64, hash_node, same_name, NULL);
  *htab_find_slot (sections_by_name, node, INSERT) = node;
  return node;
}

/* Make an output section that no directive lists.  */

struct ti_node *
ti_add_section (const char *name)
{
  struct ti_node *node = new_section (name);
  TI_APPEND (ti_link.nodes_tail, node);
  return node;
}

static bool
range_name_p (struct ti_scanner s)
{
  size_t length = ti_name_length (&s);
  for (const struct ti_range *r = ti_link.ranges; r != NULL; r = r->next)
    if (strlen (r->name) == length && strncmp (r->name, s.next, length) == 0)
      return true;
  return false;
}

static bool
property_p (struct ti_scanner s)
{
  return range_name_p (s) || ti_keyword (&s, PROPERTIES);
}

static bool
never_p (struct ti_scanner s ATTRIBUTE_UNUSED)
{
  return false;
}

static struct ti_item *
new_item (struct ti_scanner *s, struct ti_item ***tail)
{
  struct ti_item *item = XCNEW (struct ti_item);
  ti_peek (s);
  item->at = s->at;
  TI_APPEND (*tail, item);
  return item;
}

/* Read FILE or FILE (SECTION, ...), and any fill value.  */

static void
read_input (struct ti_scanner *s, struct ti_item ***tail)
{
  struct ti_item *first = new_item (s, tail);
  const char *file = ti_text (s, "(){},=;", _("a file name or '}'"));
  if (strcmp (file, "*") != 0)
    {
      const char *name = ti_default_extension (file, ".obj");
      const char *path
	  = lbasename (name) != name ? ti_find_path (&s->at, "", name) : NULL;
      first->file = path != NULL ? path : name;
    }

  if (ti_accept (s, "("))
    for (struct ti_item *item = first;; item = new_item (s, tail))
      {
	item->file = first->file;
	item->section = ti_section_name (s, never_p);
	ti_accept (s, ",");
	if (ti_accept (s, ")"))
	  break;
      }
  if (ti_peek (s) == '=')
    first->fill = read_value (s);
  for (struct ti_item *item = first; item != NULL; item = item->next)
    item->fill = first->fill;
}

static void
read_items (struct ti_scanner *s, struct ti_node *node)
{
  struct ti_item **tail = &node->items;
  while (!ti_accept (s, "}"))
    {
      struct ti_assignment *assignment = ti_read_assignment (s);
      if (assignment != NULL)
	new_item (s, &tail)->assignment = assignment;
      else if (!ti_accept (s, ",") && !ti_accept (s, ";"))
	read_input (s, &tail);
    }
}

static uint32_t
read_boundary (struct ti_scanner *s)
{
  uint32_t boundary = read_value (s).value;
  if (boundary == 0 || (boundary & (boundary - 1)) != 0)
    ti_fatal (&s->at, _("%u is not a power of two"), boundary);
  return boundary;
}

static bool
read_type (struct ti_scanner *s, struct ti_node *node)
{
  if (ti_keyword (s, "DSECT"))
    node->type = TI_DSECT;
  else if (ti_keyword (s, "COPY"))
    node->type = TI_COPY;
  else if (ti_keyword (s, "NOLOAD"))
    node->type = TI_NOLOAD;
  else
    return false;
  return true;
}

/* Whether a bare name that comes next is a range, not the next section.  */

static bool
bare_range_p (struct ti_scanner s, const struct ti_place *place)
{
  if (place->range != NULL || place->address.given || !range_name_p (s))
    return false;
  s.next += ti_name_length (&s);
  return !place->given || ti_peek (&s) != ':';
}

/* Read one demand on PLACE.  If REQUIRED, a name must be a range.  */

static bool
read_demand (struct ti_scanner *s, struct ti_place *place, bool required)
{
  struct ti_scanner ahead = *s;
  unsigned int attributes;
  if (ti_keyword (s, "align"))
    place->alignment = read_boundary (s);
  else if (ti_keyword (s, "block"))
    place->block = read_boundary (s);
  else if (ti_keyword (s, "page"))
    place->page = read_page (s);
  else if (ISDIGIT (ti_peek (s)))
    place->address = read_value (s);
  else if (!(ti_accept (&ahead, "(") && range_name_p (ahead))
	   && (attributes = read_attributes (s)) != 0)
    place->attributes = attributes;
  else if (ti_peek (s) == '(')
    return false;
  else if (required || bare_range_p (*s, place))
    place->range = ti_name (s, _("an address or a memory range"));
  else
    return false;
  place->given = true;
  return true;
}

static void
read_parenthesized (struct ti_scanner *s, struct ti_node *node,
		    struct ti_place *place)
{
  for (unsigned int depth = 1; depth > 0;)
    if (ti_accept (s, ")"))
      depth--;
    else if (!ti_accept (s, ",") && !read_type (s, node)
	     && !read_demand (s, place, true))
      depth += ti_accept (s, "(");
}

static void
read_place (struct ti_scanner *s, struct ti_node *node, struct ti_place *place)
{
  if (!ti_accept (s, "="))
    ti_accept (s, ">");
  if (!read_demand (s, place, true) && ti_accept (s, "("))
    read_parenthesized (s, node, place);
}

static void read_nodes (struct ti_scanner *, struct ti_node ***tail);

static void
read_braces (struct ti_scanner *s, struct ti_node *node)
{
  static unsigned int depth;
  struct ti_node **tail = &node->members;
  if (node->items != NULL || node->members != NULL)
    ti_fatal (&s->at, _("%s already has contents"), node->name);
  if (++depth > TI_MAX_NESTING)
    ti_fatal (&s->at, _("groups are nested more than %d deep"),
			 TI_MAX_NESTING);
  if (node->kind == TI_SECTION)
    read_items (s, node);
  else
    read_nodes (s, &tail);
  depth--;
  if (ti_peek (s) == '=')
    node->fill = read_value (s);
}

static void
read_properties (struct ti_scanner *s, struct ti_node *node)
{
  struct ti_place *place = &node->load;
  for (;;)
    if (ti_keyword (s, "load"))
      read_place (s, node, place = &node->load);
    else if (ti_keyword (s, "run"))
      read_place (s, node, place = &node->run);
    else if (ti_peek (s) == '>')
      {
	if (place->range != NULL || place->address.given)
	  place = &node->load;
	read_place (s, node, place);
      }
    else if (ti_keyword (s, "fill"))
      node->fill = read_value (s);
    else if (ti_keyword (s, "type"))
      {
	ti_accept (s, "=");
	if (!read_type (s, node))
	  ti_expected (s, "COPY, DSECT or NOLOAD");
      }
    else if (ti_accept (s, "{"))
      read_braces (s, node);
    else if (read_demand (s, place, false))
      continue;
    else if (ti_accept (s, "("))
      read_parenthesized (s, node, place);
    else if (!ti_accept (s, ":") && !ti_accept (s, ",") && !ti_accept (s, ";"))
      return;
}

static struct ti_node *
read_node (struct ti_scanner *s)
{
  struct ti_node *node;
  count_entry (s);
  const char *name = ti_section_name (s, property_p);
  if (strcmp (name, "GROUP") == 0 || strcmp (name, "UNION") == 0)
    {
      node = XCNEW (struct ti_node);
      node->name = name;
      node->kind = *name == 'G' ? TI_GROUP : TI_UNION;
    }
  else if (ti_find_section (name) != NULL)
    ti_fatal (&s->at, _("section %s is listed twice"), name);
  else if (*name == '|')
    ti_fatal (&s->at, _("a section can go in only one memory range"));
  else
    node = new_section (name);
  node->at = s->at;
  read_properties (s, node);
  ti_link.has_run_addresses |= node->run.given || node->kind == TI_UNION;
  return node;
}

static void
read_nodes (struct ti_scanner *s, struct ti_node ***tail)
{
  while (!ti_accept (s, "}"))
    {
      struct ti_assignment *assignment = ti_read_assignment (s);
      if (assignment != NULL)
	TI_APPEND (ti_link.assignments_tail, assignment);
      else
	{
	  struct ti_node *node = read_node (s);
	  TI_APPEND (*tail, node);
	}
    }
}

void
ti_read_sections (struct ti_scanner *s)
{
  ti_link.has_sections = true;
  read_nodes (s, &ti_link.nodes_tail);
}
