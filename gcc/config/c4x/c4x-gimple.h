/* The further headers and helpers that the back end's GIMPLE passes share.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_GIMPLE_H
#define GCC_C4X_GIMPLE_H

#include "gimple.h"
#include "ssa.h"
#include "cfganal.h"
#include "cfghooks.h"
#include "cfgloop.h"
#include "gimple-fold.h"
#include "gimple-iterator.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "tree-cfg.h"
#include "tree-eh.h"
#include "tree-pretty-print.h"

/* In c4x-rewrite.cc.  */
extern void c4x_rewrite_reference (tree *, tree, tree);
extern void c4x_rewrite_use (use_operand_p, tree);

/* Append to SEQ a call of the built-in function CODE, and return its result. */

template <typename... trees>
inline tree
c4x_build_builtin (gimple_seq *seq, c4x_builtin code, trees... args)
{
  tree decl = c4x_builtin_decl (code, true);
  gcall *call = gimple_build_call (decl, sizeof...(args), args...);
  tree result = make_ssa_name (TREE_TYPE (TREE_TYPE (decl)));
  gimple_call_set_lhs (call, result);
  gimple_seq_add_stmt_without_update (seq, call);
  return result;
}

/* Make the test that ends BLOCK always have OUTCOME.  */

inline void
c4x_settle_branch (basic_block block, bool outcome)
{
  gcond *test = as_a<gcond *> (last_stmt (block));
  (outcome ? gimple_cond_make_true : gimple_cond_make_false) (test);
  update_stmt (test);
}

/* Return true if TYPE is an integer or pointer that fills one word.  */

inline bool
c4x_word_type_p (const_tree type)
{
  return ((INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
	  && TYPE_PRECISION (type) == BITS_PER_WORD);
}

#endif /* GCC_C4X_GIMPLE_H */
