/* Changes to single GIMPLE operands that several passes make.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "tree-ssa-address.h"

/* Make *REF address POINTER plus OFFSET.  */

void
c4x_rewrite_reference (tree *ref, tree pointer, tree offset)
{
  tree type = TREE_TYPE (*ref);
  offset = fold_convert (reference_alias_ptr_type (*ref), offset);

  /* Later passes leave this form alone, but it cannot have members.  */
  tree access = (AGGREGATE_TYPE_P (type) || TYPE_MODE (type) == BLKmode
		     ? build2 (MEM_REF, type, pointer, offset)
		     : build5 (TARGET_MEM_REF, type, pointer, offset,
			       NULL_TREE, NULL_TREE, NULL_TREE));
  copy_ref_info (access, *ref);
  *ref = access;
}

/* Compute the expression VALUE just before USE, and make that its operand.
   For a PHI the caller has to commit the insertion on the edge.  */

void
c4x_rewrite_use (use_operand_p use, tree value)
{
  gimple *user = USE_STMT (use);
  gimple_seq seq = NULL;
  value = fold_convert (TREE_TYPE (USE_FROM_PTR (use)), unshare_expr (value));
  SET_USE (use, force_gimple_operand (value, &seq, true, NULL_TREE));

  if (gphi *phi = dyn_cast<gphi *> (user))
    gsi_insert_seq_on_edge (
	gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use)), seq);
  else
    {
      auto gsi = gsi_for_stmt (user);
      gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
    }
}
