/* Memory operands: their addresses, and their form in memory.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CPU_OPERAND_H
#define CPU_OPERAND_H

#include "cpu/float.h"

/* An operand's address, and what becomes of its address register.  */
struct location
{
  uint32_t address;
  uint32_t updated;
};

/* Step POINTER within the circular buffer whose length is in BK.  */
ALWAYS_INLINE uint32_t
circular_step (const struct c4x_sim *sim, uint32_t pointer, int32_t step)
{
  int32_t length = REG (sim, BK) & 0xffff;
  if (UNLIKELY (length == 0))
    return pointer + step;

  uint32_t index_mask = UINT32_MAX >> __builtin_clz (length);
  int32_t index = (pointer & index_mask) + step;
  if (UNLIKELY ((uint32_t) index >= (uint32_t) length))
    index += index < 0 ? length : -length;
  return (pointer & ~index_mask) | (index & index_mask);
}

/* Add STEP to POINTER with the carries running toward bit 0.  */
ALWAYS_INLINE uint32_t
reversed_step (uint32_t pointer, uint32_t step)
{
  while (step)
    {
      uint32_t carries = pointer & step;
      pointer ^= step;
      step = carries >> 1;
    }
  return pointer;
}

/* Locate REF without changing anything.  A C3x keeps bits 31..24 of ARn.  */
ALWAYS_INLINE struct location
locate (const struct c4x_sim *sim, const struct reference *ref)
{
  uint32_t base = *ref->base, index = *ref->index, mask = sim->address_mask;
  uint32_t address = base, updated;
  if (ref->wrap == WRAP_NONE)
    {
      address += index * ref->before;
      updated = base + index * ref->after;
    }
  else if (ref->wrap == WRAP_CIRCULAR)
    updated = circular_step (sim, base, (index & mask) * ref->after);
  else
    updated = reversed_step (base, index & mask);
  return (struct location){ address & mask, base ^ ((base ^ updated) & mask) };
}

ALWAYS_INLINE struct reg
loaded_value (const struct reference *ref, uint32_t word)
{
  return ref->is_float ? from_single (word) : (struct reg){ word, 0 };
}

ALWAYS_INLINE uint32_t
stored_word (const struct reference *ref)
{
  return ref->is_float ? to_single (*ref->source) : ref->source->bits;
}

#endif
