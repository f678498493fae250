/* Remove the copies that the register allocator left within a block.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Where a value is computed only to be copied, it is computed in place:

	addf	r0,r2
	ldfu	r2,r0			=>	addf	r2,r0

   The shared passes only propagate copies forward, which does nothing for one
   that ends a loop or a function.  */

#include "c4x-includes.h"
#include "c4x-effects.h"
#include "c4x-loops.h"

namespace {

/* Return a copy of X with TO in place of FROM, or null if X uses that register
   in another mode.  */

rtx
renamed (rtx x, rtx from, rtx to)
{
  x = copy_insn (x);
  subrtx_ptr_iterator::array_type array;
  FOR_EACH_SUBRTX_PTR (iterator, array, &x, NONCONST)
    if (REG_P (**iterator) && reg_overlap_mentioned_p (from, **iterator))
      {
	if (!rtx_equal_p (**iterator, from))
	  return NULL_RTX;
	**iterator = to;
	iterator.skip_subrtxes ();
      }
  return x;
}

/* Return true if PATTERN is an instruction, perhaps once its operands have
   been exchanged.  */

bool
make_valid (rtx pattern)
{
  if (!pattern || c4x_valid_pattern_p (pattern))
    return pattern;
  rtx source = GET_CODE (pattern) == SET ? SET_SRC (pattern) : pattern;
  if (!COMMUTATIVE_ARITH_P (source))
    return false;
  std::swap (XEXP (source, 0), XEXP (source, 1));
  return c4x_valid_pattern_p (pattern);
}

class copy_remover
{
public:
  copy_remover (const std::vector<rtx_insn *> &insns, unsigned int position)
      : m_insns (insns), m_position (position),
	m_to (SET_DEST (PATTERN (insns[position]))),
	m_from (SET_SRC (PATTERN (insns[position])))
  {
  }

  bool remove ();

private:
  bool rename_later_uses ();
  bool rename_computation ();

  static const unsigned int search_limit = 12;
  const std::vector<rtx_insn *> &m_insns;
  unsigned int m_position;
  rtx m_to, m_from;

  /* The last insn to be changed, or else the copy.  */
  rtx_insn *m_last = m_insns[m_position];
  std::vector<std::pair<rtx_insn *, rtx>> m_changes;
};

/* Make the insns after the copy read its destination, until its source is
   dead.  */

bool
copy_remover::rename_later_uses ()
{
  const reg_mask from = reg_bit (REGNO (m_from)), to = reg_bit (REGNO (m_to));
  if (find_regno_note (m_insns[m_position], REG_DEAD, REGNO (m_from)))
    return true;

  for (unsigned int i = m_position + 1;
       i < m_insns.size () && i < m_position + search_limit; i++)
    {
      rtx_insn *insn = m_insns[i];
      if (insn->deleted ())
	continue;
      const insn_effects effects (insn);
      if (CALL_P (insn) || recog_memoized (insn) < 0 || (effects.defs & from))
	return false;
      if (effects.uses & from)
	{
	  m_changes.push_back (
	      { insn, renamed (PATTERN (insn), m_from, m_to) });
	  if (!make_valid (m_changes.back ().second))
	    return false;
	  if (find_regno_note (insn, REG_DEAD, REGNO (m_from)))
	    return m_last = insn, true;
	}
      if (effects.defs & to)
	return false;
    }
  return false;
}

/* Make the insns before the copy compute its source in its destination.  */

bool
copy_remover::rename_computation ()
{
  const reg_mask from = reg_bit (REGNO (m_from)), to = reg_bit (REGNO (m_to));

  /* Writing these again and again would stall.  */
  bool only_once = to & (addr_regs | index_regs | reg_bit (BK_REGNUM));

  for (unsigned int i = m_position; i-- > 0 && m_position - i < search_limit;)
    {
      rtx_insn *insn = m_insns[i];
      if (insn->deleted ())
	continue;
      const insn_effects effects (insn);
      if (!effects.plain || RTX_FRAME_RELATED_P (insn) || (effects.defs & to))
	return false;

      rtx set = PATTERN (insn);
      if (GET_CODE (set) == SET && rtx_equal_p (SET_DEST (set), m_from)
	  && !(side_effects_p (SET_SRC (set))
	       && (effects.addressed & (from | to))))
	{
	  rtx direct = gen_rtx_SET (m_to, copy_insn (SET_SRC (set)));
	  if (make_valid (direct))
	    return m_changes.push_back ({ insn, direct }), true;
	}

      if ((effects.uses & to) || (only_once && (effects.results & from)))
	return false;
      if ((effects.uses | effects.defs) & from)
	{
	  m_changes.push_back ({ insn, renamed (set, m_from, m_to) });
	  if (!make_valid (m_changes.back ().second))
	    return false;
	  if (!(effects.uses & from))
	    return true;
	}
    }
  return false;
}

bool
copy_remover::remove ()
{
  if (!rename_later_uses () || !rename_computation ())
    return false;

  /* Neither register holds what debug insns expect in the meantime.  */
  basic_block block = BLOCK_FOR_INSN (m_insns[m_position]);
  rtx_insn *first = m_changes.back ().first;
  reg_mask stale = reg_bit (REGNO (m_from)) | reg_bit (REGNO (m_to));
  for (rtx_insn *insn = first; insn != NEXT_INSN (BB_END (block)) && stale;
       insn = NEXT_INSN (insn))
    if (DEBUG_BIND_INSN_P (insn) && (insn_effects (insn).uses & stale))
      c4x_forget_location (insn);
    else if (insn == m_insns[m_position])
      stale &= ~reg_bit (REGNO (m_to));
    else if (NONDEBUG_INSN_P (insn) && !(stale & reg_bit (REGNO (m_to))))
      stale &= ~insn_effects (insn).defs;

  for (const auto &change : m_changes)
    {
      c4x_replace_pattern (change.first, change.second);
      remove_reg_equal_equiv_notes (change.first);
      if (rtx note = find_regno_note (change.first, REG_DEAD, REGNO (m_from)))
	remove_note (change.first, note);
    }

  /* The destination now lives throughout.  */
  for (rtx_insn *insn = first; insn != m_last; insn = NEXT_INSN (insn))
    if (rtx note = INSN_P (insn)
		       ? find_regno_note (insn, REG_DEAD, REGNO (m_to))
		       : NULL_RTX)
      remove_note (insn, note);
  delete_insn (m_insns[m_position]);
  return true;
}

unsigned int
remove_copies ()
{
  df_note_add_problem ();
  df_analyze ();

  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    {
      std::vector<rtx_insn *> insns = c4x_block_insns (block);
      for (unsigned int i = 0; i < insns.size (); i++)
	{
	  rtx set = PATTERN (insns[i]);
	  if (GET_CODE (set) == SET && REG_P (SET_DEST (set))
	      && REG_P (SET_SRC (set)) && !RTX_FRAME_RELATED_P (insns[i])
	      && REGNO (SET_DEST (set)) != REGNO (SET_SRC (set))
	      && (c4x_usable_regs () & reg_bit (REGNO (SET_DEST (set))))
	      && (c4x_usable_regs () & reg_bit (REGNO (SET_SRC (set))))
	      && copy_remover (insns, i).remove ())
	    C4X_DUMP ("removed copy %d", INSN_UID (insns[i]));
	}
    }
  return 0;
}

} // namespace

DEFINE_C4X_PASS (rtl, c4x_coalesce, optimize >= 2 && TARGET_COALESCE,
		 remove_copies)
