/* Translated blocks: straight runs of decoded instructions, with their
   cycles counted once.

   Each instruction has a handler, which ends by jumping to the next one's.
   A handler calls nothing and knows only the common case.  Faced with any
   other, it leaves the block before changing anything, and the one-by-one
   model in step.c runs that instruction.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CPU_BLOCKS_H
#define CPU_BLOCKS_H

#include "cpu/pipeline.h"

struct op;
typedef void handler (struct c4x_sim *sim, struct op *op);

/* An instruction in a block, or the record that ends one.  */
struct op
{
  handler *run;
  union
  {
    struct insn insn;
    /* For the end: the blocks that last followed, when a branch was not
       taken and when it was.  */
    struct block *link[3];
  };
  uint32_t address;
  struct pipeline pipeline; /* As it is just before this.  */
  uint32_t cycles_left; /* In the block, from this on.  */
  uint32_t insns_left;
};

/* Timing and legality depend on how a block is entered.  */
struct entry
{
  uint32_t address;
  uint32_t repeat_end;
  uint32_t repeating;
  struct pipeline pipeline;
};

struct block
{
  uint32_t address;
  uint32_t insns;
  uint64_t cycles;
  struct entry entry;
  struct block *same_hash;
  struct block *older;
  struct op ops[];
};

#define BLOCK_HASH_BITS 14

struct blocks
{
  struct block **exit_link; /* The link to mend, or null to stop.  */
  struct block *newest;
  struct block *nowhere; /* Unset links lead here; it is too long to enter.  */
  size_t op_count;
  struct block *table[1 << BLOCK_HASH_BITS];
};

/* Null if only the one-by-one model can run INSN.  */
handler *handler_for (const struct c4x_sim *sim, const struct insn *insn);

/* For a block that is one sum of products.  */
handler run_repeated_products;

/* The ends of a block.  */
handler leave_block, end_straight, end_slots, end_repeat;

#endif
