/* Keep a loop from needing the old value of a variable that it has stepped.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* If the value from before the step is used after it, the two need separate
   registers, and the step cannot be part of an access:

	do					do
	  old = p, c = *old, p = old + 1;  =>	  c = *p++;
	while (c);				while (c);
	return old;				return p - 1;

   The shared passes would undo this, so it comes after them.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "tree-dfa.h"

/* Return true if STMT adds a constant to NAME.  */

static bool
steps_p (const gimple *stmt, const_tree name)
{
  return (is_gimple_assign (stmt)
	  && (gimple_assign_rhs_code (stmt) == PLUS_EXPR
	      || gimple_assign_rhs_code (stmt) == POINTER_PLUS_EXPR)
	  && gimple_assign_rhs1 (stmt) == name
	  && TREE_CODE (gimple_assign_rhs2 (stmt)) == INTEGER_CST);
}

/* Return the first statement that steps PHI toward the next pass of LOOP, if
   every pass runs it.  */

static gassign *
first_step (const class loop *loop, gphi *phi)
{
  tree old = gimple_phi_result (phi);
  if (!c4x_word_type_p (TREE_TYPE (old))
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (old))
    return NULL;

  gassign *found = NULL;
  use_operand_p use, onward;
  imm_use_iterator iterator, further;
  FOR_EACH_IMM_USE_FAST (use, iterator, old)
    {
      gimple *stmt = USE_STMT (use);
      if (steps_p (stmt, old) && gimple_bb (stmt)->loop_father == loop
	  && dominated_by_p (CDI_DOMINATORS, loop->latch, gimple_bb (stmt)))
	FOR_EACH_IMM_USE_FAST (onward, further, gimple_assign_lhs (stmt))
	  if (is_a<gphi *> (USE_STMT (onward))
	      && flow_bb_inside_loop_p (loop, gimple_bb (USE_STMT (onward))))
	    found = as_a<gassign *> (stmt);
    }
  return found;
}

/* Return the place of the constant that USE's statement adds to it, if it does
   that, in an address or otherwise.  */

static tree *
displacement_of (use_operand_p use)
{
  gimple *user = USE_STMT (use);
  if (steps_p (user, USE_FROM_PTR (use)))
    return gimple_assign_rhs2_ptr (user);
  if (gimple_assign_single_p (user))
    for (tree ref : { gimple_assign_lhs (user), gimple_assign_rhs1 (user) })
      {
	while (handled_component_p (ref))
	  ref = TREE_OPERAND (ref, 0);
	if ((TREE_CODE (ref) == MEM_REF || TREE_CODE (ref) == TARGET_MEM_REF)
	    && use->use == &TREE_OPERAND (ref, 0))
	  return &TREE_OPERAND (ref, 1);
      }
  return NULL;
}

/* Make the uses of OLD in blocks after STEP take that back, unless that would
   add an instruction to LOOP.  */

static void
use_new_value (const class loop *loop, tree old, gassign *step)
{
  auto_vec<use_operand_p> uses;
  use_operand_p use;
  imm_use_iterator iterator;
  FOR_EACH_IMM_USE_FAST (use, iterator, old)
    {
      gimple *user = USE_STMT (use);
      gphi *phi = dyn_cast<gphi *> (user);
      edge way = phi ? gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use))
		     : NULL;
      basic_block block = way ? way->src : gimple_bb (user);
      if (is_gimple_debug (user) || (!way && block == gimple_bb (step))
	  || !dominated_by_p (CDI_DOMINATORS, block, gimple_bb (step)))
	continue;
      if ((way && (way->flags & EDGE_COMPLEX))
	  || (flow_bb_inside_loop_p (loop, gimple_bb (user))
	      && !displacement_of (use)))
	return;
      uses.safe_push (use);
    }

  tree stepped = gimple_assign_lhs (step), amount = gimple_assign_rhs2 (step);
  tree back = wide_int_to_tree (TREE_TYPE (amount), -wi::to_wide (amount));
  for (use_operand_p later : uses)
    if (tree *place = displacement_of (later))
      {
	*place = wide_int_to_tree (TREE_TYPE (*place),
				   wi::to_wide (*place) + wi::to_wide (back));
	SET_USE (later, stepped);
      }
    else
      c4x_rewrite_use (later, build2 (gimple_assign_rhs_code (step),
				      TREE_TYPE (old), stepped, back));
}

static unsigned int
drop_old_values ()
{
  loop_optimizer_init (LOOPS_NORMAL);
  for (class loop *loop : loops_list (cfun, 0))
    for (auto gsi = gsi_start_phis (loop->header); !gsi_end_p (gsi);
	 gsi_next (&gsi))
      if (gassign *step = first_step (loop, gsi.phi ()))
	use_new_value (loop, gimple_phi_result (gsi.phi ()), step);
  gsi_commit_edge_inserts ();
  loop_optimizer_finalize ();
  return TODO_cleanup_cfg;
}

DEFINE_C4X_PASS (gimple, c4x_old_values, optimize >= 2 && TARGET_WALK_POINTERS,
		 drop_old_values)
