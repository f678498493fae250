/* Putting a device on a board: its memory map and its reset.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/chip.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

/* The register that controls the bus of AREA.  */
static uint32_t
control_register (const struct chip *chip, const struct area *area)
{
  const char *name
      = area->kind == AREA_PRIMARY ? "PRIMARY_BUS" : "EXPANSION_BUS";
  if (chip->sim->config.c4x)
    name = area->kind == AREA_PRIMARY ? "LOCAL_BUS" : "GLOBAL_BUS";
  else if (chip->device->id == C32)
    name = area->kind == AREA_IO	       ? "IOSTRB_BUS"
	   : strcmp (area->name, "STRB1") == 0 ? "STRB1_BUS"
					       : "STRB0_BUS";
  return find_peripheral (chip, name)->base;
}

static struct region *
add_region (struct chip *chip, const struct area *area,
	    struct board_memory memory)
{
  struct region *region = &chip->regions[chip->region_count++];
  *region = (struct region){ .kind = memory.kind,
			     .origin = memory.origin,
			     .last = memory.last,
			     .ready_waits = memory.ready_waits,
			     .area = area };
  if (area->kind >= AREA_PRIMARY)
    {
      /* All of the C32's strobes share one set of pins.  */
      region->port = &chip->ports[area->kind != AREA_PRIMARY
				  && chip->device->id != C32];
      region->control = control_register (chip, area);
    }
  return region;
}

/* Region 0 stands for every address that no other has.  */
static void
build_map (struct chip *chip)
{
  const struct c4x_board *board = chip->board;
  unsigned block = 0;
  chip->region_count = 1;
  for (const struct area *area = areas; area->name; area++)
    {
      if (!(area->devices & chip->device->id)
	  || (area->kind >= AREA_PRIMARY && board->memory_count))
	continue;
      struct board_memory whole
	  = { area->kind == AREA_REGISTERS ? REGION_REGISTERS : REGION_RAM,
	      area->origin, area->origin + area->words - 1, 0 };
      struct region *region = add_region (chip, area, whole);
      if (area->kind == AREA_ON_CHIP)
	region->traffic = 1 << 4 * block++;
    }
  for (unsigned i = 0; i < board->memory_count; i++)
    add_region (chip, find_area (chip->device, board->memories[i].origin),
		board->memories[i]);
}

/* Note the region of each word of PAGE, which starts at ORIGIN.  */
void
map_page (const struct chip *chip, struct page *page, uint32_t origin)
{
  uint32_t page_last = origin + PAGE_WORDS - 1;
  for (unsigned i = 1; i < chip->region_count; i++)
    {
      const struct region *region = &chip->regions[i];
      uint32_t first = region->origin > origin ? region->origin : origin,
	       last = region->last < page_last ? region->last : page_last;
      if (first <= last)
	memset (page->regions + (first - origin), i, last - first + 1);
    }
}

/* A boot ROM sends every vector but the first to a table of branches.  */
void
enter_boot_mode (struct chip *chip)
{
  uint32_t first_branch = branch_vectors (chip->device);
  chip->branch_table = first_branch ? first_branch - 1 : 0;
}

void
c4x_assume_boot_loader (struct c4x_sim *sim)
{
  if (sim->chip->board->mode == MODE_UNSAID)
    enter_boot_mode (sim->chip);
}

/* Reset all but the processor, and return the address of its vector.  */
uint32_t
reset_chip (struct chip *chip)
{
  chip->next_event = NEVER;
  chip->comm_levels = 0;
  clear_cache (chip);
  for (struct peripheral *p = chip->peripherals; p; p = p->next)
    {
      memset (p->registers, 0, sizeof p->registers);
      memset (p + 1, 0, p->model->size - sizeof *p);
      p->due = NEVER;
      p->waiting = false;
      if (p->model->reset)
	p->model->reset (p);
    }
  configure_buses (chip);
  for (unsigned i = 0; i < chip->board->setting_count; i++)
    c4x_poke (chip->sim, chip->board->settings[i].address,
	      chip->board->settings[i].value);
  return chip->board->reset_vector;
}

struct c4x_sim *
c4x_create_on_board (const struct c4x_config *config,
		     const struct c4x_board *board)
{
  struct c4x_config own = *config;
  own.c4x = c4x_board_is_c4x (board);
  struct c4x_sim *sim = c4x_create (&own);
  struct chip *chip = sim->chip = xcalloc (1, sizeof *chip);
  chip->sim = sim;
  chip->board = board;
  chip->device = board->device;
  chip->cache_segments = own.c4x ? 4 : 2;
  add_peripherals (chip);
  for (unsigned i = 0; i < board->pulse_count; i++)
    add_peripheral (chip, &pulse_model, "pulse", 0)->number = i;
  build_map (chip);
  if (board->mode == MODE_BOOT_LOADER)
    enter_boot_mode (chip);
  c4x_reset (sim);
  return sim;
}

void
free_chip (struct chip *chip)
{
  while (chip->peripherals)
    {
      struct peripheral *p = chip->peripherals;
      chip->peripherals = p->next;
      free (p);
    }
  free (chip);
}
