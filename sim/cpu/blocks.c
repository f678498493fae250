/* Translating code into blocks, and finding them again.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cpu/blocks.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#define MAX_BLOCK_INSNS 64
#define MAX_CACHED_OPS 400000

/* Blocks return after this many cycles, which bounds the host's stack even
   if its compiler makes no jumps of the handlers' last calls.  */
#define CYCLES_PER_CHAIN 2048

static struct block **
bucket (struct blocks *blocks, const struct entry *entry)
{
  uint32_t key = entry->address + 31 * entry->repeat_end;
  return &blocks->table[key * UINT32_C (0x9e3779b1) >> (32 - BLOCK_HASH_BITS)];
}

static uint8_t *
marks_at (struct c4x_sim *sim, uint32_t address)
{
  return &sim->pages[address >> PAGE_BITS]->marks[PAGE_OFFSET (address)];
}

void
forget_blocks (struct c4x_sim *sim)
{
  struct blocks *blocks = sim->blocks;
  if (!blocks)
    return;
  while (blocks->newest)
    {
      struct block *block = blocks->newest;
      blocks->newest = block->older;
      *bucket (blocks, &block->entry) = NULL;
      for (unsigned i = 0; i < block->insns; i++)
	*marks_at (sim, block->ops[i].address) &= ~MARK_TRANSLATED;
      free (block);
    }
  free (blocks->nowhere);
  blocks->nowhere = NULL;
  blocks->exit_link = NULL;
  blocks->op_count = 0;
}

/* Decode the word at ADDRESS into OP, to follow PIPELINE.  Fail if it has to
   be left to the one-by-one model.  */
static bool
translate_word (struct c4x_sim *sim, struct op *op, uint32_t address,
		const struct pipeline *pipeline)
{
  const struct page *page = sim->pages[address >> PAGE_BITS];
  if (!page || address > sim->address_mask - DELAY_SLOTS - 1
      || (*marks_at (sim, address)
	  & (C4X_BREAK | C4X_SERVICE | MARK_REWRITTEN)))
    return false;
  decode (sim, &op->insn, address, page->words[PAGE_OFFSET (address)]);
  if (pipeline->delay >= DELAY_ANNUL_TAKEN
      && (op->insn.traits & TRAIT_EARLY_LOAD))
    return false;
  op->run = broken_rule (sim, pipeline, &op->insn)
		? NULL
		: handler_for (sim, &op->insn);
  return op->run;
}

/* Count the instructions of the block at ENTRY, and choose its END.  A
   delayed branch is taken with all of its slots or not at all.  */
static unsigned
measure_block (struct c4x_sim *sim, const struct entry *entry, handler **end)
{
  struct pipeline pipeline = entry->pipeline;
  unsigned whole = 0;
  for (unsigned count = 0;; count++)
    {
      struct op op;
      uint32_t address = entry->address + count;
      *end = leave_block;
      if (!translate_word (sim, &op, address, &pipeline))
	return whole;
      bool in_slot = pipeline.slots;
      issue (&pipeline, &op.insn);
      if (pipeline.slots)
	continue;

      whole = count + 1;
      *end = in_slot						? end_slots
	     : entry->repeating && address == entry->repeat_end ? end_repeat
								: end_straight;
      if (*end != end_straight || op.insn.flow || whole >= MAX_BLOCK_INSNS)
	return whole;
    }
}

static struct block *
translate (struct c4x_sim *sim, const struct entry *entry)
{
  handler *end;
  unsigned count = measure_block (sim, entry, &end);
  struct block *block
      = xmalloc (sizeof *block + (count + 1) * sizeof (struct op));
  *block = (struct block){ .address = entry->address,
			   .insns = count,
			   .entry = *entry };

  struct pipeline pipeline = entry->pipeline;
  for (unsigned i = 0; i <= count; i++)
    {
      struct op *op = &block->ops[i];
      op->address = entry->address + i;
      op->pipeline = pipeline;
      op->insns_left = count - i;
      op->cycles_left = block->cycles;
      if (i == count)
	break;
      translate_word (sim, op, op->address, &pipeline);
      *marks_at (sim, op->address) |= MARK_TRANSLATED;
      struct conflicts wait = issue (&pipeline, &op->insn);
      block->cycles += 1 + wait.registers + wait.data + op->insn.refill;
    }
  for (unsigned i = 0; i <= count; i++)
    block->ops[i].cycles_left = block->cycles - block->ops[i].cycles_left;

  if (count == 1 && end == end_repeat
      && is_sum_of_products (sim, &block->ops->insn))
    block->ops->run = run_repeated_products;
  struct op *last = &block->ops[count];
  last->run = end;
  last->link[0] = last->link[1] = last->link[2] = sim->blocks->nowhere;
  return block;
}

/* The block for the processor's present state.  */
static struct block *
find_block (struct c4x_sim *sim)
{
  struct blocks *blocks = sim->blocks;
  struct entry entry
      = { REG (sim, PC),
	  repeating (sim) ? REG (sim, RE) & sim->address_mask : 0,
	  repeating (sim), sim->pipeline };
  struct block **head = bucket (blocks, &entry);
  for (struct block *block = *head; block; block = block->same_hash)
    if (memcmp (&block->entry, &entry, sizeof entry) == 0)
      return block;

  if (blocks->op_count > MAX_CACHED_OPS)
    forget_blocks (sim);
  if (!blocks->nowhere)
    {
      blocks->nowhere = xcalloc (1, sizeof (struct block));
      blocks->nowhere->cycles = UINT32_MAX;
    }
  struct block *block = translate (sim, &entry);
  block->same_hash = *head;
  block->older = blocks->newest;
  *head = blocks->newest = block;
  blocks->op_count += block->insns + 1;
  return block;
}

/* Run blocks until one leaves, or the next would pass cycle LIMIT.  */
void
run_blocks (struct c4x_sim *sim, uint64_t limit)
{
  if (!sim->blocks)
    sim->blocks = xcalloc (1, sizeof *sim->blocks);
  struct blocks *blocks = sim->blocks;
  blocks->exit_link = NULL;
  do
    {
      struct block *block = find_block (sim);
      if (blocks->exit_link)
	*blocks->exit_link = block;
      if (limit - sim->cycles < block->cycles)
	return;
      sim->deadline = limit - sim->cycles > CYCLES_PER_CHAIN
			  ? sim->cycles + CYCLES_PER_CHAIN
			  : limit;
      sim->cycles += block->cycles;
      sim->instructions += block->insns;
      block->ops->run (sim, block->ops);
    }
  while (blocks->exit_link);
}
