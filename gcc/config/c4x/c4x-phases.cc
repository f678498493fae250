/* Split a loop of fixed length where a test of its counter changes.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* For example:

	for (i = 0; i < 80; i++)		for (i = 0; i < 20; i++)
	  if (i < 20)				  A;
	    A;				=>	for (; i < 40; i++)
	  else if (i < 40)			  B;
	    B;					for (; i < 80; i++)
	  else					  C;
	    C;

   The shared pass handles bounds that are not constant, but splits a loop only
   once, and not at all after its exit test has become an inequality.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "cfgloopmanip.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-loop.h"
#include "tree-vectorizer.h"
#include "c4x-loops.h"

namespace {

const unsigned int size_limit = 150, phase_limit = 6;

/* The fewest passes that are worth a loop of their own.  */
const HOST_WIDE_INT shortest_phase = 4;

/* A test of a value that steps, against a constant.  */

struct counter_test
{
  gcond *cond;
  affine_iv iv;

  bool outcome (HOST_WIDE_INT pass) const
  {
    tree type = TREE_TYPE (gimple_cond_lhs (cond));
    tree value = wide_int_to_tree (type, wi::to_widest (iv.base)
					     + wi::to_widest (iv.step) * pass);
    return integer_onep (fold_binary (gimple_cond_code (cond),
				      boolean_type_node, value,
				      gimple_cond_rhs (cond)));
  }

  /* Return the first pass after FIRST, and before END, that turns out
     otherwise, or END.  The test changes at most once.  */
  HOST_WIDE_INT
  change (HOST_WIDE_INT first, HOST_WIDE_INT end) const
  {
    bool initial = outcome (first);
    while (end - first > 1)
      {
	HOST_WIDE_INT middle = first + (end - first) / 2;
	(outcome (middle) == initial ? first : end) = middle;
      }
    return end;
  }
};

/* Return the tests in LOOP whose outcome depends only on the pass, and changes
   at most once in PASSES.  */

std::vector<counter_test>
find_tests (class loop *loop, HOST_WIDE_INT passes)
{
  std::vector<counter_test> tests;
  for (basic_block block : c4x_loop_blocks (loop))
    {
      counter_test test = { safe_dyn_cast<gcond *> (last_stmt (block)), {} };
      if (!test.cond || block == single_exit (loop)->src
	  || gimple_cond_code (test.cond) == EQ_EXPR
	  || gimple_cond_code (test.cond) == NE_EXPR
	  || TREE_CODE (gimple_cond_rhs (test.cond)) != INTEGER_CST
	  || !simple_iv (loop, loop, gimple_cond_lhs (test.cond), &test.iv,
			 false)
	  || TREE_CODE (test.iv.base) != INTEGER_CST)
	continue;

      widest_int last = (wi::to_widest (test.iv.base)
			 + wi::to_widest (test.iv.step) * (passes - 1));
      if (wi::fits_to_tree_p (last, TREE_TYPE (test.iv.base)))
	tests.push_back (test);
    }
  return tests;
}

/* Make LOOP end after PASSES, by a counter of its own.  */

void
limit_passes (class loop *loop, HOST_WIDE_INT passes)
{
  edge exit = single_exit (loop);
  gcond *test = as_a<gcond *> (last_stmt (exit->src));
  auto position = gsi_for_stmt (test);
  tree left;
  create_iv (size_int (passes), size_int (-1), NULL_TREE, loop, &position,
	     false, NULL, &left);
  gimple_cond_set_condition (test,
			     exit->flags & EDGE_TRUE_VALUE ? EQ_EXPR : NE_EXPR,
			     left, size_zero_node);
  update_stmt (test);
  loop->any_upper_bound = loop->any_likely_upper_bound = loop->any_estimate
      = false;
  record_niter_bound (loop, passes - 1, true, true);
}

/* Put before LOOP a copy that makes its passes FIRST to END - 1.  */

void
peel_phase (class loop *loop, const std::vector<counter_test> &tests,
	    HOST_WIDE_INT first, HOST_WIDE_INT end)
{
  initialize_original_copy_tables ();
  class loop *copy = slpeel_tree_duplicate_loop_to_edge_cfg (
      loop, NULL, loop_preheader_edge (loop));
  for (const counter_test &test : tests)
    c4x_settle_branch (get_bb_copy (gimple_bb (test.cond)),
		       test.outcome (first));
  free_original_copy_tables ();
  delete_update_ssa ();

  /* The loop takes over where the copy leaves off.  */
  auto copied = gsi_start_phis (copy->header);
  for (auto gsi = gsi_start_phis (loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi), gsi_next (&copied))
    SET_USE (
	PHI_ARG_DEF_PTR_FROM_EDGE (gsi.phi (), loop_preheader_edge (loop)),
	PHI_ARG_DEF_FROM_EDGE (copied.phi (), loop_latch_edge (copy)));
  limit_passes (copy, end - first);
}

bool
split (class loop *loop)
{
  tree_niter_desc count;
  edge exit = single_exit (loop);
  if (loop->num_nodes <= 2 || !exit || exit->src != ip_normal_pos (loop)
      || !empty_block_p (loop->latch) || !optimize_loop_for_speed_p (loop)
      || !number_of_iterations_exit (loop, exit, &count, false)
      || !integer_zerop (count.may_be_zero) || !tree_fits_shwi_p (count.niter)
      || tree_to_shwi (count.niter) >= INT_MAX || !can_duplicate_loop_p (loop))
    return false;

  HOST_WIDE_INT passes = tree_to_shwi (count.niter) + 1;
  std::vector<counter_test> tests = find_tests (loop, passes);
  std::vector<HOST_WIDE_INT> starts = { 0 };
  while (starts.back () < passes && starts.size () <= phase_limit)
    {
      HOST_WIDE_INT end = passes;
      for (const counter_test &test : tests)
	end = test.change (starts.back (), end);
      starts.push_back (end);
    }

  unsigned int phases = starts.size () - 1;
  if (phases < 2)
    return false;
  if (starts.back () < passes || passes < shortest_phase * phases
      || tree_num_loop_insns (loop, &eni_size_weights) > size_limit)
    return C4X_DECLINE ("loop %d is too long, or its phases too many",
			loop->num);

  C4X_DUMP ("split loop %d into %u", loop->num, phases);
  for (unsigned int i = 0; i + 1 < phases; i++)
    peel_phase (loop, tests, starts[i], starts[i + 1]);
  for (const counter_test &test : tests)
    c4x_settle_branch (gimple_bb (test.cond),
		       test.outcome (starts[phases - 1]));
  limit_passes (loop, passes - starts[phases - 1]);
  return true;
}

unsigned int
split_loops ()
{
  bool changed = false;
  for (class loop *loop : loops_list (cfun, LI_ONLY_INNERMOST))
    if (split (loop))
      {
	changed = true;
	free_numbers_of_iterations_estimates (cfun);
	scev_reset ();
	mark_virtual_operands_for_renaming (cfun);
	rewrite_into_loop_closed_ssa (NULL, TODO_update_ssa);
      }
  return changed ? TODO_cleanup_cfg : 0;
}

} // namespace

DEFINE_C4X_PASS (gimple, c4x_phases,
		 flag_split_loops &&number_of_loops (cfun) > 1, split_loops)
