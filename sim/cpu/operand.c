/* Address registers that wrap (SPRU031F, 6.7 and 6.8).

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cpu/operand.h"

/* Step POINTER within the circular buffer whose length is in BK.  */
static uint32_t
circular_step (struct c4x_sim *sim, uint32_t pointer, int32_t step)
{
  int32_t length = REG (sim, BK) & 0xffff;
  if (length == 0)
    return pointer + step;

  uint32_t mask = UINT32_MAX >> __builtin_clz (length);
  int64_t index = (int64_t) (pointer & mask) + step;
  sim->bounds[WRAP_CIRCULAR] = (struct bounds){ mask, length - 1 };
  if (index < 0)
    index += length;
  else if (index >= length)
    index -= length;
  return (pointer & ~mask) | (index & mask);
}

/* A C3x has 24 bits of address and of index, and keeps the rest of ARn.  */
uint32_t
wrapped_update (struct c4x_sim *sim, const struct reference *ref)
{
  uint32_t base = *ref->base, mask = sim->address_mask;
  uint32_t step = (sim->config.c4x ? *ref->index
				   : (uint32_t) sign_extend (*ref->index, 24))
		  * ref->after;
  uint32_t updated
      = ref->wrap == WRAP_CIRCULAR   ? circular_step (sim, base, step)
	: ref->wrap == WRAP_REVERSED ? reversed_step (base, step & mask)
				     : base + step;
  return (base & ~mask) | (updated & mask);
}
