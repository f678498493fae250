/* The handlers of translated blocks.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cpu/blocks.h"
#include "cpu/operand.h"

/* Hand OP to the one-by-one model, and take back the rest of the block.  */
void
leave_block (struct c4x_sim *sim, struct op *op)
{
  REG (sim, PC) = op->address;
  sim->pipeline = op->pipeline;
  sim->cycles -= op->cycles_left;
  sim->instructions -= op->insns_left;
  sim->blocks->exit_link = NULL;
}

/* Return to run_blocks, which will point LINK at the block for ADDRESS.  */
static __attribute__ ((noinline)) void
request_link (struct c4x_sim *sim, const struct op *end, struct block **link,
	      uint32_t address)
{
  REG (sim, PC) = address;
  sim->pipeline = end->pipeline;
  sim->blocks->exit_link = link;
}

/* Go from END to ADDRESS.  A link is always entered in the same state.  */
ALWAYS_INLINE void
follow (struct c4x_sim *sim, struct op *end, unsigned link, uint32_t address)
{
  struct block *block = end->link[link];
  uint64_t cycles = sim->cycles + block->cycles;
  if (UNLIKELY (block->address != address || cycles > sim->deadline))
    {
      request_link (sim, end, &end->link[link], address);
      return;
    }
  sim->cycles = cycles;
  sim->instructions += block->insns;
  block->ops->run (sim, block->ops);
}

/* As above for a taken branch, which remembers its last two targets.  */
ALWAYS_INLINE void
follow_taken (struct c4x_sim *sim, struct op *end, uint32_t address)
{
  if (UNLIKELY (end->link[1]->address != address))
    {
      struct block *other = end->link[2];
      end->link[2] = end->link[1];
      end->link[1] = other;
    }
  follow (sim, end, 1, address);
}

void
end_straight (struct c4x_sim *sim, struct op *op)
{
  follow (sim, op, 0, op->address);
}

void
end_slots (struct c4x_sim *sim, struct op *op)
{
  if (sim->target == op->address)
    end_straight (sim, op);
  else
    follow_taken (sim, op, sim->target);
}

void
end_repeat (struct c4x_sim *sim, struct op *op)
{
  if (repeat_again (sim))
    follow (sim, op, 1, REG (sim, RS) & sim->address_mask);
  else
    end_straight (sim, op);
}

/* The word at ADDRESS, or null if ACCESS to it needs any care.  */
ALWAYS_INLINE uint32_t *
plain_word (const struct c4x_sim *sim, uint32_t address, enum access access)
{
  struct page *page = sim->pages[address >> PAGE_BITS];
  if (UNLIKELY (
	  !page
	  || (access == ACCESS_WRITE && page->marks[PAGE_OFFSET (address)])))
    return NULL;
  return &page->words[PAGE_OFFSET (address)];
}

/* Find the word for REF, and fail if the ACCESS needs any care.  Unless
   MAY_WRAP, a register that wraps needs care too.  */
ALWAYS_INLINE bool
find_word (struct c4x_sim *sim, const struct reference *ref,
	   enum access access, bool may_wrap, struct location *location,
	   uint32_t **word)
{
  if (may_wrap)
    *location = locate (sim, ref);
  else if (UNLIKELY (!locate_simply (sim, ref, location)))
    return false;
  return (*word = plain_word (sim, location->address, access));
}

/* Do the memory accesses of INSN, which are of the kinds FIRST and SECOND,
   in the order of step.c.  Change nothing if any needs care.  */
ALWAYS_INLINE bool
access_memory (struct c4x_sim *sim, const struct insn *insn, enum access first,
	       enum access second, bool may_wrap)
{
  const struct reference *ref = insn->ref;
  struct location one = { 0, 0 }, two = { 0, 0 };
  uint32_t *word_one = NULL, *word_two = NULL;
  if ((first && !find_word (sim, &ref[0], first, may_wrap, &one, &word_one))
      || (second
	  && !find_word (sim, &ref[1], second, may_wrap, &two, &word_two)))
    return false;

  if (first == ACCESS_READ)
    sim->latch[0] = loaded_value (&ref[0], *word_one);
  if (second == ACCESS_READ)
    sim->latch[1] = loaded_value (&ref[1], *word_two);
  if (first)
    *ref[0].update = one.updated;
  if (second)
    *ref[1].update = two.updated;
  if (second == ACCESS_WRITE)
    *word_two = stored_word (&ref[1]);
  if (first == ACCESS_WRITE)
    *word_one = stored_word (&ref[0]);
  return true;
}

ALWAYS_INLINE void
run_next (struct c4x_sim *sim, struct op *op)
{
  op[1].run (sim, op + 1);
}

static handler run_any_form;

#define DEFINE_HANDLER(name, first, second, action)                           \
  static void name (struct c4x_sim *sim, struct op *op)                       \
  {                                                                           \
    const struct insn *insn = &op->insn;                                      \
    if (!access_memory (sim, insn, ACCESS_##first, ACCESS_##second, false))   \
      {                                                                       \
	run_any_form (sim, op);                                               \
	return;                                                               \
      }                                                                       \
    action;                                                                   \
    run_next (sim, op);                                                       \
  }

/* Every operation has handlers of its own for registers and for one load.  */
#define OPERATION(NAME, function)                                             \
  DEFINE_HANDLER (register_##function, NONE, NONE,                            \
		  op_##function (sim, insn, *insn->a, *insn->b))              \
  DEFINE_HANDLER (memory_##function, READ, NONE,                              \
		  struct reg loaded = sim->latch[0];                          \
		  op_##function (sim, insn, *insn->a, loaded))
#include "cpu/operations.def"
#undef OPERATION

static handler *const register_handlers[OPERATIONS] = {
#define OPERATION(NAME, function) register_##function,
#include "cpu/operations.def"
#undef OPERATION
};

static handler *const memory_handlers[OPERATIONS] = {
#define OPERATION(NAME, function) memory_##function,
#include "cpu/operations.def"
#undef OPERATION
};

/* The slow way to run any instruction that leaves the flow alone.  */
static __attribute__ ((noinline)) void
run_any_form (struct c4x_sim *sim, struct op *op)
{
  const struct insn *insn = &op->insn;
  if (!access_memory (sim, insn, insn->ref[0].access, insn->ref[1].access,
		      true))
    {
      leave_block (sim, op);
      return;
    }
  if (insn->traits & TRAIT_SETS_BK)
    forget_circle (sim);
  register_handlers[insn->operation](sim, op);
}

/* The other forms fill the latches, then go on as if from registers.  */
#define DEFINE_FORM(name, first, second)                                      \
  static void name (struct c4x_sim *sim, struct op *op)                       \
  {                                                                           \
    if (access_memory (sim, &op->insn, ACCESS_##first, ACCESS_##second,       \
		       false))                                                \
      register_handlers[op->insn.operation](sim, op);                         \
    else                                                                      \
      run_any_form (sim, op);                                                 \
  }

DEFINE_FORM (run_first_load, READ, NONE)
DEFINE_FORM (run_second_load, NONE, READ)
DEFINE_FORM (run_two_loads, READ, READ)
DEFINE_FORM (run_load_and_store, READ, WRITE)
DEFINE_FORM (run_operation_and_store, NONE, WRITE)
DEFINE_HANDLER (run_store, NONE, WRITE, )
DEFINE_HANDLER (run_two_stores, WRITE, WRITE, )

void
run_repeated_products (struct c4x_sim *sim, struct op *op)
{
  run_products (sim, &op->insn, sim->deadline);
  run_two_loads (sim, op);
}

/* Only the one-by-one model takes SP to a new height.  */
static void
run_push (struct c4x_sim *sim, struct op *op)
{
  if (UNLIKELY (REG (sim, SP) == sim->stack_peak))
    leave_block (sim, op);
  else
    run_store (sim, op);
}

static void
run_stack_change (struct c4x_sim *sim, struct op *op)
{
  const struct insn *insn = &op->insn;
  uint32_t a = insn->a->bits, b = insn->b->bits;
  uint32_t sp = insn->operation == OP_LDI    ? b
		: insn->operation == OP_ADDI ? a + b
					     : a - b;
  if (UNLIKELY (sp > sim->stack_peak)
      && (REG (sim, SP) <= sim->stack_peak
	  || sp - sim->stack_base < sim->stack_words))
    leave_block (sim, op);
  else
    register_handlers[insn->operation](sim, op);
}

/* The target of INSN, which may be returning from a call.  */
ALWAYS_INLINE uint32_t
branch_target (struct c4x_sim *sim, const struct insn *insn)
{
  uint32_t target = insn->b->bits & sim->address_mask;
  if (insn->b != &insn->immediate)
    note_jump (sim, target);
  return target;
}

ALWAYS_INLINE void
branch (struct c4x_sim *sim, struct op *op, bool taken)
{
  if (taken)
    follow_taken (sim, op + 1, branch_target (sim, &op->insn));
  else
    end_straight (sim, op + 1);
}

/* Annulled slots that have any effect are never translated.  */
ALWAYS_INLINE void
branch_delayed (struct c4x_sim *sim, struct op *op, bool taken)
{
  struct op *end = op + 1 + DELAY_SLOTS;
  sim->depth_in_slots = sim->call_depth;
  sim->target = taken ? branch_target (sim, &op->insn) : end->address;
  if (annuls_slots (&op->insn, taken))
    end_slots (sim, end);
  else
    run_next (sim, op);
}

static void
run_branch (struct c4x_sim *sim, struct op *op)
{
  branch (sim, op, condition_holds (sim, &op->insn));
}

static void
run_delayed_branch (struct c4x_sim *sim, struct op *op)
{
  branch_delayed (sim, op, condition_holds (sim, &op->insn));
}

ALWAYS_INLINE bool
decrement_branches (const struct c4x_sim *sim, const struct insn *insn)
{
  return count_down (sim, insn)
	 && (!insn->condition_mask || condition_holds (sim, insn));
}

static void
run_decrement (struct c4x_sim *sim, struct op *op)
{
  branch (sim, op, decrement_branches (sim, &op->insn));
}

static void
run_delayed_decrement (struct c4x_sim *sim, struct op *op)
{
  branch_delayed (sim, op, decrement_branches (sim, &op->insn));
}

static void
run_call (struct c4x_sim *sim, struct op *op)
{
  uint32_t target = op->insn.b->bits & sim->address_mask;
  uint32_t *word = plain_word (sim, (REG (sim, SP) + 1) & sim->address_mask,
			       ACCESS_WRITE);
  if (op->insn.condition_mask && !condition_holds (sim, &op->insn))
    end_straight (sim, op + 1);
  else if (!word || REG (sim, SP) == sim->stack_peak)
    leave_block (sim, op);
  else
    {
      REG (sim, SP)++;
      *word = op[1].address;
      note_call (sim, op->address, op[1].address);
      follow_taken (sim, op + 1, target);
    }
}

static void
run_return (struct c4x_sim *sim, struct op *op)
{
  const uint32_t *word
      = plain_word (sim, REG (sim, SP) & sim->address_mask, ACCESS_READ);
  if (op->insn.condition_mask && !condition_holds (sim, &op->insn))
    end_straight (sim, op + 1);
  else if (!word)
    leave_block (sim, op);
  else
    {
      uint32_t target = *word & sim->address_mask;
      REG (sim, SP)--;
      note_jump (sim, target);
      follow_taken (sim, op + 1, target);
    }
}

static void
run_link (struct c4x_sim *sim, struct op *op)
{
  uint32_t resume = sim->target = following_address (sim, &op->insn);
  sim->depth_in_slots = sim->call_depth;
  if (condition_holds (sim, &op->insn))
    {
      sim->target = op->insn.b->bits;
      REG (sim, R11) = resume;
      note_call (sim, op->address, resume);
    }
  run_next (sim, op);
}

static void
run_repeat_block (struct c4x_sim *sim, struct op *op)
{
  sim->target = following_address (sim, &op->insn);
  sim->depth_in_slots = sim->call_depth;
  start_repeat (sim, sim->target, op->insn.b->bits, false);
  run_next (sim, op);
}

static void
run_repeat_single (struct c4x_sim *sim, struct op *op)
{
  REG (sim, RC) = op->insn.b->bits;
  start_repeat (sim, op[1].address, op[1].address, true);
  run_next (sim, op);
}

static handler *
flow_handler (const struct c4x_sim *sim, const struct insn *insn)
{
  if (insn->delay >= DELAY_ANNUL_TAKEN && sim->config.ignore_errata)
    return NULL;
  switch (insn->flow)
    {
    case FLOW_BRANCH:
      return insn->delay ? run_delayed_branch : run_branch;
    case FLOW_DECREMENT:
      return insn->delay ? run_delayed_decrement : run_decrement;
    case FLOW_CALL:
      return run_call;
    case FLOW_LINK:
      return run_link;
    case FLOW_RETS:
      return run_return;
    case FLOW_RPTB:
      return insn->b == &insn->immediate ? run_repeat_block : NULL;
    case FLOW_RPTS:
      return insn->loads ? NULL : run_repeat_single;
    default:
      return NULL;
    }
}

handler *
handler_for (const struct c4x_sim *sim, const struct insn *insn)
{
  enum access first = insn->ref[0].access, second = insn->ref[1].access;
  enum operation operation = insn->operation;
  if ((insn->traits & TRAIT_CONTROL)
      || (repeating (sim) && (insn->writes & BIT (C4X_RE))))
    return NULL;
  if (insn->flow)
    return flow_handler (sim, insn);
  if (insn->traits & TRAIT_SETS_SP)
    return !first && !second
		   && (operation == OP_LDI || operation == OP_ADDI
		       || operation == OP_SUBI)
	       ? run_stack_change
	       : NULL;
  if (insn->traits & TRAIT_SETS_BK)
    return run_any_form;
  if (insn->traits & TRAIT_PUSH)
    return run_push;

  if (first == ACCESS_WRITE)
    return run_two_stores;
  if (second == ACCESS_WRITE)
    return first		 ? run_load_and_store
	   : operation == OP_NOP ? run_store
				 : run_operation_and_store;
  if (second == ACCESS_READ)
    return first ? run_two_loads : run_second_load;
  if (first)
    return insn->b == &sim->latch[0] ? memory_handlers[operation]
				     : run_first_load;
  return register_handlers[operation];
}
