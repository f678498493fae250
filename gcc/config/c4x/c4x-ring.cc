/* Walk ring buffers with a pointer that wraps around.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Circular addressing wraps a pointer for free, if the buffer is aligned to
   more than its length:

	sum += h[k] * ring[(head - k) % 32];	=>	mpyf3	*ar0--%,*ar1++,r0

   So this pass raises the alignment of such an array and gives the loop a
   pointer into it.  The pipeliner folds the pointer's step into an access.
   Failing that the step takes two instructions, as the index did.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "cgraph.h"
#include "gimple-expr.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop.h"

/* Longer buffers would waste too much memory on their alignment.  */
const HOST_WIDE_INT length_limit = 1024;

/* TI's assembler aligns to at most 32 words.  */
const HOST_WIDE_INT ti_length_limit = 16;

/* Return the statement that computes NAME, looking through conversions.  */

static gassign *
computation_of (tree name)
{
  gassign *stmt = NULL;
  while (TREE_CODE (name) == SSA_NAME && c4x_word_type_p (TREE_TYPE (name))
	 && (stmt = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name)))
	 && gimple_assign_cast_p (stmt))
    name = gimple_assign_rhs1 (stmt);
  return stmt;
}

/* Make ARRAY start on a multiple of WORDS.  */

static bool
align_array (tree array, HOST_WIDE_INT words)
{
  if (DECL_ALIGN_UNIT (array) >= words)
    return true;
  varpool_node *node = varpool_node::get (array);
  if (!node || lookup_attribute ("section", DECL_ATTRIBUTES (array))
      || !node->can_increase_alignment_p ())
    return C4X_DECLINE ("the alignment of the ring is not ours to raise");
  node->increase_alignment (words * BITS_PER_UNIT);
  return true;
}

/* Rewrite the operand *REF of STMT if LOOP takes it round a ring.  */

static bool
walk_ring (class loop *loop, gimple *stmt, tree *ref)
{
  if (TREE_CODE (*ref) != ARRAY_REF || TREE_THIS_VOLATILE (*ref)
      || int_size_in_bytes (TREE_TYPE (*ref)) != 1
      || AGGREGATE_TYPE_P (TREE_TYPE (*ref)))
    return false;
  tree array = TREE_OPERAND (*ref, 0);
  gassign *wrap = computation_of (TREE_OPERAND (*ref, 1));
  if (!VAR_P (array) || !is_global_var (array) || !wrap
      || gimple_assign_rhs_code (wrap) != BIT_AND_EXPR
      || !tree_fits_shwi_p (gimple_assign_rhs2 (wrap)))
    return false;

  tree mask = gimple_assign_rhs2 (wrap);
  HOST_WIDE_INT length = tree_to_shwi (mask) + 1;
  affine_iv index;
  if (!IN_RANGE (length, 4, TARGET_TI ? ti_length_limit : length_limit)
      || !pow2p_hwi (length)
      || !simple_iv (loop, loop, gimple_assign_rhs1 (wrap), &index, false)
      || contains_abnormal_ssa_name_p (index.base)
      || !IN_RANGE (abs_hwi (int_cst_value (index.step)), 1,
		    MIN (length - 1, max_displacement))
      || !align_array (array, 2 * length))
    return false;

  mark_addressable (array);
  tree first = fold_build2 (BIT_AND_EXPR, TREE_TYPE (mask),
			    fold_convert (TREE_TYPE (mask), index.base), mask);
  first = fold_build_pointer_plus (
      build_fold_addr_expr_with_type (array, ptr_type_node), first);
  gimple_seq seq = NULL;
  first = force_gimple_operand (unshare_expr (first), &seq, true, NULL_TREE);
  gsi_insert_seq_on_edge_immediate (loop_preheader_edge (loop), seq);

  tree pointer = make_temp_ssa_name (ptr_type_node, NULL, "ring");
  gphi *phi = create_phi_node (pointer, loop->header);
  seq = NULL;
  tree next = c4x_build_builtin (
      &seq, BUILTIN_RING_STEP, pointer,
      build_int_cst (integer_type_node, int_cst_value (index.step)),
      build_int_cst (integer_type_node, length));
  add_phi_arg (phi, first, loop_preheader_edge (loop), UNKNOWN_LOCATION);
  add_phi_arg (phi, next, loop_latch_edge (loop), UNKNOWN_LOCATION);

  auto gsi = gsi_for_stmt (stmt);
  gsi_insert_seq_after (&gsi, seq, GSI_SAME_STMT);
  c4x_rewrite_reference (ref, pointer, size_zero_node);
  update_stmt (stmt);
  C4X_DUMP ("loop %d walks a ring of %d", loop->num, (int) length);
  return true;
}

static unsigned int
walk_rings ()
{
  for (class loop *loop : loops_list (cfun, LI_ONLY_INNERMOST))
    if (loop->num_nodes == 2 && optimize_loop_for_speed_p (loop))
      for (auto gsi = gsi_start_bb (loop->header); !gsi_end_p (gsi);
	   gsi_next (&gsi))
	{
	  gimple *stmt = gsi_stmt (gsi);
	  if (gimple_assign_single_p (stmt) && !stmt_ends_bb_p (stmt)
	      && !walk_ring (loop, stmt, gimple_assign_lhs_ptr (stmt)))
	    walk_ring (loop, stmt, gimple_assign_rhs1_ptr (stmt));
	}
  return 0;
}

DEFINE_C4X_PASS (gimple, c4x_ring,
		 optimize >= 2 && TARGET_CIRCULAR && TARGET_BK
		     && number_of_loops (cfun) > 1,
		 walk_rings)
