/* Turn indexes that move irregularly through an array into pointers.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* An index costs a stall at each access, since it has to get into an index
   register first.  c4x-induction.cc deals with those that step once a pass.
   This pass takes the others, such as a parser's position or the two ends of a
   partition:

	if (keep)				if (keep)
	  out[n++] = c;			=>	  *p++ = c;
	...					...
	return n;				return p - out;

   The index is all the names that feed each other through PHIs and additions
   of constants.  Each gets a pointer as its twin.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "tree-dfa.h"
#include "tree-into-ssa.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"

namespace {

const unsigned int name_limit = 200;

/* Return the name that NAME converts or adds a constant to, if any.  */

tree
stepped_from (tree name)
{
  gassign *stmt = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));
  if (!stmt
      || !(gimple_assign_cast_p (stmt)
	   || (gimple_assign_rhs_code (stmt) == PLUS_EXPR
	       && TREE_CODE (gimple_assign_rhs2 (stmt)) == INTEGER_CST)))
    return NULL_TREE;
  tree source = gimple_assign_rhs1 (stmt);
  return (TREE_CODE (source) == SSA_NAME
		  && INTEGRAL_TYPE_P (TREE_TYPE (source))
		  && INTEGRAL_TYPE_P (TREE_TYPE (name))
		  && c4x_word_type_p (TREE_TYPE (source))
		  && c4x_word_type_p (TREE_TYPE (name))
	      ? source
	      : NULL_TREE);
}

/* If STMT indexes an array of words, set *INDEX and return the array's
   address.  *REF becomes the reference, or null if STMT only adds the two.  */

tree
indexed_array (gimple *stmt, tree *index, tree **ref)
{
  if (!is_gimple_assign (stmt))
    return NULL_TREE;
  *ref = NULL;
  *index = gimple_assign_rhs2 (stmt);
  if (gimple_assign_rhs_code (stmt) == POINTER_PLUS_EXPR)
    return gimple_assign_rhs1 (stmt);

  for (tree *place :
       { gimple_assign_lhs_ptr (stmt), gimple_assign_rhs1_ptr (stmt) })
    if (TREE_CODE (*place) == ARRAY_REF && VAR_P (TREE_OPERAND (*place, 0))
	&& is_gimple_reg_type (TREE_TYPE (*place))
	&& int_size_in_bytes (TREE_TYPE (*place)) == 1
	&& !DECL_HARD_REGISTER (TREE_OPERAND (*place, 0))
	&& integer_zerop (array_ref_low_bound (*place)))
      {
	*ref = place;
	*index = TREE_OPERAND (*place, 1);
	return build_fold_addr_expr (TREE_OPERAND (*place, 0));
      }
  return NULL_TREE;
}

int
frequency (const gimple *stmt)
{
  return gimple_bb (stmt) ? gimple_bb (stmt)->count.to_frequency (cfun) : 0;
}

class cursor
{
public:
  explicit cursor (tree base) : m_base (base) {}
  bool find (tree);
  bool worthwhile_p ();
  void convert ();

  /* In the order in which they were found.  */
  auto_vec<tree> names;

private:
  void collect_sources (tree, hash_set<tree> &) const;
  bool access_p (gimple *, tree **);
  tree twin (tree, edge);
  void replace_access (gimple *);
  void recompute (use_operand_p);

  tree m_base;
  hash_set<tree> m_members;
  hash_map<tree, tree> m_twins;
  auto_vec<gimple *> m_accesses;
  auto_vec<use_operand_p> m_other_uses;
  bool m_keep_index = true;
};

/* Add to SOURCES all that NAME comes from by PHIs and steps.  */

void
cursor::collect_sources (tree name, hash_set<tree> &sources) const
{
  if (TREE_CODE (name) != SSA_NAME || sources.elements () > name_limit
      || sources.add (name))
    return;
  if (gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (name)))
    for (unsigned int i = 0; i < gimple_phi_num_args (phi); i++)
      collect_sources (gimple_phi_arg_def (phi, i), sources);
  else if (tree source = stepped_from (name))
    collect_sources (source, sources);
}

/* Find the index that the PHI result ROOT belongs to.  */

bool
cursor::find (tree root)
{
  hash_set<tree> sources;
  collect_sources (root, sources);
  basic_block home = (TREE_CODE (m_base) == SSA_NAME
			  ? gimple_bb (SSA_NAME_DEF_STMT (m_base))
			  : NULL);
  int choices = 0;
  bool cyclic = false;

  m_members.add (root);
  names.safe_push (root);
  for (unsigned int i = 0; i < names.length (); i++)
    {
      gimple *stmt = SSA_NAME_DEF_STMT (names[i]);
      if (i == name_limit || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (names[i])
	  || (home
	      && (home == gimple_bb (stmt)
		  || !dominated_by_p (CDI_DOMINATORS, gimple_bb (stmt),
				      home))))
	return false;
      choices += is_a<gphi *> (stmt) && gimple_phi_num_args (stmt) > 1;

      use_operand_p use;
      imm_use_iterator iterator;
      FOR_EACH_IMM_USE_FAST (use, iterator, names[i])
	{
	  gimple *user = USE_STMT (use);
	  bool phi_p = is_a<gphi *> (user);
	  tree result
	      = phi_p ? gimple_phi_result (user) : gimple_get_lhs (user);
	  cyclic |= result == root;
	  if (result && TREE_CODE (result) == SSA_NAME
	      && (phi_p ? sources.contains (result)
			: stepped_from (result) != NULL)
	      && !m_members.add (result))
	    names.safe_push (result);
	}
    }
  return cyclic && choices > 1;
}

/* Return true if STMT adds a member to the base.  */

bool
cursor::access_p (gimple *stmt, tree **ref)
{
  tree index, base = indexed_array (stmt, &index, ref);
  return (base && operand_equal_p (base, m_base, 0)
	  && m_members.contains (index));
}

bool
cursor::worthwhile_p ()
{
  HOST_WIDE_INT gain = 0, keeping = 0, recomputing = 0;
  for (tree name : names)
    {
      gimple *stmt = SSA_NAME_DEF_STMT (name);
      if (gphi *phi = dyn_cast<gphi *> (stmt))
	{
	  for (unsigned int i = 0; i < gimple_phi_num_args (phi); i++)
	    if (!m_members.contains (gimple_phi_arg_def (phi, i)))
	      gain -= EDGE_FREQUENCY (gimple_phi_arg_edge (phi, i));
	}
      else if (!gimple_assign_cast_p (stmt))
	keeping += frequency (stmt);

      use_operand_p use;
      imm_use_iterator iterator;
      FOR_EACH_IMM_USE_FAST (use, iterator, name)
	{
	  gimple *user = USE_STMT (use);
	  tree *ref, result = (is_a<gphi *> (user) ? gimple_phi_result (user)
						   : gimple_get_lhs (user));
	  if (is_gimple_debug (user)
	      || (result && m_members.contains (result)))
	    continue;
	  if (access_p (user, &ref)
	      && (!ref || use->use == &TREE_OPERAND (*ref, 1)))
	    {
	      m_accesses.safe_push (user);
	      gain += 2 * frequency (user);
	    }
	  else
	    {
	      m_other_uses.safe_push (use);
	      recomputing
		  += (is_a<gphi *> (user) ? EDGE_FREQUENCY (
			  gimple_phi_arg_edge (as_a<gphi *> (user),
					       PHI_ARG_INDEX_FROM_USE (use)))
					  : frequency (user));
	    }
	}
    }

  /* A step often fits in a delay slot, and a subtraction before a test never
     does.  */
  m_keep_index = keeping < 6 * recomputing;
  return (gain > (m_keep_index ? keeping / 2 : recomputing)
	  || C4X_DECLINE ("index %d is too often used as a number",
			  SSA_NAME_VERSION (names[0])));
}

/* Return the pointer for INDEX.  If that is no member, compute it on WAY.  */

tree
cursor::twin (tree index, edge way)
{
  if (tree *known = m_twins.get (index))
    return *known;

  gimple_seq seq = NULL;
  tree pointer;
  if (!m_members.contains (index))
    {
      pointer = gimple_build (&seq, POINTER_PLUS_EXPR, ptr_type_node,
			      unshare_expr (m_base),
			      gimple_convert_to_ptrofftype (&seq, index));
      gsi_insert_seq_on_edge (way, seq);
      return pointer;
    }

  gimple *stmt = SSA_NAME_DEF_STMT (index);
  pointer = twin (stepped_from (index), NULL);
  if (!gimple_assign_cast_p (stmt))
    {
      tree step = build_int_cst (sizetype,
				 int_cst_value (gimple_assign_rhs2 (stmt)));
      tree next = make_temp_ssa_name (ptr_type_node, NULL, "cursor");
      auto gsi = gsi_for_stmt (stmt);
      gsi_insert_after (
	  &gsi, gimple_build_assign (next, POINTER_PLUS_EXPR, pointer, step),
	  GSI_SAME_STMT);
      pointer = next;
    }
  m_twins.put (index, pointer);
  return pointer;
}

/* Make STMT use the twin of its index.  */

void
cursor::replace_access (gimple *stmt)
{
  tree index, *ref;
  indexed_array (stmt, &index, &ref);
  tree pointer = twin (index, NULL);
  auto gsi = gsi_for_stmt (stmt);
  if (ref)
    {
      mark_addressable (TREE_OPERAND (*ref, 0));
      c4x_rewrite_reference (ref, pointer, size_zero_node);
    }
  else
    gimple_assign_set_rhs_from_tree (&gsi, pointer);
}

/* Make USE get the index back from its twin.  */

void
cursor::recompute (use_operand_p use)
{
  tree index = USE_FROM_PTR (use);
  tree value = fold_build2 (MINUS_EXPR, sizetype,
			    fold_convert (sizetype, twin (index, NULL)),
			    fold_convert (sizetype, m_base));
  c4x_rewrite_use (use, value);
}

void
cursor::convert ()
{
  auto_vec<gphi *> phis;
  for (tree name : names)
    if (gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (name)))
      {
	tree pointer = make_temp_ssa_name (ptr_type_node, NULL, "cursor");
	create_phi_node (pointer, gimple_bb (phi));
	m_twins.put (name, pointer);
	phis.safe_push (phi);
      }

  for (gphi *phi : phis)
    for (edge way : gimple_bb (phi)->preds)
      add_phi_arg (as_a<gphi *> (SSA_NAME_DEF_STMT (
		       *m_twins.get (gimple_phi_result (phi)))),
		   twin (PHI_ARG_DEF_FROM_EDGE (phi, way), way), way,
		   UNKNOWN_LOCATION);

  auto_vec<gimple *> changed;
  for (use_operand_p use : m_other_uses)
    if (!m_keep_index)
      {
	changed.safe_push (USE_STMT (use));
	recompute (use);
      }
  for (gimple *stmt : m_accesses)
    replace_access (stmt);
  changed.safe_splice (m_accesses);
  for (gimple *stmt : changed)
    update_stmt (stmt);
  gsi_commit_edge_inserts ();
  C4X_DUMP ("index %d became a pointer", SSA_NAME_VERSION (names[0]));
}

unsigned int
make_cursors ()
{
  if (cfun->has_nonlocal_label || cfun->calls_setjmp)
    return 0;

  auto_vec<gimple *> candidates;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    if (bb_loop_depth (block) && optimize_bb_for_speed_p (block))
      for (auto gsi = gsi_start_bb (block); !gsi_end_p (gsi); gsi_next (&gsi))
	candidates.safe_push (gsi_stmt (gsi));

  /* Each index gets one try, and so at most one pointer.  */
  hash_set<tree> tried;
  for (gimple *stmt : candidates)
    {
      tree index, *ref, base = indexed_array (stmt, &index, &ref);
      if (!base || TREE_CODE (index) != SSA_NAME || tried.contains (index)
	  || !c4x_word_type_p (TREE_TYPE (index))
	  || (TREE_CODE (base) == SSA_NAME
	      && SSA_NAME_OCCURS_IN_ABNORMAL_PHI (base)))
	continue;
      while (tree source = stepped_from (index))
	index = source;
      if (!is_a<gphi *> (SSA_NAME_DEF_STMT (index)) || tried.contains (index))
	continue;

      cursor candidate (base);
      if (candidate.find (index) && candidate.worthwhile_p ())
	candidate.convert ();
      for (tree name : candidate.names)
	tried.add (name);
    }

  free_numbers_of_iterations_estimates (cfun);
  scev_reset ();
  rewrite_into_loop_closed_ssa (NULL, TODO_update_ssa);
  return 0;
}

} // namespace

DEFINE_C4X_PASS (gimple, c4x_cursor,
		 optimize >= 2 && TARGET_WALK_POINTERS
		     && number_of_loops (cfun) > 1,
		 make_cursors)
