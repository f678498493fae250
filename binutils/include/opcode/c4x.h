/* The fields of TMS320C3x/C4x instructions.  Each letter in the operand
   strings of opcode/tic4x.h names one of them.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef OPCODE_C4X_H
#define OPCODE_C4X_H

#include <stdbool.h>
#include <stdint.h>
#include "opcode/tic4x.h"

enum c4x_field_kind
{
  C4X_FIELD_NONE,
  C4X_FIELD_REGISTER, /* A register's own number.  */
  C4X_FIELD_FLOAT_REGISTER, /* Likewise, one of R0 to R11.  */
  C4X_FIELD_BIASED_REGISTER, /* A register, counted from the first.  */
  C4X_FIELD_INDIRECT, /* Mode, register and 8-bit displacement.  */
  C4X_FIELD_SHORT_INDIRECT, /* Mode and register; displacement 1.  */
  C4X_FIELD_PARALLEL_OPERAND, /* Likewise, or a register on later silicon.  */
  C4X_FIELD_OFFSET_INDIRECT, /* 5-bit displacement and register.  */
  C4X_FIELD_DIRECT,
  C4X_FIELD_PAGE,
  C4X_FIELD_SIGNED,
  C4X_FIELD_UNSIGNED,
  C4X_FIELD_FLOAT,
  C4X_FIELD_TRAP,
  C4X_FIELD_LONG_TARGET, /* Absolute on the C3x, relative on the C4x.  */
  C4X_FIELD_SHORT_TARGET
};

struct c4x_field
{
  enum c4x_field_kind kind;
  unsigned char shift;
  unsigned char bits;
  unsigned char first_register;
  unsigned char last_register;
};

static const struct c4x_field c4x_fields[128] = {
  ['#'] = { C4X_FIELD_PAGE, 0, 16, 0, 0 },
  ['*'] = { C4X_FIELD_INDIRECT, 0, 16, 0, 0 },
  ['@'] = { C4X_FIELD_DIRECT, 0, 16, 0, 0 },
  ['A'] = { C4X_FIELD_BIASED_REGISTER, 22, 3, REG_AR0, REG_AR7 },
  ['B'] = { C4X_FIELD_LONG_TARGET, 0, 24, 0, 0 },
  ['C'] = { C4X_FIELD_OFFSET_INDIRECT, 0, 8, 0, 0 },
  ['E'] = { C4X_FIELD_REGISTER, 0, 5, REG_R0, REG_R11 },
  ['e'] = { C4X_FIELD_FLOAT_REGISTER, 0, 5, REG_R0, REG_R11 },
  ['F'] = { C4X_FIELD_FLOAT, 0, 16, 0, 0 },
  ['G'] = { C4X_FIELD_REGISTER, 8, 5, REG_R0, REG_R11 },
  ['g'] = { C4X_FIELD_FLOAT_REGISTER, 8, 5, REG_R0, REG_R11 },
  ['H'] = { C4X_FIELD_BIASED_REGISTER, 16, 3, REG_R0, REG_R7 },
  ['I'] = { C4X_FIELD_SHORT_INDIRECT, 0, 8, 0, 0 },
  ['i'] = { C4X_FIELD_PARALLEL_OPERAND, 0, 8, REG_R0, REG_R11 },
  ['J'] = { C4X_FIELD_SHORT_INDIRECT, 8, 8, 0, 0 },
  ['j'] = { C4X_FIELD_PARALLEL_OPERAND, 8, 8, REG_R0, REG_R11 },
  ['K'] = { C4X_FIELD_BIASED_REGISTER, 19, 3, REG_R0, REG_R7 },
  ['L'] = { C4X_FIELD_BIASED_REGISTER, 22, 3, REG_R0, REG_R7 },
  ['M'] = { C4X_FIELD_BIASED_REGISTER, 22, 1, REG_R2, REG_R3 },
  ['N'] = { C4X_FIELD_BIASED_REGISTER, 23, 1, REG_R0, REG_R1 },
  ['O'] = { C4X_FIELD_OFFSET_INDIRECT, 8, 8, 0, 0 },
  ['P'] = { C4X_FIELD_SHORT_TARGET, 0, 16, 0, 0 },
  ['Q'] = { C4X_FIELD_REGISTER, 0, 5, REG_R0, REG_R11 },
  ['q'] = { C4X_FIELD_FLOAT_REGISTER, 0, 5, REG_R0, REG_R11 },
  ['R'] = { C4X_FIELD_REGISTER, 16, 5, REG_R0, REG_R11 },
  ['r'] = { C4X_FIELD_FLOAT_REGISTER, 16, 5, REG_R0, REG_R11 },
  ['S'] = { C4X_FIELD_SIGNED, 0, 16, 0, 0 },
  ['T'] = { C4X_FIELD_SIGNED, 16, 5, 0, 0 },
  ['U'] = { C4X_FIELD_UNSIGNED, 0, 16, 0, 0 },
  ['V'] = { C4X_FIELD_TRAP, 0, 9, 0, 0 },
  ['W'] = { C4X_FIELD_SIGNED, 0, 8, 0, 0 },
  ['X'] = { C4X_FIELD_BIASED_REGISTER, 0, 1, REG_IVTP, REG_TVTP },
  ['Y'] = { C4X_FIELD_REGISTER, 16, 5, REG_AR0, REG_SP },
  ['Z'] = { C4X_FIELD_BIASED_REGISTER, 16, 1, REG_IVTP, REG_TVTP },
};

/* The letters that stand for a condition in a mnemonic, and where it goes.  */
#define C4X_CONDITION_LETTERS "BC"
#define C4X_CONDITION_SHIFT(LETTER) ((LETTER) == 'B' ? 16 : 23)
#define C4X_CONDITION_MASK 31u

/* Indirect modes.  Those below C4X_MODE_IR0 have a displacement.  */
#define C4X_MODE_IR0 0x08
#define C4X_MODE_IR1 0x10
#define C4X_MODE_PLAIN 0x18
#define C4X_MODE_BIT_REVERSED 0x19

/* The top three bits of a parallel operand that is a register.  */
#define C4X_PARALLEL_REGISTER 0xe0

/* The C3x's trap vectors follow its 32 interrupt vectors.  */
#define C3X_TRAP_BASE 32

#define C4X_CACHE_SEGMENT_WORDS 32

#define C4X_INSN_BU 0x6a000000
#define C4X_INSN_NOP 0x0c800000
#define C4X_INSN_LDI_DP 0x08700000
#define C4X_INSN_LDIU_DP 0x50700000
#define C4X_INSN_LDPK 0x1f700000

static inline bool
c4x_register_fits_p (const struct c4x_field *field, unsigned int regno)
{
  if (field->kind == C4X_FIELD_FLOAT_REGISTER && regno > REG_R7
      && regno < REG_R8)
    return false;
  return regno >= field->first_register && regno <= field->last_register;
}

/* How far past INSN, a relative branch, its displacement counts from.  */

static inline int
c4x_branch_origin (uint32_t insn)
{
  bool long_form = insn >> 27 == 0x0c;
  return (insn >> (long_form ? 24 : 21) & 1) != 0 ? 3 : 1;
}

/* Whether INSN sets the data page to its immediate operand.  */

static inline bool
c4x_loads_page_p (uint32_t insn)
{
  insn &= 0xffff0000;
  return (insn == C4X_INSN_LDI_DP || insn == C4X_INSN_LDIU_DP
	  || insn == C4X_INSN_LDPK);
}

/* The kind of the field in the low half of INSN, if that is a direct address
   or an integer immediate.  */

static inline enum c4x_field_kind
c4x_low_field_kind (uint32_t insn)
{
  for (const tic4x_inst_t *form = tic4x_insts; *form->name != '\0'; form++)
    if ((insn & form->opmask) == form->opcode)
      for (const char *letter = form->args; *letter != '\0'; letter++)
	if (*letter == '@' || *letter == 'S' || *letter == 'U')
	  return c4x_fields[(int) *letter].kind;
  return C4X_FIELD_NONE;
}

#endif /* OPCODE_C4X_H */
