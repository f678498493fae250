/* Decoded instructions.  Operands are resolved to pointers, so that running
   an instruction involves no test of its form.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CPU_INSN_H
#define CPU_INSN_H

#include "c4x-sim.h"

#define ALWAYS_INLINE static inline __attribute__ ((always_inline))
#define UNLIKELY(condition) __builtin_expect (!!(condition), 0)

/* A register.  Integer operations leave the exponent alone.  */
struct reg
{
  uint32_t bits;
  int32_t exponent;
};

/* The condition flags, in the form that is cheapest to set.  */
struct flags
{
  int64_t result; /* N is its sign; Z says that its low word is 0.  */
  uint8_t carry;
  uint8_t range; /* V and UF, placed as in ST.  */
  uint8_t sticky; /* LV and LUF, likewise.  */
};

enum operation
{
#define OPERATION(NAME, function) OP_##NAME,
#include "cpu/operations.def"
#undef OPERATION
  OPERATIONS
};

enum flow
{
  FLOW_NONE,
  FLOW_BRANCH,
  FLOW_DECREMENT,
  FLOW_CALL,
  FLOW_LINK,
  FLOW_TRAP,
  FLOW_LINK_TRAP,
  FLOW_RETS,
  FLOW_RETI,
  FLOW_RPTB,
  FLOW_RPTS,
  FLOW_IDLE
};

/* What an instruction does with the three words after it.  */
enum delay
{
  DELAY_NONE,
  DELAY_PLAIN,
  DELAY_LINK,
  DELAY_REPEAT,
  DELAY_ANNUL_TAKEN,
  DELAY_ANNUL_UNTAKEN
};

enum access
{
  ACCESS_NONE,
  ACCESS_READ,
  ACCESS_WRITE
};
enum wrap
{
  WRAP_NONE,
  WRAP_CIRCULAR,
  WRAP_REVERSED,
  WRAPS
};

/* A pointer does not wrap while its bits in MASK are at most LAST.  With
   both 0, any step needs a closer look.  */
struct bounds
{
  uint32_t mask;
  uint32_t last;
};

/* A memory operand.  Its address is *BASE + *INDEX * BEFORE, and *UPDATE
   becomes *BASE + *INDEX * AFTER.  That covers direct and stack operands
   too.  */
struct reference
{
  const uint32_t *base;
  const uint32_t *index;
  uint32_t *update;
  const struct bounds *bounds;
  int32_t before;
  int32_t after;
  uint8_t access;
  uint8_t wrap;
  bool is_float;
  uint8_t float_shift; /* From a loaded word to a register's low bits.  */
  uint32_t offset; /* The base of a direct operand.  */
  const struct reg *source; /* What a store stores.  */
};

/* Properties that few instructions have.  */
enum trait
{
  TRAIT_ILLEGAL = 1 << 0,
  TRAIT_CONTROL = 1 << 1, /* Uses ST, or an interrupt or pin register.  */
  TRAIT_INTERLOCKED = 1 << 2,
  TRAIT_COMPARE = 1 << 3, /* Compares two registers.  */
  TRAIT_MODIFIES = 1 << 4, /* Changes ARn or SP while forming an address.  */
  TRAIT_EARLY_LOAD = 1 << 5, /* LDA or LDPK.  */
  TRAIT_CIRCULAR = 1 << 6,
  TRAIT_AUGMENTED
      = 1 << 7, /* Has a register where early chips need memory.  */
  TRAIT_PUSH = 1 << 8,
  TRAIT_RULED = 1 << 9, /* It can break a rule outside special slots.  */
  TRAIT_SETS_SP = 1 << 10,
  TRAIT_FLOAT_IMMEDIATE = 1 << 11,
  TRAIT_SETS_BK = 1 << 12
};

/* Events that restrict the next instructions.  One that binds two of them
   has both a bit here and that bit shifted by RECENT_SHIFT.  */
enum recent
{
  RECENT_BK = 1,
  RECENT_IOF = 2,
  RECENT_R11 = 4,
  RECENT_INTERLOCKED_STORE = 8,
  RECENT_SHIFT = 4
};

/* An instruction points into itself and its processor: never copy one.  */
struct insn
{
  const struct reg *a; /* src1, which is dst in a two-operand form.  */
  const struct reg *b; /* src2, or a branch's target.  */
  struct reg *dst;
  struct flags *flags; /* Points at a sink if the flags stay.  */
  struct reg immediate;
  uint8_t condition_mask; /* The condition holds if ST has one of these...  */
  bool condition_if_set; /* ...or, when this is false, has none.  */
  uint8_t shift; /* The position of a byte or half-word.  */
  uint8_t operation;
  uint32_t address;

  /* The memory operands of bits 7..0 (src2) and 15..8 (src1, or a store).  */
  struct reference ref[2];

  /* The second half of a multiply pair or a load pair.  */
  const struct reg *c;
  const struct reg *d;
  struct reg *dst2;

  uint32_t word;
  uint32_t reads; /* Registers read as operands, a bit for each.  */
  uint32_t writes; /* Destination registers.  */
  uint32_t needs; /* Registers that the decode stage must have.  */
  uint32_t holds[2]; /* Those it keeps from decode for one and two cycles.  */
  uint16_t traits;
  uint8_t flow;
  uint8_t delay;
  uint8_t refill; /* Cycles beyond the first that it always takes.  */
  uint8_t loads;
  uint8_t stores;
  uint8_t recent;

  /* For messages and disassembly.  */
  const char
      *name; /* A star stands for the condition, a hash for a position.  */
  const char *problem; /* Why it is illegal.  */
  uint8_t form;
};

/* How an instruction's operands are written.  */
enum form
{
  FORM_BARE,
  FORM_SOURCE,
  FORM_DESTINATION,
  FORM_GENERAL,
  FORM_STORE,
  FORM_THREE,
  FORM_UNARY_STORE,
  FORM_BINARY_STORE,
  FORM_LOADS,
  FORM_STORES,
  FORM_MULTIPLY,
  FORM_FLOW
};

#define BIT(number) (UINT32_C (1) << (number))

/* Bits HIGH to LOW of WORD.  */
ALWAYS_INLINE uint32_t
field (uint32_t word, unsigned high, unsigned low)
{
  return (word >> low) & ((UINT32_C (2) << (high - low)) - 1);
}

/* The low WIDTH bits of WORD as a signed number.  */
ALWAYS_INLINE int32_t
sign_extend (uint32_t word, unsigned width)
{
  return (int32_t) (word << (32 - width)) >> (32 - width);
}

void decode (struct c4x_sim *sim, struct insn *insn, uint32_t address,
	     uint32_t word);

#endif
