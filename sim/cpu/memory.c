/* Memory, in pages that exist once they are touched.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/bus.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>

/* A runaway C4x program could otherwise take 16 GiB of the host's memory.  */
#define MAX_PAGES 2048

/* The page that holds ADDRESS, or null if there are too many.  */
struct page *
touch_page (struct c4x_sim *sim, uint32_t address)
{
  size_t number = address >> PAGE_BITS;
  if (sim->pages[number])
    return sim->pages[number];
  if (sim->page_count == MAX_PAGES)
    {
      stop_run (
	  sim, C4X_BAD_ACCESS,
	  "the program has touched more than %u pages of memory, at 0x%x",
	  MAX_PAGES, address);
      return NULL;
    }

  struct page *page = sim->pages[number] = xcalloc (1, sizeof *page);
  page->next = sim->page_list;
  sim->page_list = page;
  sim->page_count++;
  if (sim->config.fill)
    for (unsigned i = 0; i < PAGE_WORDS; i++)
      page->words[i] = sim->config.fill;
  if (sim->chip)
    map_page (sim->chip, page, address - PAGE_OFFSET (address));
  return page;
}

void
free_pages (struct c4x_sim *sim)
{
  while (sim->page_list)
    {
      struct page *page = sim->page_list;
      sim->page_list = page->next;
      free (page);
    }
}

static void
check_watch (struct c4x_sim *sim, const struct page *page, uint32_t address,
	     enum c4x_mark mark)
{
  if (page->marks[PAGE_OFFSET (address)] & mark)
    {
      sim->watched_address = address;
      stop_run (sim, C4X_WATCHPOINT, "watchpoint");
    }
}

/* Change the word at ADDRESS, which is in PAGE.  */
void
alter_word (struct c4x_sim *sim, struct page *page, uint32_t address,
	    uint32_t word)
{
  unsigned offset = PAGE_OFFSET (address);
  if ((page->marks[offset] & MARK_TRANSLATED) && page->words[offset] != word)
    forget_blocks (sim);
  page->words[offset] = word;
}

/* Read memory for the processor, whatever lies at ADDRESS.  */
uint32_t
load_word (struct c4x_sim *sim, uint32_t address, bool is_float)
{
  const struct page *page = touch_page (sim, address);
  if (!page)
    return 0;
  check_watch (sim, page, address, C4X_WATCH_READ);
  if (!sim->chip)
    return page->words[PAGE_OFFSET (address)];
  time_read (sim, region_at (sim->chip, page, address), address);
  return bus_read (sim, page, address, is_float);
}

/* Write memory for the processor, whatever lies at ADDRESS.  */
void
store_word (struct c4x_sim *sim, uint32_t address, uint32_t word,
	    bool is_float)
{
  struct page *page = touch_page (sim, address);
  if (!page)
    return;
  check_watch (sim, page, address, C4X_WATCH_WRITE);
  if (page->marks[PAGE_OFFSET (address)] & MARK_TRANSLATED)
    {
      forget_blocks (sim);
      page->marks[PAGE_OFFSET (address)] |= MARK_REWRITTEN;
    }
  if (!sim->chip)
    {
      page->words[PAGE_OFFSET (address)] = word;
      return;
    }
  time_write (sim, region_at (sim->chip, page, address), address);
  bus_write (sim, page, address, word, is_float);
}

/* The page for a debugger's access to ADDRESS, or null if nothing is
   there.  */
static struct page *
mapped_page (struct c4x_sim *sim, uint32_t address)
{
  struct page *page
      = address <= sim->address_mask ? touch_page (sim, address) : NULL;
  if (page && sim->chip
      && region_at (sim->chip, page, address)->kind == REGION_UNMAPPED)
    return NULL;
  return page;
}

static bool
is_register (const struct c4x_sim *sim, const struct page *page,
	     uint32_t address)
{
  return sim->chip
	 && region_at (sim->chip, page, address)->kind == REGION_REGISTERS;
}

bool
c4x_peek (struct c4x_sim *sim, uint32_t address, uint32_t *word)
{
  const struct page *page = mapped_page (sim, address);
  if (!page)
    return false;
  *word = is_register (sim, page, address)
	      ? read_register (sim->chip, address, true)
	      : page->words[PAGE_OFFSET (address)];
  return true;
}

bool
c4x_poke (struct c4x_sim *sim, uint32_t address, uint32_t word)
{
  struct page *page = mapped_page (sim, address);
  if (!page)
    return false;
  if (is_register (sim, page, address))
    write_register (sim->chip, address, word);
  else
    alter_word (sim, page, address, word);
  return true;
}

bool
c4x_set_mark (struct c4x_sim *sim, uint32_t address, enum c4x_mark mark,
	      bool on)
{
  struct page *page = mapped_page (sim, address);
  if (!page)
    return false;
  uint8_t *marks = &page->marks[PAGE_OFFSET (address)];
  if (!(*marks & mark) == !on)
    return true;
  if ((*marks & MARK_TRANSLATED) && (mark & (C4X_BREAK | C4X_SERVICE)))
    forget_blocks (sim);
  if (mark == C4X_WATCH_READ)
    sim->read_watches += on ? 1 : -1;
  forget_decoded (sim, address);
  *marks ^= mark;
  return true;
}

bool
c4x_has_mark (struct c4x_sim *sim, uint32_t address, enum c4x_mark mark)
{
  const struct page *page = mapped_page (sim, address);
  return page && (page->marks[PAGE_OFFSET (address)] & mark);
}
