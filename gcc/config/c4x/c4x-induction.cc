/* Choose the induction variables of loops on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Adding to an address register stalls the pipeline, while stepping it as part
   of an access is free, and so is counting the passes of a repeat block.  The
   best variables are therefore always the same: one pointer for each array
   that is walked, and a counter that runs down.

	for (i = 0; i < n; i++)			p = a, q = b + k, c = n - 1;
	  a[i] = b[i * m + k];		=>	do
						  *p = *q, p++, q += m;
						while (--c >= 0);

   This pass takes the place of the shared one, which weighs indexing against
   pointers and can step only by the size of the access.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "tree-affine.h"
#include "tree-data-ref.h"
#include "tree-dfa.h"
#include "tree-into-ssa.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-dce.h"
#include "tree-ssa-loop-ivopts.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-loop.h"

namespace {

/* More than this many new variables would only be spilled.  */
const unsigned int variable_limit = 12;

/* A place that needs the value of a new variable, plus OFFSET: a memory
   reference at REF, or else the operand USE.  */

struct variable_use
{
  gimple *stmt;
  tree *ref;
  use_operand_p use;
  HOST_WIDE_INT offset;

  /* Whether it comes after the variable's step.  */
  bool after_step;
};

/* A new induction variable, and all that differ from it by a constant.  */

struct variable
{
  tree base, step;
  aff_tree expanded_base;
  std::vector<variable_use> uses;

  /* The access after which the variable steps, or null for the end of the
     loop, and that access's offset.  */
  gimple *anchor = NULL;
  HOST_WIDE_INT anchor_offset = 0;
};

class loop_rewriter
{
public:
  explicit loop_rewriter (class loop *);
  ~loop_rewriter ();
  void rewrite ();

private:
  variable *find_variable (tree, tree, bool, HOST_WIDE_INT *);
  void note_reference (gimple *, tree *);
  void note_value (tree);
  bool affine_p (tree, affine_iv *) const;
  int computation_cost (tree, int) const;
  bool only_counts_p (tree, int) const;
  void place_step (variable &) const;
  void create (variable &);
  bool find_count ();
  void create_counter ();

  class loop *m_loop;
  std::vector<basic_block> m_blocks;
  std::vector<variable> m_variables;
  hash_map<tree, name_expansion *> *m_expansions = NULL;
  auto_bitmap m_maybe_dead;
  bool m_repeatable;

  /* The largest constant step of an access that every pass makes.  */
  HOST_WIDE_INT m_stride = 0;

  /* The test at the bottom of a counted loop, the number of times that it
     loops back, and a bound on that.  */
  gcond *m_test = NULL;
  tree m_count = NULL_TREE;
  HOST_WIDE_INT m_count_limit = 0;
};

loop_rewriter::loop_rewriter (class loop *loop)
    : m_loop (loop), m_repeatable (!loop->inner && single_exit (loop))
{
  basic_block *body = get_loop_body_in_dom_order (loop);
  for (unsigned int i = 0; i < loop->num_nodes; i++)
    if (body[i]->loop_father == loop)
      m_blocks.push_back (body[i]);
  free (body);
  renumber_gimple_stmt_uids_in_blocks (m_blocks.data (), m_blocks.size ());
}

loop_rewriter::~loop_rewriter ()
{
  free_affine_expand_cache (&m_expansions);
}

/* Return the variable for BASE and STEP, and set *OFFSET to how far it falls
   short of BASE.  Add one if there is none and MAY_ADD.  */

variable *
loop_rewriter::find_variable (tree base, tree step, bool may_add,
			      HOST_WIDE_INT *offset)
{
  if (contains_abnormal_ssa_name_p (base)
      || contains_abnormal_ssa_name_p (step))
    return NULL;

  aff_tree expanded;
  step = fold_convert (sizetype, step);
  tree_to_aff_combination_expand (fold_convert (sizetype, base), sizetype,
				  &expanded, &m_expansions);
  for (variable &candidate : m_variables)
    {
      aff_tree difference = candidate.expanded_base;
      aff_combination_scale (&difference, -1);
      aff_combination_add (&difference, &expanded);
      *offset = difference.offset.coeffs[0].to_shwi ();
      if (operand_equal_p (candidate.step, step, 0)
	  && aff_combination_const_p (&difference)
	  && abs_hwi (*offset) <= max_displacement / 2
	  && (POINTER_TYPE_P (TREE_TYPE (base))
	      == POINTER_TYPE_P (TREE_TYPE (candidate.base))))
	return &candidate;
    }

  if (!may_add || m_variables.size () == variable_limit)
    return NULL;
  *offset = 0;
  m_variables.emplace_back ();
  variable *added = &m_variables.back ();
  added->base = base;
  added->step = step;
  added->expanded_base = expanded;
  return added;
}

/* Note the operand *REF of STMT if it walks through memory.  */

void
loop_rewriter::note_reference (gimple *stmt, tree *ref)
{
  /* A bit-field has no address, but what holds it has.  */
  while (TREE_CODE (*ref) == BIT_FIELD_REF
	 || (TREE_CODE (*ref) == COMPONENT_REF
	     && DECL_BIT_FIELD_TYPE (TREE_OPERAND (*ref, 1))))
    ref = &TREE_OPERAND (*ref, 0);

  innermost_loop_behavior walk;
  if (!REFERENCE_CLASS_P (*ref) || may_be_nonaddressable_p (*ref)
      || !tree_fits_uhwi_p (TYPE_SIZE (TREE_TYPE (*ref)))
      || !dr_analyze_innermost (&walk, *ref, m_loop, stmt)
      || integer_zerop (walk.step))
    return;

  tree offset = size_binop (PLUS_EXPR, fold_convert (sizetype, walk.offset),
			    fold_convert (sizetype, walk.init));
  tree base = fold_build_pointer_plus (
      fold_convert (ptr_type_node, walk.base_address), offset);
  HOST_WIDE_INT distance;
  if (variable *pointer = find_variable (base, walk.step, true, &distance))
    pointer->uses.push_back ({ stmt, ref, NULL, distance, false });

  if (tree_fits_shwi_p (walk.step) && !TREE_THIS_VOLATILE (*ref)
      && dominated_by_p (CDI_DOMINATORS, m_loop->latch, gimple_bb (stmt)))
    m_stride = MAX (m_stride, abs_hwi (tree_to_shwi (walk.step)));
}

/* Return true if this loop itself computes NAME, as a value that steps.  */

bool
loop_rewriter::affine_p (tree name, affine_iv *iv) const
{
  if (TREE_CODE (name) != SSA_NAME || !c4x_word_type_p (TREE_TYPE (name))
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    return false;
  basic_block block = gimple_bb (SSA_NAME_DEF_STMT (name));
  return (block && block->loop_father == m_loop
	  && simple_iv (m_loop, m_loop, name, iv, true)
	  && !integer_zerop (iv->step));
}

/* Return about how many instructions derive NAME from the loop's PHIs.  */

int
loop_rewriter::computation_cost (tree name, int depth) const
{
  affine_iv iv;
  if (!affine_p (name, &iv) || !is_gimple_assign (SSA_NAME_DEF_STMT (name)))
    return 0;

  gimple *stmt = SSA_NAME_DEF_STMT (name);
  tree_code code = gimple_assign_rhs_code (stmt);
  int cost = CONVERT_EXPR_CODE_P (code) ? 0 : code == MULT_EXPR ? 2 : 1;
  for (unsigned int i = 1; depth > 0 && i < gimple_num_ops (stmt); i++)
    cost += computation_cost (gimple_op (stmt, i), depth - 1);
  return cost;
}

/* Note the uses of NAME if a variable is a cheaper way to have it.  */

void
loop_rewriter::note_value (tree name)
{
  affine_iv iv, derived;
  if (!affine_p (name, &iv))
    return;

  use_operand_p use;
  imm_use_iterator iterator;
  FOR_EACH_IMM_USE_FAST (use, iterator, name)
    {
      gimple *user = USE_STMT (use);
      tree result = (is_a<gphi *> (user) ? gimple_phi_result (user)
					 : gimple_get_lhs (user));
      if (is_gimple_debug (user) || user == m_test
	  || (result && affine_p (result, &derived))
	  || gimple_plf (user, GF_PLF_1))
	continue;

      HOST_WIDE_INT distance;
      bool costly = (computation_cost (name, 3) >= 2
		     && optimize_loop_for_speed_p (m_loop));
      if (variable *source
	  = find_variable (iv.base, iv.step, costly, &distance))
	source->uses.push_back ({ user, NULL, use, distance, false });
    }
}

/* Decide where VAR steps, and which of its uses come after that.  */

void
loop_rewriter::place_step (variable &var) const
{
  for (const variable_use &use : var.uses)
    if (use.ref
	&& dominated_by_p (CDI_DOMINATORS, m_loop->latch, gimple_bb (use.stmt))
	&& !stmt_ends_bb_p (use.stmt))
      var.anchor = use.stmt, var.anchor_offset = use.offset;

  /* An address cannot take back a step that is not a small constant.  */
  bool small = (TREE_CODE (var.step) == INTEGER_CST
		&& abs_hwi (int_cst_value (var.step)) <= max_displacement / 2);

  /* If no access is sure to run, the step can fill a slot of the first branch
     rather than stall the start of the next pass.  */
  if (!var.anchor && var.uses[0].ref && small)
    {
      var.anchor = safe_dyn_cast<gcond *> (last_stmt (m_loop->header));
      var.anchor_offset = var.uses[0].offset - int_cst_value (var.step);
    }

  auto after_p = [&] (const variable_use &use) {
    basic_block block = gimple_bb (use.stmt), home = gimple_bb (var.anchor);
    if (gphi *phi = dyn_cast<gphi *> (use.stmt))
      block = gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use.use))->src;
    else if (block == home)
      return gimple_uid (use.stmt) > gimple_uid (var.anchor);
    return dominated_by_p (CDI_DOMINATORS, block, home);
  };

  for (const variable_use &use : var.uses)
    if (var.anchor && use.ref && !small && after_p (use))
      var.anchor = NULL;
  if (!var.anchor)
    var.anchor_offset = var.uses[0].offset;

  for (variable_use &use : var.uses)
    use.after_step = var.anchor && after_p (use);
}

/* Return X, a pointer or an integer, plus OFFSET.  */

tree
displaced (tree x, tree offset)
{
  return (POINTER_TYPE_P (TREE_TYPE (x))
	      ? fold_build_pointer_plus (x, offset)
	      : fold_build2 (PLUS_EXPR, sizetype, fold_convert (sizetype, x),
			     offset));
}

void
loop_rewriter::create (variable &var)
{
  tree base = displaced (var.base, size_int (var.anchor_offset));
  gimple_stmt_iterator position;
  bool after = !safe_dyn_cast<gcond *> (var.anchor);
  if (var.anchor)
    position = gsi_for_stmt (var.anchor);
  else
    standard_iv_increment_position (m_loop, &position, &after);

  /* The step goes in a register even if it is loaded only once.  */
  gimple_seq seq = NULL;
  tree step = force_gimple_operand (unshare_expr (var.step), &seq, true, NULL);
  gsi_insert_seq_on_edge_immediate (loop_preheader_edge (m_loop), seq);

  tree before_step, after_step;
  create_iv (unshare_expr (base), step, NULL_TREE, m_loop, &position, after,
	     &before_step, &after_step);

  for (const variable_use &use : var.uses)
    {
      tree pointer = use.after_step ? after_step : before_step;
      tree offset = size_int (use.offset - var.anchor_offset);
      if (use.after_step)
	offset = fold_build2 (MINUS_EXPR, sizetype, offset, step);
      if (use.ref)
	c4x_rewrite_reference (use.ref, pointer, offset);
      else
	c4x_rewrite_use (use.use, displaced (pointer, offset));
    }
}

/* Work out how often the loop goes round, if it is tested at the bottom.  */

bool
loop_rewriter::find_count ()
{
  basic_block bottom = ip_normal_pos (m_loop);
  if (!bottom || bottom->loop_father != m_loop
      || !empty_block_p (m_loop->latch))
    return C4X_DECLINE ("no test at the bottom");

  edge exit = EDGE_SUCC (bottom, EDGE_SUCC (bottom, 0)->dest == m_loop->latch);
  tree_niter_desc count;
  if (!number_of_iterations_exit (m_loop, exit, &count, false)
      || TYPE_PRECISION (TREE_TYPE (count.niter)) > BITS_PER_WORD
      || contains_abnormal_ssa_name_p (count.niter)
      || contains_abnormal_ssa_name_p (count.may_be_zero))
    return C4X_DECLINE ("the count is not known on entry");

  /* The limit has to hold for the count itself, so what else is known about
     the loop helps only if no other exit, and no call, can cut it short.  */
  widest_int limit = count.max, other;
  if (m_repeatable && max_loop_iterations (m_loop, &other))
    limit = wi::umin (limit, other);

  /* No object fills more than half of the addresses of a C4x, and those of a
     C3x have 24 bits.  */
  if (m_stride && m_repeatable)
    limit
	= wi::umin (limit, ((TARGET_C3X ? 1 << 24 : 1u << 31) - 1) / m_stride);
  if (TARGET_LOOP_UNSIGNED)
    limit = wi::umin (limit, INT_MAX);
  if (wi::gtu_p (limit, INT_MAX))
    return C4X_DECLINE ("the count might exceed 2^31");

  m_test = as_a<gcond *> (last_stmt (bottom));
  m_count = fold_convert (integer_type_node, count.niter);
  if (!integer_zerop (count.may_be_zero))
    m_count = fold_build3 (COND_EXPR, integer_type_node, count.may_be_zero,
			   integer_zero_node, m_count);
  m_count_limit = limit.to_shwi ();
  return true;
}

/* Return true if NAME serves only to end the loop and to step itself.  */

bool
loop_rewriter::only_counts_p (tree name, int depth) const
{
  use_operand_p use;
  imm_use_iterator iterator;
  FOR_EACH_IMM_USE_FAST (use, iterator, name)
    {
      gimple *user = USE_STMT (use);
      if (is_gimple_debug (user) || user == m_test)
	continue;
      bool header = is_a<gphi *> (user) && gimple_bb (user) == m_loop->header;
      tree result = header ? gimple_phi_result (user) : gimple_get_lhs (user);
      if (!result || TREE_CODE (result) != SSA_NAME || gimple_vuse (user)
	  || (depth > 0 && !only_counts_p (result, depth - 1)))
	return false;
    }
  return true;
}

void
loop_rewriter::create_counter ()
{
  for (tree tested : { gimple_cond_lhs (m_test), gimple_cond_rhs (m_test) })
    {
      affine_iv iv;
      if (!m_repeatable && affine_p (tested, &iv)
	  && !only_counts_p (tested, 3))
	return (void) C4X_DECLINE ("the old counter is needed anyway");
    }

  edge entry = loop_preheader_edge (m_loop);
  gimple_seq seq = NULL;
  tree count = force_gimple_operand (unshare_expr (m_count), &seq, true, NULL);
  gsi_insert_seq_on_edge_immediate (entry, seq);

  tree counter = make_temp_ssa_name (integer_type_node, NULL, "count");
  gphi *phi = create_phi_node (counter, m_loop->header);
  seq = NULL;
  bool for_db = TARGET_C4X || m_count_limit < 1 << 23;
  tree next = c4x_build_builtin (
      &seq, for_db ? BUILTIN_COUNT_DOWN_24 : BUILTIN_COUNT_DOWN, counter,
      build_int_cst (integer_type_node, m_count_limit));
  add_phi_arg (phi, count, loop_preheader_edge (m_loop), UNKNOWN_LOCATION);
  add_phi_arg (phi, next, loop_latch_edge (m_loop), UNKNOWN_LOCATION);

  auto gsi = gsi_for_stmt (m_test);
  gimple_seq_set_location (seq, gimple_location (m_test));
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
  bool stays = single_pred_edge (m_loop->latch)->flags & EDGE_TRUE_VALUE;
  gimple_cond_set_condition (m_test, stays ? GE_EXPR : LT_EXPR, next,
			     integer_zero_node);
  update_stmt (m_test);
  C4X_DUMP ("  counted");
}

void
loop_rewriter::rewrite ()
{
  C4X_DUMP ("loop %d", m_loop->num);
  auto_vec<tree> names;
  for (basic_block block : m_blocks)
    {
      for (auto gsi = gsi_start_phis (block); !gsi_end_p (gsi);
	   gsi_next (&gsi))
	names.safe_push (gimple_phi_result (gsi.phi ()));
      for (auto gsi = gsi_start_bb (block); !gsi_end_p (gsi); gsi_next (&gsi))
	{
	  gimple *stmt = gsi_stmt (gsi);
	  if (is_a<gasm *> (stmt)
	      || (is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
		  && !gimple_call_builtin_p (stmt, BUILT_IN_MD)))
	    m_repeatable = false;
	  if (!is_gimple_assign (stmt) || gimple_clobber_p (stmt))
	    continue;
	  names.safe_push (gimple_assign_lhs (stmt));
	  note_reference (stmt, gimple_assign_lhs_ptr (stmt));
	  note_reference (stmt, gimple_assign_rhs1_ptr (stmt));
	}
    }
  find_count ();

  /* The addresses of rewritten statements are no longer uses.  */
  auto mark_references = [&] (bool value) {
    for (const variable &var : m_variables)
      for (const variable_use &use : var.uses)
	if (use.ref)
	  gimple_set_plf (use.stmt, GF_PLF_1, value);
  };
  mark_references (true);
  for (tree name : names)
    note_value (name);
  mark_references (false);

  for (variable &var : m_variables)
    place_step (var);
  for (variable &var : m_variables)
    create (var);
  for (const variable &var : m_variables)
    for (const variable_use &use : var.uses)
      update_stmt (use.stmt);
  C4X_DUMP ("  %d variables", (int) m_variables.size ());

  for (tree name : names)
    if (TREE_CODE (name) == SSA_NAME)
      bitmap_set_bit (m_maybe_dead, SSA_NAME_VERSION (name));
  for (edge e : get_loop_exit_edges (m_loop))
    gsi_commit_one_edge_insert (e, NULL);
  for (basic_block block : m_blocks)
    for (unsigned int i = 0; i < EDGE_COUNT (block->succs); i++)
      gsi_commit_one_edge_insert (EDGE_SUCC (block, i), NULL);
  if (m_test)
    create_counter ();
  simple_dce_from_worklist (m_maybe_dead);
}

unsigned int
choose_variables ()
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    {
      for (auto gsi = gsi_start_phis (block); !gsi_end_p (gsi);
	   gsi_next (&gsi))
	gimple_set_plf (gsi.phi (), GF_PLF_1, false);
      for (auto gsi = gsi_start_bb (block); !gsi_end_p (gsi); gsi_next (&gsi))
	gimple_set_plf (gsi_stmt (gsi), GF_PLF_1, false);
    }

  /* The bounds must be in hand before the statements that prove them go.  */
  estimate_numbers_of_iterations (cfun);
  for (class loop *loop : loops_list (cfun, LI_FROM_INNERMOST))
    {
      loop_rewriter (loop).rewrite ();

      /* What is known about the outer loops names statements that have gone. */
      for (class loop *stale = loop; stale; stale = loop_outer (stale))
	{
	  free_numbers_of_iterations_estimates (stale);
	  stale->nb_iterations = NULL_TREE;
	}
      scev_reset_htab ();
    }

  gsi_commit_edge_inserts ();
  free_numbers_of_iterations_estimates (cfun);
  scev_reset ();
  rewrite_into_loop_closed_ssa (NULL, TODO_update_ssa);
  return 0;
}

} // namespace

DEFINE_C4X_PASS (gimple, c4x_induction,
		 optimize >= 2 && TARGET_WALK_POINTERS
		     && number_of_loops (cfun) > 1,
		 choose_variables)
