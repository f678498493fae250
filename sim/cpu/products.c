/* Sums of products: a multiply pair that is a whole repeat block, takes its
   factors from memory, and adds its last product to its sum.  Filters spend
   most of their time in one, so it gets a loop of its own.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chip/bus.h"
#include "cpu/operand.h"

bool
is_sum_of_products (const struct c4x_sim *sim, const struct insn *insn)
{
  bool in_order = insn->c == insn->dst2 && insn->d == insn->dst;
  bool exchanged = insn->d == insn->dst2 && insn->c == insn->dst;
  return ((insn->operation == OP_MPYF_ADDF && (in_order || exchanged))
	  || (insn->operation == OP_MPYF_SUBF && in_order))
	 && insn->a == &sim->latch[1] && insn->b == &sim->latch[0]
	 && !insn->ref[0].before && !insn->ref[1].before
	 && insn->ref[0].base != insn->ref[1].base;
}

struct factors
{
  const uint32_t *word;
  int32_t step;
  uint64_t traffic;
};

/* Reduce *PASSES until that many steps keep AT between LOW and HIGH.  */
static void
confine (int64_t *passes, int64_t step, int64_t at, int64_t low, int64_t high)
{
  int64_t end = at + *passes * step;
  if (at > high)
    *passes = 0;
  else if (end < low || end > high)
    *passes = ((step < 0 ? low : high) - at) / step;
}

/* Find the factors of REF, and reduce *PASSES to those in which it neither
   wraps nor leaves memory of one cycle.  */
static struct factors
find_factors (const struct c4x_sim *sim, const struct reference *ref,
	      int64_t *passes)
{
  uint32_t address = *ref->base & sim->address_mask;
  int32_t step = *ref->index * ref->after;
  const struct page *page = sim->pages[address >> PAGE_BITS];
  const struct region *region
      = page && sim->chip ? region_at (sim->chip, page, address) : NULL;
  if (!page || (region && !region->traffic))
    {
      *passes = 0;
      return (struct factors){ NULL, 0, 0 };
    }
  confine (passes, step, *ref->base & ref->bounds->mask, 0, ref->bounds->last);
  confine (passes, step, PAGE_OFFSET (address), 0, PAGE_WORDS - 1);
  if (region)
    confine (passes, step, address, region->origin, region->last);
  return (struct factors){ &page->words[PAGE_OFFSET (address)], step,
			   region ? region->traffic : 0 };
}

ALWAYS_INLINE void
accumulate (struct c4x_sim *sim, const struct insn *insn, struct factors x,
	    struct factors y, int64_t passes, bool subtract)
{
  struct reg sum = *insn->dst2, product = *insn->dst;
  for (; passes > 0; passes--, x.word += x.step, y.word += y.step)
    {
      sum = pack_sum (&sim->flags, float_sum (sum, product, subtract));
      product = pack (&sim->flags, single_product (*x.word, *y.word));
    }
  *insn->dst2 = sum;
  *insn->dst = product;
}

/* Run the passes of INSN that take one cycle each and end before cycle
   LIMIT.  The caller must then run one more, which sets the flags.  */
void
run_products (struct c4x_sim *sim, const struct insn *insn, uint64_t limit)
{
  int64_t passes = REG (sim, RS) == insn->address && limit > sim->cycles
		       ? (int32_t) REG (sim, RC)
		       : 0;
  if (passes <= 0)
    return;
  if ((uint64_t) passes >= limit - sim->cycles)
    passes = limit - sim->cycles - 1;

  struct factors x = find_factors (sim, &insn->ref[0], &passes);
  if (!passes)
    return;
  struct factors y = find_factors (sim, &insn->ref[1], &passes);
  if (insn->operation == OP_MPYF_SUBF)
    accumulate (sim, insn, x, y, passes, true);
  else
    accumulate (sim, insn, x, y, passes, false);
  *insn->ref[0].update += passes * x.step;
  *insn->ref[1].update += passes * y.step;

  /* The last few passes can still delay a fetch.  */
  for (int i = 0; sim->chip && i < passes && i < 3; i++)
    {
      sim->chip->traffic += (x.traffic + y.traffic) << READ_SLOT;
      pass_slots (sim->chip, 1);
    }
  REG (sim, RC) -= passes;
  sim->cycles += passes;
  sim->instructions += passes;
}
