/* The state of a simulated processor.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CPU_MACHINE_H
#define CPU_MACHINE_H

#include "cpu/insn.h"

enum status_bit
{
  ST_C = 1 << 0,
  ST_V = 1 << 1,
  ST_Z = 1 << 2,
  ST_N = 1 << 3,
  ST_UF = 1 << 4,
  ST_LV = 1 << 5,
  ST_LUF = 1 << 6,
  ST_OVM = 1 << 7,
  ST_RM = 1 << 8,
  ST_PCF = 1 << 9,
  ST_CF = 1 << 10,
  ST_CE = 1 << 11,
  ST_CC = 1 << 12,
  ST_GIE = 1 << 13,
  ST_PGIE = 1 << 14,
  ST_SET_COND = 1 << 15,
  ST_FLAGS = ST_OVM - 1
};

#define PAGE_BITS 16
#define PAGE_WORDS (1u << PAGE_BITS)
#define PAGE_OFFSET(address) ((address) & (PAGE_WORDS - 1))

/* Beside those of enum c4x_mark: a translated block holds this word.  */
#define MARK_TRANSLATED 0x10

/* The program rewrites this word, so it is not worth translating.  */
#define MARK_REWRITTEN 0x20

struct page
{
  uint32_t words[PAGE_WORDS];
  uint8_t marks[PAGE_WORDS];
  uint8_t regions[PAGE_WORDS]; /* Indexes a chip's memory map.  */
  struct page *next;
};

/* All that earlier instructions can do to the timing or legality of the next
   one, with ideal memory.  */
struct pipeline
{
  uint32_t held[2]; /* Registers that decode lacks for one and two cycles.  */
  uint8_t stores; /* Stores in the execute stage.  */
  uint8_t recent; /* See enum recent.  */
  uint8_t slots; /* Delay slots still to run.  */
  uint8_t delay; /* Their kind.  */
};

/* A record of the calls in progress, for backtraces and profiles.  */
#define CALLS_KEPT 1024
struct call
{
  uint32_t site;
  uint32_t resume;
  uint32_t sp;
};

struct storm
{
  uint32_t handler;
  uint32_t period; /* Zero when there is no storm.  */
  uint64_t due; /* The instruction count at which it next interrupts.  */
  bool in_handler;
  bool races; /* GIE has only just been cleared.  */
  uint64_t saved[C4X_REGISTERS];
};

/* The commonest kinds of instruction, by their memory operands.  These have
   no traits of note and no breakpoint, and leave the flow alone.  */
enum shape
{
  SHAPE_ANY,
  SHAPE_REGISTERS,
  SHAPE_LOAD,
  SHAPE_STORE,
  SHAPE_TWO_LOADS,
  SHAPE_LOAD_AND_STORE
};

/* What the one-by-one model remembers of an address.  */
struct decoded
{
  const uint32_t *word; /* Where the instruction lies; null if none does.  */
  const struct region *region;
  enum shape shape;
  bool has_breakpoint;
  bool sums_products;
  struct insn insn;
};

#define DECODED_INSNS 8192

struct c4x_sim
{
  /* The flags in reg[C4X_ST] are valid only while an instruction that names
     ST runs.  */
  struct reg reg[C4X_REGISTERS];
  struct flags flags;
  uint32_t address_mask;
  uint32_t target; /* Where control goes after the delay slots.  */
  uint32_t factor_mask; /* The mantissa bits that MPYF uses.  */
  unsigned factor_bits; /* The width of MPYI's operands.  */
  struct bounds bounds[WRAPS]; /* A write to BK clears the circular one.  */
  uint64_t cycles;
  uint64_t instructions;
  uint64_t deadline; /* Translated code returns rather than pass this.  */

  /* Constant operands, unwanted results, and operands read from memory.  */
  uint32_t one;
  struct reg sink;
  struct flags flags_sink;
  struct reg latch[2];

  struct pipeline pipeline;
  bool annulling;
  bool repeating_single; /* RPTS, not RPTB, set RM.  */
  bool idle;
  bool blocked; /* The instruction waits for a port, and will start again.  */
  bool at_breakpoint; /* The breakpoint at PC has been reported.  */
  bool interrupt_due; /* Cheap and cautious: one may be ready.  */

  uint32_t stack_base;
  uint32_t stack_words;
  uint32_t stack_peak; /* The highest SP within the stack.  */
  uint32_t call_depth;
  uint32_t depth_in_slots; /* A delayed call or return has yet to happen.  */
  uint32_t calls_lost; /* Levels below this were overwritten.  */

  enum c4x_stop stop;
  uint32_t watched_address;
  unsigned read_watches;
  struct c4x_event event;
  c4x_observer *observer;
  void *observer_data;

  struct c4x_config config;
  struct chip *chip; /* Null when memory is flat and ideal.  */
  struct blocks *blocks;
  struct decoded *decoded;
  struct page *page_list;
  unsigned page_count;
  struct storm storm;
  char message[200];
  struct call calls[CALLS_KEPT];
  struct page *pages[1u << (32 - PAGE_BITS)];
};

ALWAYS_INLINE void
forget_decoded (struct c4x_sim *sim, uint32_t address)
{
  sim->decoded[address % DECODED_INSNS].word = NULL;
}

#define REG(sim, name) ((sim)->reg[C4X_##name].bits)

/* The flags as ST holds them.  */
ALWAYS_INLINE uint32_t
packed_flags (const struct c4x_sim *sim)
{
  const struct flags *flags = &sim->flags;
  return flags->carry | flags->range | flags->sticky
	 | ((uint32_t) flags->result == 0) * ST_Z | (flags->result < 0) * ST_N;
}

ALWAYS_INLINE bool
condition_holds (const struct c4x_sim *sim, const struct insn *insn)
{
  return ((packed_flags (sim) & insn->condition_mask) != 0)
	 == insn->condition_if_set;
}

ALWAYS_INLINE void
forget_circle (struct c4x_sim *sim)
{
  sim->bounds[WRAP_CIRCULAR] = (struct bounds){ 0, 0 };
}

ALWAYS_INLINE bool
repeating (const struct c4x_sim *sim)
{
  return REG (sim, ST) & ST_RM;
}

/* machine.c */
void stop_run (struct c4x_sim *sim, enum c4x_stop why, const char *format, ...)
    __attribute__ ((format (printf, 3, 4), cold));
void set_status (struct c4x_sim *sim, uint32_t value);
void check_stack (struct c4x_sim *sim, uint32_t old_sp, bool grew);

/* memory.c */
struct page *touch_page (struct c4x_sim *sim, uint32_t address);
uint32_t load_word (struct c4x_sim *sim, uint32_t address, bool is_float);
void store_word (struct c4x_sim *sim, uint32_t address, uint32_t word,
		 bool is_float);
void alter_word (struct c4x_sim *sim, struct page *page, uint32_t address,
		 uint32_t word);
void free_pages (struct c4x_sim *sim);

/* operations.c: what INSN computes, once its operands are in place.  */
typedef void computation (struct c4x_sim *sim, const struct insn *insn);
extern computation *const computations[OPERATIONS];

/* step.c: run instructions one by one; at least one, and more until the
   cycle count reaches LIMIT.  */
void step_until (struct c4x_sim *sim, uint64_t limit);

/* flow.c */
void change_flow (struct c4x_sim *sim, const struct insn *insn);
void push_address (struct c4x_sim *sim, uint32_t address);

/* interrupts.c */
void mask_interrupts (struct c4x_sim *sim);
void unmask_interrupts (struct c4x_sim *sim);
uint32_t trap_address (struct c4x_sim *sim, unsigned number);
void raise_interrupt (struct c4x_sim *sim, unsigned vector);
bool interrupt_enabled (const struct c4x_sim *sim, unsigned vector);
bool take_interrupt (struct c4x_sim *sim);
void dismiss_interrupts (struct c4x_sim *sim);

/* rules.c: the rule, if any, that INSN breaks by following PIPELINE.  */
const char *broken_rule (const struct c4x_sim *sim,
			 const struct pipeline *pipeline,
			 const struct insn *insn);

/* products.c */
bool is_sum_of_products (const struct c4x_sim *sim, const struct insn *insn);
void run_products (struct c4x_sim *sim, const struct insn *insn,
		   uint64_t limit);

/* blocks.c */
void run_blocks (struct c4x_sim *sim, uint64_t limit);
void forget_blocks (struct c4x_sim *sim);

#endif
