/* Decoding of instruction words, for both families.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "cpu/float.h"
#include "cpu/opcodes.h"
#include "cpu/pipeline.h"

#include <string.h>

struct decoder
{
  struct c4x_sim *sim;
  struct insn *insn;
  uint32_t word;
  unsigned properties;
};

#define FIELD(high, low) field (d->word, high, low)

static void
reject (struct decoder *d, const char *problem)
{
  d->insn->traits |= TRAIT_ILLEGAL;
  if (!d->insn->problem)
    d->insn->problem = problem;
}

static void
reject_unless (struct decoder *d, bool legal)
{
  if (!legal)
    reject (d, "illegal instruction");
}

static void
require_c4x (struct decoder *d)
{
  if (!d->sim->config.c4x)
    reject (d, "this instruction needs a C4x");
}

static void
begin (struct decoder *d, struct opcode opcode, enum form form)
{
  reject_unless (d, opcode.name != NULL);
  if (opcode.properties & ONLY_C4X)
    require_c4x (d);
  if (opcode.properties & LOCKED)
    d->insn->traits |= TRAIT_INTERLOCKED;
  d->insn->name = opcode.name;
  d->insn->operation = opcode.operation;
  d->insn->form = form;
  d->properties = opcode.properties;
}

/* Register NUMBER, which is added to the set *USED.  */
static struct reg *
use_register (struct decoder *d, unsigned number, bool is_float,
	      uint32_t *used)
{
  if (number > (d->sim->config.c4x ? C4X_R11 : C4X_RC))
    {
      reject (d, "no such register");
      return &d->sim->sink;
    }
  if (is_float && !c4x_is_extended (number))
    reject (d,
	    "a floating-point operand needs an extended-precision register");
  if (number >= C4X_ST && number <= C4X_IOF)
    d->insn->traits |= TRAIT_CONTROL;
  *used |= BIT (number);
  return &d->sim->reg[number];
}

static const struct reg *
source_register (struct decoder *d, unsigned number)
{
  return use_register (d, number, d->properties & FLOAT_IN, &d->insn->reads);
}

static void
set_destination (struct decoder *d, unsigned number)
{
  struct c4x_sim *sim = d->sim;
  bool any_sets_flags = sim->config.c4x && (REG (sim, ST) & ST_SET_COND);
  if (!(d->properties & COMPARE))
    d->insn->dst = use_register (d, number, d->properties & FLOAT_OUT,
				 &d->insn->writes);
  if (!(d->properties & QUIET)
      && ((d->properties & COMPARE) || c4x_is_extended (number)
	  || any_sets_flags))
    d->insn->flags = &sim->flags;
}

static const struct reg *
immediate (struct decoder *d, uint32_t value)
{
  d->insn->immediate.bits = value;
  return &d->insn->immediate;
}

/* Register NUMBER, as the decode stage uses it to form an address.  */
static uint32_t *
address_register (struct decoder *d, unsigned number)
{
  d->insn->needs |= BIT (number);
  return &d->sim->reg[number].bits;
}

/* Make memory operand SLOT a load; return where the value arrives.  */
static const struct reg *
as_load (struct decoder *d, unsigned slot)
{
  d->insn->ref[slot].access = ACCESS_READ;
  d->insn->ref[slot].is_float
      = (d->properties & (FLOAT_IN | WHOLE_WORD)) == FLOAT_IN;
  d->insn->loads++;
  return &d->sim->latch[slot];
}

/* Make memory operand SLOT a store of register NUMBER.  */
static void
as_store (struct decoder *d, unsigned slot, unsigned number)
{
  struct reference *ref = &d->insn->ref[slot];
  ref->access = ACCESS_WRITE;
  ref->is_float = d->properties & FLOAT_OUT;
  ref->source = use_register (d, number, ref->is_float, &d->insn->reads);
  d->insn->stores++;
}

/* Base memory operand SLOT on register NUMBER.  */
static void
set_based (struct decoder *d, unsigned slot, unsigned number, int before,
	   int after, bool modifies)
{
  struct reference *ref = &d->insn->ref[slot];
  uint32_t *base = address_register (d, number);
  *ref = (struct reference){ .base = base,
			     .index = &d->sim->one,
			     .update = modifies ? base : &d->sim->sink.bits,
			     .before = before,
			     .after = after };
  if (modifies)
    d->insn->traits |= TRAIT_MODIFIES;
}

static void
set_direct (struct decoder *d, unsigned slot)
{
  struct reference *ref = &d->insn->ref[slot];
  *ref = (struct reference){ .base = &ref->offset,
			     .index = address_register (d, C4X_DP),
			     .update = &d->sim->sink.bits,
			     .before = 1 << 16,
			     .offset = FIELD (15, 0) };
}

/* CODE holds the five mode bits and the three of ARn.  */
static void
set_indirect (struct decoder *d, unsigned slot, unsigned code,
	      int displacement)
{
  enum
  {
    OFFSET,
    PRE_MODIFY,
    POST_MODIFY,
    CIRCULAR
  };
  enum
  {
    MODE_PLAIN = 0x18,
    MODE_REVERSED = 0x19
  };
  struct reference *ref = &d->insn->ref[slot];
  unsigned mode = code >> 3, base = C4X_AR0 + (code & 7);
  if (mode >= MODE_PLAIN)
    {
      set_based (d, slot, base, 0, mode == MODE_REVERSED,
		 mode == MODE_REVERSED);
      if (mode == MODE_REVERSED)
	{
	  ref->index = address_register (d, C4X_IR0);
	  ref->wrap = WRAP_REVERSED;
	}
      else if (mode != MODE_PLAIN)
	reject (d, "no such addressing mode");
      return;
    }

  unsigned kind = field (mode, 2, 1), index = mode >> 3;
  int step = (mode & 1 ? -1 : 1) * (index ? 1 : displacement);
  set_based (d, slot, base, kind <= PRE_MODIFY ? step : 0,
	     kind == OFFSET ? 0 : step, kind != OFFSET);
  if (index)
    ref->index = address_register (d, C4X_IR0 + index - 1);
  if (kind == CIRCULAR)
    {
      ref->wrap = WRAP_CIRCULAR;
      d->insn->needs |= BIT (C4X_BK);
      d->insn->traits |= TRAIT_CIRCULAR;
    }
}

/* The eight bits that describe operand SLOT of a three-operand or parallel
   instruction.  */
static unsigned
short_field (const struct decoder *d, unsigned slot)
{
  return FIELD (8 * slot + 7, 8 * slot);
}

static const struct reg *
short_load (struct decoder *d, unsigned slot)
{
  set_indirect (d, slot, short_field (d, slot), 1);
  return as_load (d, slot);
}

/* The source of a pair, for which later chips also take a register.  */
static const struct reg *
pair_source (struct decoder *d, unsigned slot)
{
  unsigned code = short_field (d, slot);
  if (code >> 5 != 7)
    return short_load (d, slot);
  d->insn->traits |= TRAIT_AUGMENTED;
  return source_register (d, code & 31);
}

enum general_mode
{
  MODE_REGISTER,
  MODE_DIRECT,
  MODE_INDIRECT,
  MODE_IMMEDIATE
};

static void
set_general_memory (struct decoder *d, unsigned slot, bool direct)
{
  if (direct)
    set_direct (d, slot);
  else
    set_indirect (d, slot, FIELD (15, 8), FIELD (7, 0));
}

/* The source of a two-operand instruction.  */
static const struct reg *
general_source (struct decoder *d)
{
  enum general_mode mode = FIELD (22, 21);
  if (mode == MODE_DIRECT || mode == MODE_INDIRECT)
    {
      set_general_memory (d, 0, mode == MODE_DIRECT);
      return as_load (d, 0);
    }
  reject_unless (d, !(d->properties & MEMORY_ONLY));
  if (mode == MODE_REGISTER)
    return source_register (d, FIELD (15, 0));
  if (d->properties & FLOAT_IN)
    {
      int exponent = sign_extend (FIELD (15, 12), 4);
      d->insn->immediate.exponent = exponent == -8 ? ZERO_EXPONENT : exponent;
      d->insn->traits |= TRAIT_FLOAT_IMMEDIATE;
      return immediate (d, d->word << 20);
    }
  return immediate (d, d->properties & UNSIGNED
			   ? FIELD (15, 0)
			   : (uint32_t) sign_extend (d->word, 16));
}

static void
decode_general (struct decoder *d, struct opcode opcode)
{
  begin (d, opcode, FORM_GENERAL);
  d->insn->b = general_source (d);
  if (!(opcode.properties & UNARY))
    d->insn->a = source_register (d, FIELD (20, 16));
  set_destination (d, FIELD (20, 16));
  if ((opcode.properties & COMPARE) && FIELD (22, 21) == MODE_REGISTER)
    d->insn->traits |= TRAIT_COMPARE;
}

static void
decode_store (struct decoder *d)
{
  static const struct opcode opcodes[] = { { "stf", OP_NOP, FLOATS },
					   { "stfi", OP_NOP, FLOATS | LOCKED },
					   { "sti", OP_NOP, 0 },
					   { "stii", OP_NOP, LOCKED } };
  enum general_mode mode = FIELD (22, 21);
  bool constant = mode == MODE_REGISTER || mode == MODE_IMMEDIATE;
  begin (d, opcodes[FIELD (24, 23)], FORM_STORE);
  set_general_memory (d, 1, mode <= MODE_DIRECT);
  as_store (d, 1, constant ? C4X_R0 : FIELD (20, 16));
  if (d->properties & LOCKED)
    d->insn->recent |= RECENT_INTERLOCKED_STORE;
  if (constant)
    {
      reject_unless (d, d->properties == 0);
      require_c4x (d);
      d->insn->name = "stik";
      d->insn->reads = 0;
      d->insn->ref[1].source = immediate (d, sign_extend (FIELD (20, 16), 5));
    }
}

static void
decode_stack (struct decoder *d)
{
  static const struct opcode opcodes[] = { { "pop", OP_LDI, 0 },
					   { "popf", OP_LDF, FLOATS },
					   { "push", OP_NOP, 0 },
					   { "pushf", OP_NOP, FLOATS } };
  begin (d, opcodes[FIELD (24, 23)], FORM_DESTINATION);
  reject_unless (d, FIELD (22, 21) == MODE_DIRECT);
  if (FIELD (24, 24))
    {
      set_based (d, 1, C4X_SP, 1, 1, true);
      as_store (d, 1, FIELD (20, 16));
      d->insn->traits |= TRAIT_PUSH;
    }
  else
    {
      set_based (d, 0, C4X_SP, 0, -1, true);
      d->insn->b = as_load (d, 0);
      set_destination (d, FIELD (20, 16));
    }
}

static void
decode_rotate (struct decoder *d, unsigned which)
{
  static const struct opcode opcodes[] = { { "rol", OP_ROL, 0 },
					   { "rolc", OP_ROLC, 0 },
					   { "ror", OP_ROR, 0 },
					   { "rorc", OP_RORC, 0 } };
  begin (d, opcodes[which], FORM_DESTINATION);
  reject_unless (d, FIELD (22, 21) == MODE_IMMEDIATE);
  d->insn->a = source_register (d, FIELD (20, 16));
  set_destination (d, FIELD (20, 16));
}

static void
decode_lda (struct decoder *d)
{
  decode_general (d,
		  (struct opcode){ "lda", OP_LDI, UNARY | QUIET | ONLY_C4X });
  d->insn->traits |= TRAIT_EARLY_LOAD;
  if (FIELD (20, 16) < C4X_AR0 || FIELD (20, 16) > C4X_SP)
    reject (d, "LDA needs an address register as its destination");
  if (d->insn->reads & d->insn->writes)
    reject (d, "LDA needs different registers as source and destination");
}

static void
set_flow (struct decoder *d, enum flow flow, enum delay delay, unsigned cycles)
{
  d->insn->flow = flow;
  d->insn->delay = delay;
  d->insn->refill = delay ? 0 : cycles - 1;
}

/* An instruction whose only operand is a source, or that has none.  */
static void
decode_source_only (struct decoder *d, const char *name, unsigned properties,
		    bool has_source)
{
  begin (d, (struct opcode){ name, OP_NOP, properties },
	 has_source ? FORM_SOURCE : FORM_BARE);
  if (has_source)
    d->insn->b = general_source (d);
}

/* The words of the two-operand group that have operands of their own kind.  */
static void
decode_special (struct decoder *d, unsigned code)
{
  switch (code)
    {
    case 0x0c:
      decode_source_only (d, FIELD (0, 0) ? "idle2" : "idle", 0, false);
      reject_unless (d, FIELD (22, 1) == 0);
      set_flow (d, FLOW_IDLE, DELAY_NONE, 4);
      break;
    case 0x19:
      decode_source_only (d, "nop", MEMORY_ONLY,
			  FIELD (22, 21) != MODE_REGISTER);
      break;
    case 0x1c ... 0x1f:
      decode_stack (d);
      break;
    case 0x21:
      decode_source_only (d, FIELD (0, 0) ? "lopower" : "maxspeed", 0, false);
      reject_unless (d, FIELD (22, 1) == 0 && !d->sim->config.c4x);
      break;
    case 0x23 ... 0x26:
      decode_rotate (d, code - 0x23);
      break;
    case 0x27:
      decode_source_only (d, "rpts", UNSIGNED, true);
      reject_unless (d, FIELD (20, 16) == C4X_RC);
      set_flow (d, FLOW_RPTS, DELAY_NONE, 4);
      break;
    case 0x28 ... 0x2b:
      decode_store (d);
      break;
    case 0x36:
      decode_source_only (d, "iack", MEMORY_ONLY, true);
      break;
    case 0x3d:
      decode_lda (d);
      break;
    case 0x3e:
      decode_general (d,
		      (struct opcode){ "ldpk", OP_LDI,
				       UNARY | UNSIGNED | QUIET | ONLY_C4X });
      reject_unless (d, FIELD (22, 21) == MODE_IMMEDIATE
			    && FIELD (20, 16) == C4X_DP);
      d->insn->traits |= TRAIT_EARLY_LOAD;
      break;
    case 0x3f:
      decode_general (
	  d, (struct opcode){ "ldhi", OP_LDI, UNARY | QUIET | ONLY_C4X });
      reject_unless (d, FIELD (22, 21) == MODE_IMMEDIATE);
      d->insn->immediate.bits <<= 16;
      break;
    }
}

static void
decode_two_operand (struct decoder *d)
{
  unsigned code = FIELD (28, 23);
  if (d->word == 0x16000000 && !d->sim->config.c4x)
    decode_source_only (d, "sigi", LOCKED, false);
  else if (general_opcodes[code].name)
    decode_general (d, general_opcodes[code]);
  else
    decode_special (d, code);
}

/* The C4x's *+ARn(0..31) in operand SLOT.  */
static const struct reg *
displaced_load (struct decoder *d, unsigned slot)
{
  unsigned code = short_field (d, slot);
  set_based (d, slot, C4X_AR0 + (code & 7), code >> 3, 0, false);
  return as_load (d, slot);
}

static void
decode_three_operand (struct decoder *d)
{
  struct insn *insn = d->insn;
  begin (d, three_operand_opcodes[FIELD (27, 23)], FORM_THREE);
  if (FIELD (28, 28))
    {
      require_c4x (d);
      reject_unless (d, FIELD (21, 21) || !(d->properties & FLOATS));
      insn->b = FIELD (21, 21) ? displaced_load (d, 0)
			       : immediate (d, sign_extend (d->word, 8));
      insn->a = FIELD (22, 22) ? displaced_load (d, 1)
			       : source_register (d, FIELD (15, 8));
    }
  else
    {
      insn->b = FIELD (22, 22) ? short_load (d, 0)
			       : source_register (d, FIELD (7, 0));
      insn->a = FIELD (21, 21) ? short_load (d, 1)
			       : source_register (d, FIELD (15, 8));
      if ((d->properties & COMPARE) && !insn->loads)
	insn->traits |= TRAIT_COMPARE;
    }
  set_destination (d, FIELD (20, 16));
}

static void
decode_multiply_pair (struct decoder *d)
{
  static const struct opcode opcodes[] = { { "addf3", OP_MPYF_ADDF, FLOATS },
					   { "subf3", OP_MPYF_SUBF, FLOATS },
					   { "addi3", OP_MPYI_ADDI, 0 },
					   { "subi3", OP_MPYI_SUBI, 0 } };
  /* Which of src1 to src4 are the factors, the minuend and the subtrahend.  */
  static const uint8_t orders[4][4]
      = { { 3, 4, 1, 2 }, { 3, 1, 4, 2 }, { 1, 2, 3, 4 }, { 3, 1, 2, 4 } };
  struct insn *insn = d->insn;
  begin (d, opcodes[FIELD (27, 26)], FORM_MULTIPLY);
  const struct reg *sources[5] = { NULL };
  sources[1] = source_register (d, FIELD (21, 19));
  sources[2] = source_register (d, FIELD (18, 16));
  sources[3] = pair_source (d, 1);
  sources[4] = pair_source (d, 0);
  const uint8_t *order = orders[FIELD (25, 24)];
  insn->a = sources[order[0]];
  insn->b = sources[order[1]];
  insn->c = sources[order[2]];
  insn->d = sources[order[3]];
  set_destination (d, FIELD (23, 23));
  insn->dst2 = use_register (d, C4X_R2 + FIELD (22, 22), false, &insn->writes);
}

static void
decode_pair (struct decoder *d)
{
  struct insn *insn = d->insn;
  unsigned code = FIELD (29, 25);
  begin (d, pair_opcodes[code],
	 code < 2				 ? FORM_STORES
	 : code < 4				 ? FORM_LOADS
	 : pair_opcodes[code].properties & UNARY ? FORM_UNARY_STORE
						 : FORM_BINARY_STORE);
  if (insn->form == FORM_STORES)
    {
      if (FIELD (7, 5) == 7)
	reject (d, "a register cannot be the destination of a store pair");
      set_indirect (d, 0, FIELD (7, 0), 1);
      as_store (d, 0, FIELD (24, 22));
    }
  else
    {
      insn->b = pair_source (d, 0);
      set_destination (d, FIELD (24, 22));
    }

  if (insn->form == FORM_LOADS)
    {
      if (FIELD (24, 22) == FIELD (21, 19))
	reject (d, "both halves of a pair load the same register");
      insn->a = short_load (d, 1);
      insn->dst2 = use_register (d, FIELD (21, 19), false, &insn->writes);
      return;
    }
  set_indirect (d, 1, FIELD (15, 8), 1);
  as_store (d, 1, FIELD (18, 16));
  if (insn->form != FORM_BINARY_STORE)
    return;
  insn->a = source_register (d, FIELD (21, 19));
  if (d->properties & REVERSED)
    {
      const struct reg *memory = insn->b;
      insn->b = insn->a;
      insn->a = memory;
    }
}

/* The C4x's byte and half-word instructions.  */
static void
decode_subword (struct decoder *d)
{
  static const struct opcode bytes[] = { { "lb#", OP_LB, UNARY },
					 { "lbu#", OP_LBU, UNARY | UNSIGNED },
					 { "lwl#", OP_LWL, 0 },
					 { "lwr#", OP_LWR, 0 },
					 { "mb#", OP_MB, 0 } };
  static const struct opcode halves[6]
      = { { "lh#", OP_LH, UNARY },
	  { "lhu#", OP_LHU, UNARY | UNSIGNED },
	  { "mh#", OP_MH, 0 } };
  bool is_byte = FIELD (27, 25) < 5;
  decode_general (d, is_byte ? bytes[FIELD (27, 25)]
			     : halves[FIELD (27, 24) - 10]);
  d->insn->shift = is_byte ? 8 * FIELD (24, 23) : 16 * FIELD (23, 23);
  require_c4x (d);
}

/* Every condition asks whether any, or none, of some flags is set.  */
static void
set_condition (struct decoder *d, unsigned code)
{
  enum
  {
    ANY = 0x100,
    NONE = 0x200
  };
  static const uint16_t conditions[32] = { NONE,
					   ANY | ST_C,
					   ANY | ST_C | ST_Z,
					   NONE | ST_C | ST_Z,
					   NONE | ST_C,
					   ANY | ST_Z,
					   NONE | ST_Z,
					   ANY | ST_N,
					   ANY | ST_N | ST_Z,
					   NONE | ST_N | ST_Z,
					   NONE | ST_N,
					   0,
					   NONE | ST_V,
					   ANY | ST_V,
					   NONE | ST_UF,
					   ANY | ST_UF,
					   NONE | ST_LV,
					   ANY | ST_LV,
					   NONE | ST_LUF,
					   ANY | ST_LUF,
					   ANY | ST_Z | ST_UF };
  if (!conditions[code])
    reject (d, "no such condition");
  d->insn->condition_mask = conditions[code] & ST_FLAGS;
  d->insn->condition_if_set = conditions[code] & ANY;
}

static void
decode_conditional_load (struct decoder *d)
{
  bool always = FIELD (27, 23) == 0;
  if (FIELD (28, 28))
    decode_general (d, (struct opcode){ "ldi*", always ? OP_LDI : OP_LDI_COND,
					UNARY | QUIET });
  else
    decode_general (d, (struct opcode){ "ldf*", always ? OP_LDF : OP_LDF_COND,
					FLOATS | UNARY | QUIET });
  set_condition (d, FIELD (27, 23));
}

static const struct reg *
flow_target (struct decoder *d, enum target target)
{
  bool c4x = d->sim->config.c4x;
  uint32_t origin = d->insn->address + (d->insn->delay ? DELAY_SLOTS : 1);
  if (target == TARGET_LONG)
    return immediate (d, c4x ? origin + sign_extend (d->word, 24)
			     : FIELD (23, 0));
  if (target == TARGET_SHORT && FIELD (25, 25))
    return immediate (d, (origin + sign_extend (d->word, 16))
			     & d->sim->address_mask);
  if (target == TARGET_TRAP)
    return immediate (d, FIELD (c4x ? 8 : 4, 0));
  return target == TARGET_NONE ? &d->sim->sink
			       : source_register (d, FIELD (15, 0));
}

static void
decode_flow (struct decoder *d, const struct flow_opcode *opcode)
{
  struct insn *insn = d->insn;
  begin (
      d,
      (struct opcode){ opcode->name, OP_NOP, opcode->only_c4x ? ONLY_C4X : 0 },
      FORM_FLOW);
  set_flow (d, opcode->flow, opcode->delay, opcode->cycles);
  if (strchr (opcode->name, '*'))
    set_condition (d, FIELD (20, 16));
  insn->b = flow_target (d, opcode->target);

  /* The counter is treated like an address: it delays nothing after it.  */
  if (insn->flow == FLOW_DECREMENT)
    {
      insn->dst = &d->sim->reg[C4X_AR0 + FIELD (24, 22)];
      insn->needs |= BIT (C4X_AR0 + FIELD (24, 22));
    }
  if (insn->flow == FLOW_CALL || insn->flow == FLOW_TRAP
      || opcode->target == TARGET_NONE)
    insn->needs |= BIT (C4X_SP);
  if (opcode->target == TARGET_NONE)
    insn->loads = 1;
}

/* LDEP and LDPE, which reach the C4x's expansion registers.  */
static void
decode_expansion (struct decoder *d)
{
  bool to_expansion = FIELD (23, 23);
  unsigned number = to_expansion ? FIELD (20, 16) : FIELD (15, 0);
  struct reg *expansion = &d->sim->reg[C4X_IVTP + (number & 1)];
  begin (d,
	 (struct opcode){ to_expansion ? "ldpe" : "ldep", OP_LDI,
			  QUIET | ONLY_C4X },
	 FORM_GENERAL);
  reject_unless (d, number <= 1 && FIELD (22, 21) == MODE_REGISTER);
  d->insn->b = to_expansion ? source_register (d, FIELD (15, 0)) : expansion;
  if (to_expansion)
    d->insn->dst = expansion;
  else
    set_destination (d, FIELD (20, 16));
}

static void
decode_control (struct decoder *d)
{
  for (size_t i = 0; i < sizeof flow_opcodes / sizeof *flow_opcodes; i++)
    if ((d->word & flow_opcodes[i].mask) == flow_opcodes[i].bits)
      {
	decode_flow (d, &flow_opcodes[i]);
	return;
      }
  if (FIELD (31, 24) == 0x76)
    decode_expansion (d);
  else if (d->word == 0x66000000)
    {
      decode_source_only (d, "swi", 0, false);
      reject (d, "SWI is reserved for TI's emulator");
    }
  else
    reject_unless (d, false);
}

/* Fill INSN from the WORD at ADDRESS.  */
void
decode (struct c4x_sim *sim, struct insn *insn, uint32_t address,
	uint32_t word)
{
  struct decoder decoder = { sim, insn, word, 0 }, *d = &decoder;
  *insn = (struct insn){ .a = &sim->sink,
			 .b = &sim->sink,
			 .dst = &sim->sink,
			 .flags = &sim->flags_sink,
			 .address = address,
			 .word = word };
  switch (FIELD (31, 28))
    {
    case 0x0 ... 0x1:
      decode_two_operand (d);
      break;
    case 0x2 ... 0x3:
      decode_three_operand (d);
      break;
    case 0x4 ... 0x5:
      decode_conditional_load (d);
      break;
    case 0x6 ... 0x7:
      decode_control (d);
      break;
    case 0x8:
      decode_multiply_pair (d);
      break;
    case 0xb:
      decode_subword (d);
      break;
    case 0xc ... 0xf:
      decode_pair (d);
      break;
    default:
      reject_unless (d, false);
    }
  for (struct reference *ref = insn->ref; ref < insn->ref + 2; ref++)
    {
      ref->bounds = &sim->bounds[ref->wrap];
      ref->float_shift = ref->is_float ? 8 : 0;
    }
  derive_hazards (sim, insn);
}
