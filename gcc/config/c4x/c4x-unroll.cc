/* Unroll loops whose variables hand their values on to each other.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A delay line costs a copy for each of its stages, unless the loop makes
   enough passes at once for the registers to take turns:

	s = x[i] + c * s1 - s2;			s2 = x[i] + c * s1 - s2;
	s2 = s1, s1 = s;		=>	s1 = x[i + 1] + c * s2 - s1;

   Nothing else about these chips rewards unrolling a loop that stays one,
   since a repeat block loops back for free.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "cfgloopmanip.h"
#include "tree-inline.h"
#include "tree-into-ssa.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-loop.h"

const unsigned int factor_limit = 5;

/* Return how many variables of LOOP a value passes through, up to PHI.  */

static unsigned int
delay (const class loop *loop, gphi *phi)
{
  unsigned int length = 0;
  while (phi && gimple_bb (phi) == loop->header && length <= factor_limit)
    {
      tree next = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop));
      phi = (TREE_CODE (next) == SSA_NAME
		 ? dyn_cast<gphi *> (SSA_NAME_DEF_STMT (next))
		 : NULL);
      length++;
    }
  return length;
}

/* Unroll LOOP by FACTOR, which divides its count.  */

static void
unroll_whole (class loop *loop, unsigned int factor)
{
  auto_sbitmap never_exits (factor);
  bitmap_ones (never_exits);
  bitmap_clear_bit (never_exits, factor - 1);

  auto_vec<edge> idle_exits;
  gimple_duplicate_loop_body_to_header_edge (
      loop, loop_latch_edge (loop), factor - 1, never_exits,
      single_exit (loop), &idle_exits, DLTHE_FLAG_UPDATE_FREQ);
  for (edge exit : idle_exits)
    c4x_settle_branch (exit->src, !(exit->flags & EDGE_TRUE_VALUE));
  update_ssa (TODO_update_ssa);
}

static bool
unroll (class loop *loop)
{
  const unsigned int size_limit = 120;
  unsigned int factor = 0, copies = 0;
  for (auto gsi = gsi_start_phis (loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (!virtual_operand_p (gimple_phi_result (gsi.phi ())))
      {
	unsigned int length = delay (loop, gsi.phi ());
	factor = MAX (factor, length);
	copies += length > 1;
      }
  if (!copies || loop->num_nodes > 2 || !single_exit (loop)
      || loop->unroll == 1 || !optimize_loop_for_speed_p (loop))
    return false;

  tree_niter_desc count;
  unsigned int size = tree_num_loop_insns (loop, &eni_size_weights);
  if (!can_unroll_loop_p (loop, factor, &count))
    return C4X_DECLINE ("loop %d is not counted", loop->num);

  /* A factor that divides the count needs no loop for the remainder.  */
  bool whole = false;
  if (tree_fits_uhwi_p (count.niter) && integer_zerop (count.may_be_zero))
    for (unsigned int more = factor; !whole && more <= factor_limit; more++)
      if ((tree_to_uhwi (count.niter) + 1) % more == 0
	  && more * size <= size_limit)
	whole = true, factor = more;

  HOST_WIDE_INT most = max_stmt_executions_int (loop);
  if (factor > factor_limit || factor * size > size_limit || size > 12 * copies
      || IN_RANGE (most, 0, 3 * factor))
    return C4X_DECLINE ("unrolling loop %d by %u would not pay", loop->num,
			factor);

  C4X_DUMP ("unrolled loop %d by %u", loop->num, factor);
  initialize_original_copy_tables ();
  if (whole)
    unroll_whole (loop, factor);
  else
    {
      tree_unroll_loop (loop, factor, &count);
      class loop *remainder = get_loop (cfun, number_of_loops (cfun) - 1);
      record_niter_bound (remainder, factor - 1, false, true);
    }
  free_original_copy_tables ();
  loop->unroll = 1;
  return true;
}

static unsigned int
unroll_loops ()
{
  bool changed = false;
  for (class loop *loop : loops_list (cfun, LI_ONLY_INNERMOST))
    changed |= unroll (loop);
  if (!changed)
    return 0;

  free_numbers_of_iterations_estimates (cfun);
  scev_reset ();
  return TODO_cleanup_cfg | TODO_update_ssa;
}

DEFINE_C4X_PASS (gimple, c4x_unroll,
		 optimize >= 2 && TARGET_UNROLL_DELAY_LINES
		     && number_of_loops (cfun) > 1,
		 unroll_loops)
