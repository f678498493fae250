/* Remove comparisons whose outcome the flags already hold.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* For example:

	ldiu	*ar0++,r0			ldi	*ar0++,r0
	cmpi	0,r0			=>	beq	done
	beq	done

   The pass works within a block.  Across a branch a comparison is worth more
   as the filling of a delay slot.  */

#include "c4x-includes.h"
#include "c4x-effects.h"

/* How far back a comparison looks for the insn that could replace it.  */
const int search_limit = 12;

/* Return the comparison that INSN makes, if that is all it does.  */

static rtx
comparison_of (const rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  return (GET_CODE (set) == SET && GET_CODE (SET_SRC (set)) == COMPARE
	      ? SET_SRC (set)
	      : NULL_RTX);
}

static bool
unsigned_test_p (rtx_code code)
{
  return code == LTU || code == LEU || code == GTU || code == GEU;
}

/* Return the test that the flags of SETTER would need, to answer what CODE
   asks of COMPARISON.  Return UNKNOWN if they cannot.  */

static rtx_code
equivalent_test (const insn_effects &setter, rtx comparison, rtx_code code)
{
  rtx set = c4x_main_set (setter.insn);
  if (!set || !REG_P (SET_DEST (set)))
    return UNKNOWN;
  rtx dest = SET_DEST (set), source = SET_SRC (set);
  rtx left = XEXP (comparison, 0), right = XEXP (comparison, 1);

  if (rtx_equal_p (dest, left))
    {
      attr_flags flags = get_attr_flags (setter.insn);
      bool usable = (flags == FLAGS_OPTIONAL || flags == FLAGS_SIGN_ZERO
		     || (flags == FLAGS_ZERO && (code == EQ || code == NE)));
      return (usable && EXT_REGNO_P (REGNO (dest)) && !unsigned_test_p (code)
		      && right == CONST0_RTX (GET_MODE (dest))
		  ? code
		  : UNKNOWN);
    }

  /* A subtraction sets the flags as a comparison of its operands does.  */
  if (!(setter.defs & flags_reg) || reg_overlap_mentioned_p (dest, comparison))
    return UNKNOWN;
  if (GET_CODE (source) == PLUS && CONST_INT_P (XEXP (source, 1))
      && !unsigned_test_p (code))
    source = gen_rtx_MINUS (QImode, XEXP (source, 0),
			    GEN_INT (-INTVAL (XEXP (source, 1))));
  if (GET_CODE (source) != COMPARE && GET_CODE (source) != MINUS)
    return UNKNOWN;

  if (rtx_equal_p (XEXP (source, 0), left)
      && rtx_equal_p (XEXP (source, 1), right))
    return code;
  if (rtx_equal_p (XEXP (source, 0), right)
      && rtx_equal_p (XEXP (source, 1), left))
    return swap_condition (code);
  return UNKNOWN;
}

/* Return true if SETTER can be moved down past all the insns in BETWEEN.  */

static bool
can_sink_p (const insn_effects &setter, const vec<insn_effects> &between)
{
  /* Moving it would take the flags from an insn that reads them.  */
  if (RTX_FRAME_RELATED_P (setter.insn) || comparison_of (setter.insn))
    return false;
  for (const insn_effects &later : between)
    if ((later.uses & flags_reg) || later.must_follow (setter, flags_reg))
      return false;
  return true;
}

/* Move SETTER to just before COMPARE.  The debug insns that it passes can no
   longer rely on its result.  */

static void
sink (const insn_effects &setter, rtx_insn *compare)
{
  for (rtx_insn *insn = setter.insn; insn != compare; insn = NEXT_INSN (insn))
    if (DEBUG_BIND_INSN_P (insn) && (insn_effects (insn).uses & setter.defs))
      c4x_forget_location (insn);
  reorder_insns (setter.insn, setter.insn, PREV_INSN (compare));
}

/* Delete COMPARE, whose only user has the condition TEST, if an earlier insn
   can serve instead.  */

static void
reuse_flags (rtx_insn *compare, rtx_insn *user, rtx test)
{
  const insn_effects wanted (compare);
  auto_vec<insn_effects, search_limit> between;
  reg_mask touched = 0, written = 0;
  if (wanted.load_count)
    return;

  for (rtx_insn *insn = prev_nonnote_nondebug_insn_bb (compare);
       insn && NONJUMP_INSN_P (insn) && between.length () < search_limit;
       insn = prev_nonnote_nondebug_insn_bb (insn))
    {
      const insn_effects setter (insn);
      if (!setter.plain || (setter.uses & flags_reg & setter.defs))
	return;

      rtx_code code
	  = equivalent_test (setter, comparison_of (compare), GET_CODE (test));
      if (code != UNKNOWN)
	{
	  bool load_p = !(setter.defs & flags_reg);
	  if ((load_p ? touched : written) & flags_reg)
	    {
	      if (!can_sink_p (setter, between))
		return;
	      sink (setter, compare);
	    }
	  if (load_p)
	    c4x_replace_pattern (insn, c4x_with_flags (PATTERN (insn)));

	  C4X_DUMP ("insn %d does the work of comparison %d", INSN_UID (insn),
		    INSN_UID (compare));
	  PUT_CODE (test, code);
	  df_insn_rescan (user);
	  delete_insn (compare);
	  return;
	}

      if (setter.defs & wanted.uses)
	return;
      touched |= setter.uses | setter.defs;
      written |= setter.defs;
      between.quick_push (setter);
    }
}

static unsigned int
remove_comparisons ()
{
  init_alias_analysis ();

  /* Each comparison still stands right before its only user.  */
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      if (rtx *test = c4x_flags_test (insn))
	reuse_flags (prev_nonnote_nondebug_insn (insn), insn, *test);

  end_alias_analysis ();
  return 0;
}

DEFINE_C4X_PASS (rtl, c4x_reuse_flags, optimize &&TARGET_REUSE_FLAGS,
		 remove_comparisons)
