/* Test once, before an outer loop, whether its inner loop runs at all.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A repeat block always runs once, so a test comes before it:

	for (i = 0; i < n; i++)			if (taps > 0)
	  {					  for (i = 0; i < n; i++)
	    if (taps > 0)		=>	    { do ... while (...); ... }
	      do ... while (...);		else
	    ...					  for (i = 0; i < n; i++)
	  }					    ...

   Without it the outer loop saves a branch, and what the inner one loads first
   can leave both.  The shared pass unswitches only innermost loops.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "cfgloopmanip.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop.h"

/* Return the edge by which a test lets control into LOOP, if there is one.  */

static edge
guarded_entry (const class loop *loop)
{
  edge entry = loop_preheader_edge (loop);
  while (single_succ_p (entry->src) && single_pred_p (entry->src))
    entry = single_pred_edge (entry->src);
  return (entry->src->loop_father == loop_outer (loop)
		  && safe_dyn_cast<gcond *> (last_stmt (entry->src))
	      ? entry
	      : NULL);
}

/* Move the test before the inner LOOP as far out as it will go.  */

static bool
lift_guard (class loop *loop)
{
  const unsigned int size_limit = 200;
  edge entry = guarded_entry (loop);
  if (!entry || !optimize_loop_for_speed_p (loop))
    return false;

  basic_block guard = entry->src;
  gcond *test = as_a<gcond *> (last_stmt (guard));
  tree left = gimple_cond_lhs (test), right = gimple_cond_rhs (test);
  if (TREE_CODE (left) != SSA_NAME)
    return false;

  class loop *outermost = NULL;
  for (class loop *outer = loop_outer (loop);
       loop_outer (outer) && expr_invariant_in_loop_p (outer, left)
       && expr_invariant_in_loop_p (outer, right)
       && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (left)
       && tree_num_loop_insns (outer, &eni_size_weights) <= size_limit;
       outer = loop_outer (outer))
    outermost = outer;
  if (!outermost)
    return C4X_DECLINE ("the test before loop %d varies, or too much code "
			"surrounds it",
			loop->num);

  bool on_true = entry->flags & EDGE_TRUE_VALUE;
  tree_code code = gimple_cond_code (test);
  tree enters = build2 (on_true ? code : invert_tree_comparison (code, false),
			boolean_type_node, left, right);
  auto likely = profile_probability::very_likely ();

  initialize_original_copy_tables ();
  bool done = loop_version (outermost, enters, NULL, likely, likely.invert (),
			    likely, likely.invert (), false);
  if (done)
    {
      C4X_DUMP ("lifted the test before loop %d", loop->num);
      c4x_settle_branch (get_bb_copy (guard), !on_true);
      c4x_settle_branch (guard, on_true);
    }
  free_original_copy_tables ();
  update_ssa (TODO_update_ssa);
  return done;
}

static unsigned int
lift_guards ()
{
  /* Each nest is copied at most once.  */
  auto_bitmap copied;
  for (class loop *loop : loops_list (cfun, LI_FROM_INNERMOST))
    if (loop_depth (loop) > 1)
      {
	int nest = superloop_at_depth (loop, 1)->num;
	if (!bitmap_bit_p (copied, nest) && lift_guard (loop))
	  bitmap_set_bit (copied, nest);
      }
  if (bitmap_empty_p (copied))
    return 0;

  free_numbers_of_iterations_estimates (cfun);
  return TODO_cleanup_cfg;
}

DEFINE_C4X_PASS (gimple, c4x_guard,
		 optimize >= 2 && TARGET_LIFT_GUARDS
		     && number_of_loops (cfun) > 2,
		 lift_guards)
