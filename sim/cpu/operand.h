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

/* Whether adding STEP is all that must be done to POINTER.  */
ALWAYS_INLINE bool
stays_within (struct bounds bounds, uint32_t pointer, uint32_t step)
{
  return (pointer & bounds.mask) + step <= bounds.last;
}

/* Locate REF without changing anything.  Fail if its register may wrap, in
   which case only the address is right.  */
ALWAYS_INLINE bool
locate_simply (const struct c4x_sim *sim, const struct reference *ref,
	       struct location *location)
{
  uint32_t base = *ref->base, index = *ref->index, step = index * ref->after;
  *location
      = (struct location){ (base + index * ref->before) & sim->address_mask,
			   base + step };
  return stays_within (*ref->bounds, base, step);
}

/* What the register of REF becomes, in any case.  */
uint32_t wrapped_update (struct c4x_sim *sim, const struct reference *ref);

ALWAYS_INLINE struct location
locate (struct c4x_sim *sim, const struct reference *ref)
{
  struct location location;
  if (UNLIKELY (!locate_simply (sim, ref, &location)))
    location.updated = wrapped_update (sim, ref);
  return location;
}

/* Integer operations ignore the exponent.  */
ALWAYS_INLINE struct reg
loaded_value (const struct reference *ref, uint32_t word)
{
  return (struct reg){ word << ref->float_shift, from_single (word).exponent };
}

ALWAYS_INLINE uint32_t
stored_word (const struct reference *ref)
{
  return ref->is_float ? to_single (*ref->source) : ref->source->bits;
}

#endif
