/* The simulator as a target.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/target.h"

static bool
read_words (struct target *self, uint32_t address, uint32_t *words,
	    size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (!c4x_peek (self->data, address + i, &words[i]))
      return false;
  return true;
}

static bool
write_words (struct target *self, uint32_t address, const uint32_t *words,
	     size_t count)
{
  for (size_t i = 0; i < count; i++)
    if (!c4x_poke (self->data, address + i, words[i]))
      return false;
  return true;
}

static bool
set_service_point (struct target *self, uint32_t address, bool on)
{
  return c4x_set_mark (self->data, address, C4X_SERVICE, on);
}

static uint32_t
get_register (struct target *self, unsigned number)
{
  return c4x_get_register (self->data, number);
}

static void
set_register (struct target *self, unsigned number, uint32_t value)
{
  c4x_set_register (
      self->data, number,
      (c4x_get_register (self->data, number) & ~(uint64_t) UINT32_MAX)
	  | value);
}

static uint64_t
cycles (struct target *self)
{
  return c4x_cycles (self->data);
}

struct target
simulator_target (struct c4x_sim *sim)
{
  return (struct target){ read_words,	write_words,  set_service_point,
			  get_register, set_register, cycles,
			  sim };
}
