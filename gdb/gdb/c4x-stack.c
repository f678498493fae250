/* What TMS320C3x/C4x instructions do to the stack.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Only the instructions that build and remove frames are modelled.  Most
   others make their destination unknown.  */

#include "defs.h"
#include "c4x-stack.h"

/* Bits 31 to 23 of an instruction.  */

enum opcode
{
  OP_ADDI = 0x04,
  OP_CMPF = 0x08,
  OP_CMPI = 0x09,
  OP_IDLE = 0x0c,
  OP_LDI = 0x10,
  OP_NOP = 0x19,
  OP_POP = 0x1c,
  OP_POPF = 0x1d,
  OP_PUSH = 0x1e,
  OP_PUSHF = 0x1f,
  OP_STF = 0x28,
  OP_STFI = 0x29,
  OP_STI = 0x2a,
  OP_STII = 0x2b,
  OP_SUBI = 0x30,
  OP_TSTB = 0x34,
  OP_IACK = 0x36,
  OP_LDA = 0x3d,
  OP_LDIU = 0xa0,

  /* Bits 27 to 23 of a three-operand one.  */
  OP3_ADDI = 0x02,
  OP3_CMPF = 0x06,
  OP3_CMPI = 0x07,
  OP3_SUBI = 0x0e,
  OP3_TSTB = 0x0f
};

static const c4x_word unknown_word = { c4x_word::unknown, 0 };

static c4x_word
constant (int32_t n)
{
  return { c4x_word::constant, n };
}

static c4x_word
sum (c4x_word a, c4x_word b)
{
  if (a.kind == c4x_word::constant)
    std::swap (a, b);
  if (b.kind != c4x_word::constant
      || (a.kind != c4x_word::constant && a.kind != c4x_word::stack_address))
    return unknown_word;
  return { a.kind, (int32_t) ((uint32_t) a.n + b.n) };
}

static c4x_word
difference (c4x_word a, c4x_word b)
{
  if (b.kind != c4x_word::constant)
    return unknown_word;
  return sum (a, constant (-(uint32_t) b.n));
}

c4x_stack_state::c4x_stack_state ()
{
  for (int regnum = 0; regnum < C4X_NUM_CPU_REGS; regnum++)
    m_regs[regnum] = { c4x_word::entry_value, regnum };
  m_regs[C4X_SP_REGNUM] = { c4x_word::stack_address, 0 };
  m_stack[0] = { c4x_word::entry_value, C4X_PC_REGNUM };
}

void
c4x_stack_state::set_reg (int regnum, c4x_word word)
{
  m_regs[regnum] = word;

  /* An interrupt may overwrite whatever lies above SP.  */
  if (regnum == C4X_SP_REGNUM && word.kind == c4x_word::stack_address)
    m_stack.erase (m_stack.upper_bound (word.n), m_stack.end ());
}

void
c4x_stack_state::push (c4x_word word)
{
  c4x_word sp = sum (m_regs[C4X_SP_REGNUM], constant (1));
  set_reg (C4X_SP_REGNUM, sp);
  if (sp.kind == c4x_word::stack_address)
    m_stack[sp.n] = word;
}

c4x_word
c4x_stack_state::pop ()
{
  c4x_word word = top ();
  set_reg (C4X_SP_REGNUM, sum (m_regs[C4X_SP_REGNUM], constant (-1)));
  return word;
}

c4x_word
c4x_stack_state::load (c4x_word address) const
{
  auto slot = m_stack.find (address.n);
  if (address.kind != c4x_word::stack_address || slot == m_stack.end ())
    return unknown_word;
  return slot->second;
}

/* Return the integer source operand of the two-operand INSN.  */

c4x_word
c4x_stack_state::source (const c4x_insn &insn) const
{
  enum
  {
    in_register,
    direct,
    indirect,
    immediate
  };
  enum
  {
    plus_displacement = 0,
    minus_displacement = 1,
    plain = 24
  };

  int addressing = insn.field (21, 2);
  if (addressing == in_register)
    return m_regs[insn.field (0, 5)];
  if (addressing == immediate)
    return constant (insn.signed_field (16));
  if (addressing == direct)
    return unknown_word;

  c4x_word base = m_regs[C4X_AR0_REGNUM + insn.field (8, 3)];
  switch (insn.field (11, 5))
    {
    case plus_displacement:
      return load (sum (base, constant (insn.field (0, 8))));
    case minus_displacement:
      return load (sum (base, constant (-insn.field (0, 8))));
    case plain:
      return load (base);
    default:
      return unknown_word;
    }
}

void
c4x_stack_state::execute_two_operand (const c4x_insn &insn)
{
  int regnum = insn.field (16, 5);
  const c4x_word entry = { c4x_word::entry_value, regnum };
  const c4x_word entry_float = { c4x_word::entry_float, regnum };

  switch (insn.field (23, 9))
    {
    case OP_PUSH:
      return push (m_regs[regnum]);
    case OP_PUSHF:
      return push (m_regs[regnum] == entry ? entry_float : unknown_word);
    case OP_POP:
      return set_reg (regnum, pop ());
    case OP_POPF:
      return set_reg (regnum, pop () == entry_float ? entry : unknown_word);
    case OP_LDI:
    case OP_LDA:
    case OP_LDIU:
      return set_reg (regnum, source (insn));
    case OP_ADDI:
      return set_reg (regnum, sum (m_regs[regnum], source (insn)));
    case OP_SUBI:
      return set_reg (regnum, difference (m_regs[regnum], source (insn)));
    case OP_CMPF:
    case OP_CMPI:
    case OP_TSTB:
    case OP_STF:
    case OP_STFI:
    case OP_STI:
    case OP_STII:
    case OP_NOP:
    case OP_IDLE:
    case OP_IACK:
      return;
    default:
      return set_reg (regnum, unknown_word);
    }
}

void
c4x_stack_state::execute_three_operand (const c4x_insn &insn)
{
  int opcode = insn.field (23, 5);
  if (opcode == OP3_CMPF || opcode == OP3_CMPI || opcode == OP3_TSTB)
    return;

  c4x_word result = unknown_word;
  bool in_memory = insn.field (21, 2) != 0;
  if (!in_memory && (opcode == OP3_ADDI || opcode == OP3_SUBI))
    {
      c4x_word first = m_regs[insn.field (8, 5)];
      c4x_word second = (insn.field (28, 1) ? constant (insn.signed_field (8))
					    : m_regs[insn.field (0, 5)]);
      result = (opcode == OP3_ADDI ? sum (first, second)
				   : difference (first, second));
    }
  set_reg (insn.field (16, 5), result);
}

void
c4x_stack_state::execute (const c4x_insn &insn)
{
  enum
  {
    two_operand,
    three_operand,
    conditional_load
  };

  int group = insn.field (29, 3);
  if (group == two_operand || group == conditional_load)
    execute_two_operand (insn);
  else if (group == three_operand)
    execute_three_operand (insn);
}
