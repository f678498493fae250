/* Replace short branches by conditional loads on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A branch costs up to four cycles and a conditional load one, so it often
   pays to compute both sides of a test and then choose:

	if (a > b)				t = x + 1;
	  x = x + 1;			=>	x = a > b ? t : x;

   The pass takes any small acyclic region with one way in and one way out.
   Each PHI becomes a tree of choices that mirrors the branches leading to it,
   so no condition is ever computed as a value.  Nothing is stored, and nothing
   is read, that the program might not touch anyway.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "tree-dfa.h"

namespace {

const unsigned int block_limit = 10;

/* Costs are in tenths of a cycle, or of a word when size matters.  */
const int instruction_cost = 10;

/* Return true if one register holds a value of TYPE.  */

bool
selectable_type_p (const_tree type)
{
  return ((INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
	   || SCALAR_FLOAT_TYPE_P (type))
	  && TYPE_MODE (type) != HImode);
}

/* Return true if the access OTHER shows that REF is ordinary memory: it is the
   same word, or another member of the same structure.  */

bool
vouches_for_p (tree other, tree ref)
{
  if (TREE_THIS_VOLATILE (other))
    return false;
  if (operand_equal_p (other, ref, 0))
    return true;
  return (
      TREE_CODE (other) == COMPONENT_REF && TREE_CODE (ref) == COMPONENT_REF
      && TREE_CODE (TREE_TYPE (TREE_OPERAND (ref, 0))) == RECORD_TYPE
      && operand_equal_p (TREE_OPERAND (other, 0), TREE_OPERAND (ref, 0), 0));
}

/* Return true if REF can be read at the end of BLOCK whatever follows.  */

bool
readable_p (tree ref, basic_block block)
{
  poly_int64 offset;
  tree base = get_addr_base_and_unit_offset (ref, &offset);
  if (base && DECL_P (base) && !tree_could_trap_p (ref))
    return true;

  const int blocks_searched = 4;
  for (int i = 0; block && i < blocks_searched; i++)
    {
      int budget = 32;
      for (auto gsi = gsi_last_nondebug_bb (block);
	   !gsi_end_p (gsi) && budget--; gsi_prev_nondebug (&gsi))
	{
	  gimple *stmt = gsi_stmt (gsi);
	  if (gimple_assign_single_p (stmt)
	      && (vouches_for_p (gimple_assign_lhs (stmt), ref)
		  || vouches_for_p (gimple_assign_rhs1 (stmt), ref)))
	    return true;
	}
      block = get_immediate_dominator (CDI_DOMINATORS, block);
    }
  return false;
}

/* Return the cost of STMT, or -1 if it cannot be run at the end of HEAD.  */

int
speculation_cost (gimple *stmt, basic_block head)
{
  if (is_gimple_debug (stmt) || gimple_code (stmt) == GIMPLE_PREDICT
      || gimple_nop_p (stmt))
    return 0;
  if (gcond *cond = dyn_cast<gcond *> (stmt))
    return selectable_type_p (TREE_TYPE (gimple_cond_lhs (cond))) ? 0 : -1;
  if (!is_gimple_assign (stmt) || gimple_vdef (stmt)
      || gimple_has_side_effects (stmt) || stmt_could_throw_p (cfun, stmt))
    return -1;

  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree operand = gimple_assign_rhs1 (stmt);
  if (!selectable_type_p (type) || TYPE_OVERFLOW_TRAPS (type))
    return -1;
  if (gimple_assign_load_p (stmt))
    return readable_p (operand, head) ? instruction_cost : -1;

  /* No arithmetic traps here, but some is slow.  */
  switch (gimple_assign_rhs_code (stmt))
    {
    CASE_CONVERT:
    case SSA_NAME:
      return 0;
    case MULT_EXPR:
      return (TARGET_C3X && !FLOAT_TYPE_P (type) ? 6 : 1) * instruction_cost;
    case FIX_TRUNC_EXPR:
      return 4 * instruction_cost;
    case MIN_EXPR:
    case MAX_EXPR:
    case COND_EXPR:
      return 2 * instruction_cost;
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case EXACT_DIV_EXPR:
      return (integer_pow2p (gimple_assign_rhs2 (stmt)) ? 3 * instruction_cost
							: -1);
    case RDIV_EXPR:
      return -1;
    default:
      return (TREE_CODE_CLASS (gimple_assign_rhs_code (stmt)) == tcc_comparison
		  ? 3 * instruction_cost
		  : instruction_cost);
    }
}

/* The blocks between a branch and the point where its sides meet.  */

class branch_region
{
public:
  explicit branch_region (basic_block head) : m_head (head) {}
  bool find ();
  bool worthwhile_p ();
  void convert ();

  /* Without the head and the join, each after its predecessors.  */
  std::vector<basic_block> blocks;

private:
  typedef hash_map<basic_block, tree> choices;

  bool collect (basic_block);
  bool contains (basic_block) const;
  tree choose (gphi *, basic_block, choices &);
  tree value_of (gphi *);
  void hoist (basic_block);

  basic_block m_head, m_join = NULL;

  /* Whether choices are emitted or only counted.  */
  bool m_emitting = false;
  int m_choices = 0;
  bool m_impossible = false;
};

bool
branch_region::contains (basic_block block) const
{
  return std::count (blocks.begin (), blocks.end (), block);
}

/* Add the blocks that follow FROM.  Return false if they do not qualify.  */

bool
branch_region::collect (basic_block from)
{
  for (edge e : from->succs)
    {
      basic_block block = e->dest;
      if ((e->flags & EDGE_COMPLEX)
	  || block->loop_father != m_head->loop_father
	  || dominated_by_p (CDI_DOMINATORS, from, block)
	  || (block->flags & BB_IRREDUCIBLE_LOOP))
	return false;
      if (block == m_join || contains (block))
	continue;
      if (!dominated_by_p (CDI_DOMINATORS, block, m_head)
	  || EDGE_COUNT (block->succs) == 0 || ++m_choices > (int) block_limit
	  || !collect (block))
	return false;
      blocks.insert (blocks.begin (), block);
    }
  return true;
}

bool
branch_region::find ()
{
  gimple *last = last_stmt (m_head);
  m_join = get_immediate_dominator (CDI_POST_DOMINATORS, m_head);
  bool found = (last && is_a<gcond *> (last) && m_join
		&& m_join != EXIT_BLOCK_PTR_FOR_FN (cfun)
		&& speculation_cost (last, m_head) == 0 && collect (m_head));
  m_choices = 0;
  return found;
}

/* Return the value that PHI gets if control reaches it from BLOCK, or null if
   it cannot.  KNOWN has the answers so far.  */

tree
branch_region::choose (gphi *phi, basic_block block, choices &known)
{
  if (tree *value = known.get (block))
    return *value;

  auto along = [&] (edge e) {
    return (e->dest == gimple_bb (phi) ? PHI_ARG_DEF_FROM_EDGE (phi, e)
	    : e->dest == m_join	       ? NULL_TREE
				       : choose (phi, e->dest, known));
  };
  if (single_succ_p (block))
    return along (single_succ_edge (block));

  edge true_edge, false_edge;
  extract_true_false_edges_from_block (block, &true_edge, &false_edge);
  tree if_true = along (true_edge), if_false = along (false_edge);
  tree value = if_true ? if_true : if_false;

  if (if_true && if_false && !operand_equal_p (if_true, if_false, 0))
    {
      tree type = TREE_TYPE (gimple_phi_result (phi));
      m_choices++;
      m_impossible |= !selectable_type_p (type);
      gcond *cond = as_a<gcond *> (last_stmt (block));
      tree test = build2 (gimple_cond_code (cond), boolean_type_node,
			  gimple_cond_lhs (cond), gimple_cond_rhs (cond));
      if (!m_emitting)
	value = test;
      else
	{
	  value = make_ssa_name (type);
	  gassign *select = gimple_build_assign (value, COND_EXPR, test,
						 unshare_expr (if_true),
						 unshare_expr (if_false));
	  gimple_set_location (select, gimple_location (cond));
	  auto end = gsi_last_bb (m_head);
	  gsi_insert_before (&end, select, GSI_SAME_STMT);
	}
    }
  known.put (block, value);
  return value;
}

tree
branch_region::value_of (gphi *phi)
{
  choices known;
  m_impossible |= SSA_NAME_OCCURS_IN_ABNORMAL_PHI (gimple_phi_result (phi));
  return choose (phi, m_head, known);
}

bool
branch_region::worthwhile_p ()
{
  bool speed = optimize_bb_for_speed_p (m_head);

  /* A branch and its comparison seldom get a slot filled.  A side that is out of line
     needs another branch to come back.  */
  const int branch_cost = (speed ? 45 : 20);
  const int rejoin_cost = (speed ? 2 : 1) * instruction_cost;
  const int choice_cost = instruction_cost * 3 / 2;
  int straight = instruction_cost, branching = branch_cost;

  for (basic_block block : blocks)
    {
      int cost = 0;
      for (auto gsi = gsi_start_bb (block); !gsi_end_p (gsi); gsi_next (&gsi))
	{
	  int one = speculation_cost (gsi_stmt (gsi), m_head);
	  if (one < 0)
	    return C4X_DECLINE ("block %d cannot be run blindly",
				block->index);
	  cost += one;
	}
      for (auto gsi = gsi_start_phis (block); !gsi_end_p (gsi);
	   gsi_next (&gsi))
	value_of (gsi.phi ());

      bool branches = !single_succ_p (block);
      straight += cost + branches * instruction_cost;
      cost += branches ? branch_cost : rejoin_cost / 2;
      if (speed && block->count.initialized_p () && m_head->count.nonzero_p ())
	cost = block->count.probability_in (m_head->count).apply (cost);
      branching += cost;
    }
  for (auto gsi = gsi_start_phis (m_join); !gsi_end_p (gsi); gsi_next (&gsi))
    value_of (gsi.phi ());

  /* Each choice stands for a move on some side.  */
  straight += m_choices * choice_cost;
  branching += m_choices * instruction_cost / 2;
  if (m_impossible)
    return C4X_DECLINE ("a result does not fit one register");
  if (straight > branching)
    return C4X_DECLINE ("costs %d against %d", straight, branching);
  return true;
}

/* Move the computations of BLOCK to the end of the head.  */

void
branch_region::hoist (basic_block block)
{
  auto end = gsi_last_bb (m_head);
  for (auto gsi = gsi_start_phis (block); !gsi_end_p (gsi);)
    {
      tree result = gimple_phi_result (gsi.phi ());
      tree value = value_of (gsi.phi ());
      if (virtual_operand_p (result))
	replace_uses_by (result, value);
      remove_phi_node (&gsi, virtual_operand_p (result));
      if (!SSA_NAME_IN_FREE_LIST (result))
	{
	  reset_flow_sensitive_info (result);
	  gsi_insert_before (&end, gimple_build_assign (result, value),
			     GSI_SAME_STMT);
	}
    }

  for (auto gsi = gsi_start_bb (block); !gsi_end_p (gsi);)
    {
      gimple *stmt = gsi_stmt (gsi);
      if (gimple_debug_bind_p (stmt))
	{
	  /* The variable takes this value only on one side.  */
	  gimple_debug_bind_reset_value (stmt);
	  update_stmt (stmt);
	}
      else if (!is_gimple_assign (stmt))
	{
	  gsi_next (&gsi);
	  continue;
	}
      gsi_move_before (&gsi, &end);
      if (!is_gimple_assign (stmt))
	continue;

      tree result = gimple_assign_lhs (stmt), type = TREE_TYPE (result);
      reset_flow_sensitive_info (result);
      if (c4x_word_type_p (type) && TYPE_OVERFLOW_UNDEFINED (type)
	  && arith_code_with_undefined_signed_overflow (
	      gimple_assign_rhs_code (stmt)))
	{
	  auto here = gsi_for_stmt (stmt);
	  gsi_remove (&here, false);
	  gsi_insert_seq_before (&end, rewrite_to_defined_overflow (stmt),
				 GSI_SAME_STMT);
	}
    }
}

void
branch_region::convert ()
{
  m_emitting = true;
  for (basic_block block : blocks)
    hoist (block);

  auto_vec<tree> values;
  for (auto gsi = gsi_start_phis (m_join); !gsi_end_p (gsi); gsi_next (&gsi))
    values.safe_push (value_of (gsi.phi ()));

  auto end = gsi_last_bb (m_head);
  gsi_remove (&end, true);
  while (EDGE_COUNT (m_head->succs))
    remove_edge (EDGE_SUCC (m_head, 0));
  edge through = make_single_succ_edge (m_head, m_join, EDGE_FALLTHRU);

  int i = 0;
  for (auto gsi = gsi_start_phis (m_join); !gsi_end_p (gsi); gsi_next (&gsi))
    add_phi_arg (gsi.phi (), values[i++], through, UNKNOWN_LOCATION);
  for (basic_block block : blocks)
    delete_basic_block (block);
}

/* Return the member of a structure whose address is POINTER, if it is one.  */

tree
addressed_member (tree pointer)
{
  gimple *stmt
      = TREE_CODE (pointer) == SSA_NAME ? SSA_NAME_DEF_STMT (pointer) : NULL;
  return (stmt && is_gimple_assign (stmt)
		  && gimple_assign_rhs_code (stmt) == ADDR_EXPR
	      ? TREE_OPERAND (gimple_assign_rhs1 (stmt), 0)
	      : NULL_TREE);
}

/* If LOAD reads through a choice between two members of one structure, read
   both and choose the value.  Choosing the address would stall the read.  */

void
choose_value_not_address (gassign *load)
{
  tree ref = gimple_assign_rhs1 (load), type = TREE_TYPE (ref);
  if (TREE_CODE (ref) != MEM_REF || !integer_zerop (TREE_OPERAND (ref, 1))
      || TREE_CODE (TREE_OPERAND (ref, 0)) != SSA_NAME
      || TREE_CODE (gimple_assign_lhs (load)) != SSA_NAME
      || !selectable_type_p (type) || gimple_has_volatile_ops (load)
      || stmt_could_throw_p (cfun, load))
    return;
  gassign *choice
      = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (TREE_OPERAND (ref, 0)));
  if (!choice || gimple_assign_rhs_code (choice) != COND_EXPR)
    return;

  tree addresses[]
      = { gimple_assign_rhs2 (choice), gimple_assign_rhs3 (choice) };
  tree members[]
      = { addressed_member (addresses[0]), addressed_member (addresses[1]) };
  if (!members[0] || !members[1] || TREE_THIS_VOLATILE (members[1])
      || !vouches_for_p (members[0], members[1]))
    return;

  auto gsi = gsi_for_stmt (load);
  tree values[2];
  for (int i = 0; i < 2; i++)
    {
      values[i] = make_ssa_name (type);
      gassign *read = gimple_build_assign (
	  values[i],
	  build2 (MEM_REF, type, addresses[i], TREE_OPERAND (ref, 1)));
      gimple_set_vuse (read, gimple_vuse (load));
      gsi_insert_before (&gsi, read, GSI_SAME_STMT);
    }
  gimple_assign_set_rhs_with_ops (&gsi, COND_EXPR,
				  unshare_expr (gimple_assign_rhs1 (choice)),
				  values[0], values[1]);
  update_stmt (gsi_stmt (gsi));
}

unsigned int
convert_branches ()
{
  auto_vec<gassign *> loads;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (gimple_assign_load_p (gsi_stmt (gsi))
	  && optimize_bb_for_speed_p (bb))
	loads.safe_push (as_a<gassign *> (gsi_stmt (gsi)));
  for (gassign *load : loads)
    choose_value_not_address (load);

  loop_optimizer_init (LOOPS_NORMAL);
  calculate_dominance_info (CDI_DOMINATORS);
  calculate_dominance_info (CDI_POST_DOMINATORS);

  auto_vec<int> order;
  order.safe_grow (n_basic_blocks_for_fn (cfun));
  order.truncate (
      pre_and_rev_post_order_compute (NULL, order.address (), false));

  /* Outer regions come first, and take the inner ones with them.  */
  std::vector<branch_region> regions;
  auto_bitmap taken;
  for (int index : order)
    {
      branch_region region (BASIC_BLOCK_FOR_FN (cfun, index));
      if (bitmap_bit_p (taken, index) || !region.find ())
	continue;
      C4X_DUMP ("branch of block %d", index);
      if (!region.worthwhile_p ())
	continue;
      C4X_DUMP ("  converted");
      for (basic_block block : region.blocks)
	bitmap_set_bit (taken, block->index);
      regions.push_back (region);
    }

  free_dominance_info (CDI_POST_DOMINATORS);
  loop_optimizer_finalize ();
  if (regions.empty ())
    return TODO_cleanup_cfg;

  free_dominance_info (CDI_DOMINATORS);
  for (branch_region &region : regions)
    region.convert ();
  loops_state_set (LOOPS_NEED_FIXUP);
  return TODO_cleanup_cfg;
}

} // namespace

DEFINE_C4X_PASS (gimple, c4x_if_convert, optimize >= 2 && TARGET_IF_CONVERT,
		 convert_branches)
