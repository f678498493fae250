/* What TMS320C3x/C4x instructions do to the stack.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef C4X_STACK_H
#define C4X_STACK_H

#include "c4x-insn.h"
#include "c4x-tdep.h"
#include <map>

/* What is known of a word, in terms of the state on entry to a function.  */

struct c4x_word
{
  enum word_kind
  {
    unknown,
    /* N itself.  */
    constant,
    /* The SP on entry, plus N.  */
    stack_address,
    /* Register N on entry; for the PC, the return address.  */
    entry_value,
    /* Register N on entry, as PUSHF saves it.  */
    entry_float,
    /* The return address that a LAJ of this function left in R11.  */
    link
  };

  word_kind kind;
  int32_t n;

  bool operator== (const c4x_word &other) const
  {
    return kind == other.kind && n == other.n;
  }
};

/* The registers and the stack at one point of a function.  */

class c4x_stack_state
{
public:
  /* The state on entry, with the return address on top of the stack.  */
  c4x_stack_state ();

  /* Apply the effect of INSN on data, as opposed to control.  */
  void execute (const c4x_insn &insn);

  c4x_word reg (int regnum) const { return m_regs[regnum]; }
  void set_reg (int regnum, c4x_word word);

  c4x_word top () const { return load (m_regs[C4X_SP_REGNUM]); }
  c4x_word pop ();

  /* The known words of the stack, by their offset from the SP on entry.  */
  const std::map<int32_t, c4x_word> &stack () const { return m_stack; }

private:
  void push (c4x_word word);
  c4x_word load (c4x_word address) const;
  c4x_word source (const c4x_insn &insn) const;
  void execute_two_operand (const c4x_insn &insn);
  void execute_three_operand (const c4x_insn &insn);

  c4x_word m_regs[C4X_NUM_CPU_REGS];
  std::map<int32_t, c4x_word> m_stack;
};

#endif /* C4X_STACK_H */
