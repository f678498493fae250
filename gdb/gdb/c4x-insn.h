/* Reading TMS320C3x/C4x code, and finding where it goes next.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef C4X_INSN_H
#define C4X_INSN_H

#include "gdbsupport/gdb_optional.h"
#include <unordered_map>

constexpr int C4X_DELAY_SLOTS = 3;

enum class c4x_flow
{
  onward,
  jump,
  call,
  trap,
  subroutine_return,
  interrupt_return,
  repeat_block,
  repeat_single
};

struct c4x_insn
{
  c4x_insn (struct gdbarch *gdbarch, CORE_ADDR address, uint32_t word);

  /* Return COUNT bits of the word, from bit FIRST up.  */
  int field (int first, int count) const
  {
    return (word >> first) & ((1 << count) - 1);
  }

  int signed_field (int count) const
  {
    return (int32_t) (word << (32 - count)) >> (32 - count);
  }

  /* The address after this instruction and its delay slots.  */
  CORE_ADDR next () const
  {
    return address + 1 + (delayed ? C4X_DELAY_SLOTS : 0);
  }

  /* Return true if execution never goes on at the next address.  */
  bool leaves () const
  {
    return (!conditional
	    && (flow == c4x_flow::jump || flow == c4x_flow::subroutine_return
		|| flow == c4x_flow::interrupt_return));
  }

  CORE_ADDR address;
  uint32_t word;
  c4x_flow flow = c4x_flow::onward;
  bool conditional = false;
  bool delayed = false;

  /* Whether the delay slots are annulled if the branch is taken, or not.  */
  bool annul_if_taken = false;
  bool annul_unless_taken = false;

  /* Where a jump or a call goes, or a repeat block ends: the contents of
     TARGET_REGNUM, unless that is -1.  */
  CORE_ADDR target = 0;
  int target_regnum = -1;

private:
  void decode_long_form (bool c4x, c4x_flow kind);
  void decode_short_form (c4x_flow kind);
};

/* The program's code.  It comes from the executable where that has it, since a
   serial line is slow.  */

class c4x_code
{
public:
  explicit c4x_code (struct gdbarch *gdbarch) : m_gdbarch (gdbarch) {}

  /* Return the instruction at ADDRESS, unless there is no such memory.  */
  gdb::optional<c4x_insn> at (CORE_ADDR address);

private:
  struct gdbarch *m_gdbarch;
  std::unordered_map<CORE_ADDR, uint32_t> m_words;
};

#endif /* C4X_INSN_H */
