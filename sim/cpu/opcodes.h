/* The opcode tables, for decode.c alone.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CPU_OPCODES_H
#define CPU_OPCODES_H

#include "cpu/insn.h"

/* What the tables say of an opcode.  */
enum property
{
  FLOAT_IN = 1 << 0,
  FLOAT_OUT = 1 << 1,
  FLOATS = FLOAT_IN | FLOAT_OUT,
  UNSIGNED = 1 << 2, /* Its immediate is not sign-extended.  */
  UNARY = 1 << 3, /* It ignores src1.  */
  COMPARE = 1 << 4, /* It sets only flags.  */
  QUIET = 1 << 5, /* It leaves the flags.  */
  MEMORY_ONLY = 1 << 6,
  ONLY_C4X = 1 << 7,
  LOCKED = 1 << 8,
  REVERSED = 1 << 9, /* In this pair, the register field is src2.  */
  WHOLE_WORD = 1 << 10 /* It takes a word of memory as a mantissa.  */
};

struct opcode
{
  const char *name;
  enum operation operation;
  unsigned properties;
};

/* Two-operand instructions, by bits 28..23.  decode_special has the rest.  */
static const struct opcode general_opcodes[64] = {
  [0x00] = { "absf", OP_ABSF, FLOATS | UNARY },
  [0x01] = { "absi", OP_ABSI, UNARY },
  [0x02] = { "addc", OP_ADDC, 0 },
  [0x03] = { "addf", OP_ADDF, FLOATS },
  [0x04] = { "addi", OP_ADDI, 0 },
  [0x05] = { "and", OP_AND, UNSIGNED },
  [0x06] = { "andn", OP_ANDN, UNSIGNED },
  [0x07] = { "ash", OP_ASH, 0 },
  [0x08] = { "cmpf", OP_SUBF, FLOATS | COMPARE },
  [0x09] = { "cmpi", OP_SUBI, COMPARE },
  [0x0a] = { "fix", OP_FIX, FLOAT_IN | UNARY },
  [0x0b] = { "float", OP_FLOAT, FLOAT_OUT | UNARY },
  [0x0d] = { "lde", OP_LDE, FLOATS | QUIET },
  [0x0e] = { "ldf", OP_LDF, FLOATS | UNARY },
  [0x0f] = { "ldfi", OP_LDF, FLOATS | UNARY | MEMORY_ONLY | LOCKED },
  [0x10] = { "ldi", OP_LDI, UNARY },
  [0x11] = { "ldii", OP_LDI, UNARY | MEMORY_ONLY | LOCKED },
  [0x12] = { "ldm", OP_LDM, FLOATS | QUIET | WHOLE_WORD },
  [0x13] = { "lsh", OP_LSH, 0 },
  [0x14] = { "mpyf", OP_MPYF, FLOATS },
  [0x15] = { "mpyi", OP_MPYI, 0 },
  [0x16] = { "negb", OP_NEGB, UNARY },
  [0x17] = { "negf", OP_NEGF, FLOATS | UNARY },
  [0x18] = { "negi", OP_NEGI, UNARY },
  [0x1a] = { "norm", OP_NORM, FLOATS | UNARY },
  [0x1b] = { "not", OP_NOT, UNSIGNED | UNARY },
  [0x20] = { "or", OP_OR, UNSIGNED },
  [0x22] = { "rnd", OP_RND, FLOATS | UNARY },
  [0x2c] = { "sigi", OP_LDI, UNARY | MEMORY_ONLY | LOCKED | ONLY_C4X },
  [0x2d] = { "subb", OP_SUBB, 0 },
  [0x2e] = { "subc", OP_SUBC, QUIET },
  [0x2f] = { "subf", OP_SUBF, FLOATS },
  [0x30] = { "subi", OP_SUBI, 0 },
  [0x31] = { "subrb", OP_SUBRB, 0 },
  [0x32] = { "subrf", OP_SUBRF, FLOATS },
  [0x33] = { "subri", OP_SUBRI, 0 },
  [0x34] = { "tstb", OP_AND, UNSIGNED | COMPARE },
  [0x35] = { "xor", OP_XOR, UNSIGNED },
  [0x37] = { "toieee", OP_TOIEEE, FLOATS | UNARY | ONLY_C4X },
  [0x38] = { "frieee", OP_FRIEEE, FLOATS | UNARY | MEMORY_ONLY | ONLY_C4X },
  [0x39] = { "rsqrf", OP_RSQRF, FLOATS | UNARY | ONLY_C4X },
  [0x3a] = { "rcpf", OP_RCPF, FLOATS | UNARY | ONLY_C4X },
  [0x3b] = { "mpyshi", OP_MPYSHI, ONLY_C4X },
  [0x3c] = { "mpyuhi", OP_MPYUHI, ONLY_C4X },
};

/* Three-operand instructions, by bits 27..23.  */
static const struct opcode three_operand_opcodes[32] = {
  { "addc3", OP_ADDC, 0 },
  { "addf3", OP_ADDF, FLOATS },
  { "addi3", OP_ADDI, 0 },
  { "and3", OP_AND, 0 },
  { "andn3", OP_ANDN, 0 },
  { "ash3", OP_ASH, 0 },
  { "cmpf3", OP_SUBF, FLOATS | COMPARE },
  { "cmpi3", OP_SUBI, COMPARE },
  { "lsh3", OP_LSH, 0 },
  { "mpyf3", OP_MPYF, FLOATS },
  { "mpyi3", OP_MPYI, 0 },
  { "or3", OP_OR, 0 },
  { "subb3", OP_SUBB, 0 },
  { "subf3", OP_SUBF, FLOATS },
  { "subi3", OP_SUBI, 0 },
  { "tstb3", OP_AND, COMPARE },
  { "xor3", OP_XOR, 0 },
  { "mpyshi3", OP_MPYSHI, ONLY_C4X },
  { "mpyuhi3", OP_MPYUHI, ONLY_C4X },
};

/* Pairs other than the multiply pairs, by bits 29..25.  */
static const struct opcode pair_opcodes[32] = {
  { "stf", OP_NOP, FLOATS },
  { "sti", OP_NOP, 0 },
  { "ldf", OP_LDF_LDF, FLOATS | QUIET },
  { "ldi", OP_LDI_LDI, QUIET },
  { "absf", OP_ABSF, FLOATS | UNARY },
  { "absi", OP_ABSI, UNARY },
  { "addf3", OP_ADDF, FLOATS },
  { "addi3", OP_ADDI, 0 },
  { "and3", OP_AND, 0 },
  { "ash3", OP_ASH, REVERSED },
  { "fix", OP_FIX, FLOAT_IN | UNARY },
  { "float", OP_FLOAT, FLOAT_OUT | UNARY },
  { "ldf", OP_LDF, FLOATS | UNARY | QUIET },
  { "ldi", OP_LDI, UNARY | QUIET },
  { "lsh3", OP_LSH, REVERSED },
  { "mpyf3", OP_MPYF, FLOATS },
  { "mpyi3", OP_MPYI, 0 },
  { "negf", OP_NEGF, FLOATS | UNARY },
  { "negi", OP_NEGI, UNARY },
  { "not", OP_NOT, UNARY },
  { "or3", OP_OR, 0 },
  { "subf3", OP_SUBF, FLOATS | REVERSED },
  { "subi3", OP_SUBI, REVERSED },
  { "xor3", OP_XOR, 0 },
  { "toieee", OP_TOIEEE, FLOATS | UNARY | ONLY_C4X },
  { "frieee", OP_FRIEEE, FLOATS | UNARY | ONLY_C4X },
};

enum target
{
  TARGET_NONE,
  TARGET_LONG,
  TARGET_SHORT,
  TARGET_REGISTER,
  TARGET_TRAP
};

/* The instructions that change flow.  */
static const struct flow_opcode
{
  const char *name;
  uint32_t mask;
  uint32_t bits;
  uint8_t flow;
  uint8_t delay;
  uint8_t cycles;
  uint8_t target;
  bool only_c4x;
} flow_opcodes[] = {
  { "br", 0xff000000, 0x60000000, FLOW_BRANCH, DELAY_NONE, 4, TARGET_LONG,
    false },
  { "brd", 0xff000000, 0x61000000, FLOW_BRANCH, DELAY_PLAIN, 1, TARGET_LONG,
    false },
  { "call", 0xff000000, 0x62000000, FLOW_CALL, DELAY_NONE, 4, TARGET_LONG,
    false },
  { "laj", 0xff000000, 0x63000000, FLOW_LINK, DELAY_LINK, 1, TARGET_LONG,
    true },
  { "rptb", 0xff000000, 0x64000000, FLOW_RPTB, DELAY_NONE, 4, TARGET_LONG,
    false },
  { "rptbd", 0xff000000, 0x65000000, FLOW_RPTB, DELAY_REPEAT, 1, TARGET_LONG,
    true },
  { "b*", 0xfde00000, 0x68000000, FLOW_BRANCH, DELAY_NONE, 4, TARGET_SHORT,
    false },
  { "b*d", 0xfde00000, 0x68200000, FLOW_BRANCH, DELAY_PLAIN, 1, TARGET_SHORT,
    false },
  { "b*at", 0xfde00000, 0x68600000, FLOW_BRANCH, DELAY_ANNUL_TAKEN, 1,
    TARGET_SHORT, true },
  { "b*af", 0xfde00000, 0x68a00000, FLOW_BRANCH, DELAY_ANNUL_UNTAKEN, 1,
    TARGET_SHORT, true },
  { "db*", 0xfc200000, 0x6c000000, FLOW_DECREMENT, DELAY_NONE, 4, TARGET_SHORT,
    false },
  { "db*d", 0xfc200000, 0x6c200000, FLOW_DECREMENT, DELAY_PLAIN, 1,
    TARGET_SHORT, false },
  { "call*", 0xfde00000, 0x70000000, FLOW_CALL, DELAY_NONE, 5, TARGET_SHORT,
    false },
  { "laj*", 0xfde00000, 0x70200000, FLOW_LINK, DELAY_LINK, 1, TARGET_SHORT,
    true },
  { "trap*", 0xffe00000, 0x74000000, FLOW_TRAP, DELAY_NONE, 5, TARGET_TRAP,
    false },
  { "lat*", 0xffe00000, 0x74800000, FLOW_LINK_TRAP, DELAY_LINK, 1, TARGET_TRAP,
    true },
  { "reti*", 0xffe00000, 0x78000000, FLOW_RETI, DELAY_NONE, 4, TARGET_NONE,
    false },
  { "reti*d", 0xffe00000, 0x78200000, FLOW_RETI, DELAY_PLAIN, 1, TARGET_NONE,
    true },
  { "rets*", 0xffe00000, 0x78800000, FLOW_RETS, DELAY_NONE, 4, TARGET_NONE,
    false },
  { "rptb", 0xffff0000, 0x79000000, FLOW_RPTB, DELAY_NONE, 4, TARGET_REGISTER,
    true },
  { "rptbd", 0xffff0000, 0x79800000, FLOW_RPTB, DELAY_REPEAT, 1,
    TARGET_REGISTER, true },
};

#endif
