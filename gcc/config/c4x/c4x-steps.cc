/* Make additions to address registers part of nearby accesses.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Adding to an address register takes a cycle and stalls for two more, while
   an access can do it for nothing:

	ldiu	*-ar0(2),r0			ldiu	*-ar0(2),r0
	addi	*-ar0(1),r0		=>	addi	*--ar0,r0
	sti	r0,*-ar0(2)			sti	r0,*-ar0(1)
	addi	-1,ar0

   The shared pass does not adjust the accesses in between.  After register
   allocation it is known exactly which displacements each insn can take.  */

#include "c4x-includes.h"
#include "c4x-address.h"
#include "c4x-effects.h"
#include "c4x-loops.h"

namespace {

/* Return a copy of the pattern of INSN in which REWRITE has changed each
   address based on POINTER, or null if it refuses or that is no instruction. */

template <typename function>
rtx
readdressed (rtx_insn *insn, rtx pointer, function rewrite)
{
  rtx pattern = copy_insn (PATTERN (insn));
  int accesses = 0;
  bool modifies = false;

  subrtx_ptr_iterator::array_type array;
  FOR_EACH_SUBRTX_PTR (iterator, array, &pattern, NONCONST)
    {
      rtx x = **iterator;
      indirect_address address;
      if (!MEM_P (x) || !reg_mentioned_p (pointer, x))
	continue;
      if (!address.parse (XEXP (x, 0)) || address.index
	  || address.update != address.none || !rewrite (address))
	return NULL_RTX;
      **iterator = replace_equiv_address_nv (x, address.build ());
      modifies |= address.update != address.none;
      accesses++;
      iterator.skip_subrtxes ();
    }
  return (modifies && accesses > 1) || !c4x_valid_pattern_p (pattern)
	     ? NULL_RTX
	     : pattern;
}

/* Try to merge INSNS[POSITION], which adds STEP to POINTER, into an access in
   DIRECTION, 1 or -1.  */

bool
merge_step (const std::vector<rtx_insn *> &insns, int position, rtx pointer,
	    HOST_WIDE_INT step, int direction)
{
  const int search_limit = 16;
  const reg_mask mask = reg_bit (REGNO (pointer));
  std::vector<std::pair<rtx_insn *, rtx>> changes;

  /* What an access between the two has to add to its displacement.  */
  const HOST_WIDE_INT shift = direction * step;
  auto absorb = [&] (indirect_address &address) {
    HOST_WIDE_INT beyond_old
	= address.displacement + (direction > 0 ? step : 0);
    address.update = beyond_old == 0 ? address.after : address.before;
    address.displacement = step;
    return beyond_old == 0 || beyond_old == step;
  };
  auto adjust = [&] (indirect_address &address) {
    return address.displacement += shift, true;
  };

  for (int i = position + direction; IN_RANGE (i, 0, (int) insns.size () - 1)
				     && abs (i - position) < search_limit;
       i += direction)
    {
      rtx_insn *insn = insns[i];
      if (insn->deleted ())
	continue;
      const insn_effects effects (insn);
      if (!effects.plain || ((effects.operands | effects.defs) & mask))
	return false;
      if (!(effects.addressed & mask))
	continue;

      rtx pattern = readdressed (insn, pointer, absorb);
      changes.push_back (
	  { insn, pattern ? pattern : readdressed (insn, pointer, adjust) });
      if (!changes.back ().second)
	return false;
      if (!pattern)
	continue;

      for (const auto &change : changes)
	{
	  c4x_replace_pattern (change.first, change.second);
	  remove_reg_equal_equiv_notes (change.first);
	}
      add_reg_note (insn, REG_INC, pointer);
      for (rtx_insn *between = insns[MIN (i, position)];
	   between != insns[MAX (i, position)]; between = NEXT_INSN (between))
	if (DEBUG_BIND_INSN_P (between)
	    && (insn_effects (between).uses & mask))
	  c4x_forget_location (between);
      delete_insn (insns[position]);
      return true;
    }
  return false;
}

unsigned int
merge_steps ()
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    {
      std::vector<rtx_insn *> insns = c4x_block_insns (block);
      for (unsigned int i = 0; i < insns.size (); i++)
	{
	  rtx set = PATTERN (insns[i]);
	  if (GET_CODE (set) != SET || GET_CODE (SET_SRC (set)) != PLUS)
	    continue;
	  rtx pointer = SET_DEST (set), step = XEXP (SET_SRC (set), 1);
	  if (rtx_equal_p (pointer, XEXP (SET_SRC (set), 0))
	      && CONST_INT_P (step) && step != const0_rtx
	      && ADDR_REGNO_P (REGNO (pointer))
	      && (merge_step (insns, i, pointer, INTVAL (step), -1)
		  || merge_step (insns, i, pointer, INTVAL (step), 1)))
	    C4X_DUMP ("merged insn %d", INSN_UID (insns[i]));
	}
    }
  return 0;
}

} // namespace

DEFINE_C4X_PASS (rtl, c4x_steps, optimize >= 2 && TARGET_WALK_POINTERS,
		 merge_steps)
