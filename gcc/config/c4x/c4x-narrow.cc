/* Use cheaper arithmetic on the TMS320C3x/C4x where it is provably right.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The C3x multiplies 24 bits by 24, so a full product takes ten instructions.
   One is enough if both operands fit, or if only the low 24 bits of the result
   matter, as they do in an address:

	(x >> 16) * (y & 255)		=>	mpyi

   Division by a constant becomes a few such multiplications and one by a float
   reciprocal.  On both families a float that cannot be negative is converted
   by a bare FIX.  */

#include "c4x-includes.h"
#include "c4x-gimple.h"
#include "cgraph.h"
#include "gimple-range.h"

namespace {

const int multiplier_bits = 24;

/* The least and greatest value of an operand.  */

struct bounds
{
  HOST_WIDE_INT low, high;

  bool narrow_p () const
  {
    const HOST_WIDE_INT limit = 1 << (multiplier_bits - 1);
    return low >= -limit && high < limit;
  }
};

/* If NAME is read from a constant table, narrow RANGE to its entries.  */

void
apply_table_bounds (tree name, bounds &range)
{
  gimple *stmt = SSA_NAME_DEF_STMT (name);
  if (!gimple_assign_load_p (stmt))
    return;
  tree table = get_base_address (gimple_assign_rhs1 (stmt));
  if (!VAR_P (table) || TREE_CODE (TREE_TYPE (table)) != ARRAY_TYPE
      || !types_compatible_p (TREE_TYPE (TREE_TYPE (table)), TREE_TYPE (name)))
    return;
  tree entries = ctor_for_folding (table);
  if (!entries || TREE_CODE (entries) != CONSTRUCTOR
      || CONSTRUCTOR_NELTS (entries) > 4096)
    return;

  /* Entries that are left out are zero.  */
  bounds found = { 0, 0 };
  for (const constructor_elt &entry : CONSTRUCTOR_ELTS (entries))
    {
      if (!tree_fits_shwi_p (entry.value))
	return;
      found.low = MIN (found.low, tree_to_shwi (entry.value));
      found.high = MAX (found.high, tree_to_shwi (entry.value));
    }
  range = { MAX (range.low, found.low), MIN (range.high, found.high) };
}

/* Return the bounds of OPERAND in STMT.  */

bounds
bounds_of (tree operand, gimple *stmt)
{
  value_range range;
  if (!get_range_query (cfun)->range_of_expr (range, operand, stmt)
      || range.undefined_p ())
    range.set_varying (TREE_TYPE (operand));

  if (TYPE_PRECISION (TREE_TYPE (operand)) > BITS_PER_WORD)
    return { HOST_WIDE_INT_MIN, HOST_WIDE_INT_MAX };

  signop sign = TYPE_SIGN (TREE_TYPE (operand));
  bounds result = { widest_int::from (range.lower_bound (), sign).to_shwi (),
		    widest_int::from (range.upper_bound (), sign).to_shwi () };
  if (TREE_CODE (operand) == SSA_NAME)
    apply_table_bounds (operand, result);
  return result;
}

/* Return true if OPERAND of STMT fits the multiplier when it is taken as a
   signed number.  */

bool
narrow_operand_p (tree operand, gimple *stmt)
{
  if (TREE_CODE (operand) == INTEGER_CST)
    return bounds{ int_cst_value (operand), int_cst_value (operand) }
	.narrow_p ();
  if (bounds_of (operand, stmt).narrow_p ())
    return true;

  gimple *source = SSA_NAME_DEF_STMT (operand);
  return (gimple_assign_cast_p (source)
	  && TREE_CODE (TREE_TYPE (gimple_assign_rhs1 (source)))
		 == INTEGER_TYPE
	  && bounds_of (gimple_assign_rhs1 (source), source).narrow_p ());
}

/* Return true if the upper eight bits of NAME cannot affect the program.  Add
   to REACHED the names that those bits get into.  */

bool
upper_bits_unused_p (tree name, hash_set<tree> &reached)
{
  const unsigned int search_limit = 64;
  if (reached.add (name))
    return true;
  if (reached.elements () > search_limit
      || !c4x_word_type_p (TREE_TYPE (name)))
    return false;

  use_operand_p use;
  imm_use_iterator iterator;
  FOR_EACH_IMM_USE_FAST (use, iterator, name)
    {
      gimple *user = USE_STMT (use);
      if (is_gimple_debug (user))
	continue;
      if (is_a<gphi *> (user))
	{
	  if (!upper_bits_unused_p (gimple_phi_result (user), reached))
	    return false;
	  continue;
	}
      if (!is_gimple_assign (user))
	return false;

      /* In a load or store, anything but the stored value is an address.  The
       position of a bit-field is computed in bits, which is no address.  */
      tree result = gimple_assign_lhs (user),
	   first = gimple_assign_rhs1 (user);
      if (gimple_vuse (user))
	{
	  if (first == name || TREE_CODE (first) == ADDR_EXPR
	      || TYPE_MODE (TREE_TYPE (first)) == BLKmode)
	    return false;
	  continue;
	}

      tree second = gimple_assign_rhs2 (user);
      switch (gimple_assign_rhs_code (user))
	{
	case BIT_AND_EXPR:
	  if (tree_fits_uhwi_p (second)
	      && tree_to_uhwi (second) < 1 << multiplier_bits)
	    continue;
	  break;
	case LSHIFT_EXPR:
	  if (second == name)
	    return false;
	  break;
	CASE_CONVERT:
	case SSA_NAME:
	case ADDR_EXPR:
	case PLUS_EXPR:
	case POINTER_PLUS_EXPR:
	case MINUS_EXPR:
	case MULT_EXPR:
	case NEGATE_EXPR:
	  break;
	default:
	  return false;
	}
      if (!upper_bits_unused_p (result, reached))
	return false;
    }
  return true;
}

/* Builds the statements that replace one.  */

class replacement
{
public:
  explicit replacement (gassign *stmt) : m_stmt (stmt) {}

  tree constant (HOST_WIDE_INT value) const
  {
    return build_int_cst (unsigned_type_node, value);
  }

  tree convert (tree type, tree x) { return gimple_convert (&m_seq, type, x); }

  /* Integer arithmetic is unsigned, so that it cannot overflow.  */
  tree binary (tree_code code, tree x, tree y)
  {
    return gimple_build (&m_seq, code, unsigned_type_node,
			 convert (unsigned_type_node, x),
			 convert (unsigned_type_node, y));
  }

  tree multiply (tree x, tree y, c4x_builtin how = BUILTIN_FAST_IMULT)
  {
    if (integer_zerop (y) || integer_pow2p (y))
      return binary (MULT_EXPR, x, y);
    x = convert (integer_type_node, x);
    return c4x_build_builtin (&m_seq, how, x, convert (integer_type_node, y));
  }

  tree unary (tree_code code, tree type, tree x)
  {
    return gimple_build (&m_seq, code, type, x);
  }

  tree floor (tree x)
  {
    return c4x_build_builtin (&m_seq, BUILTIN_FAST_FTOI,
			      convert (float_type_node, x));
  }

  tree small_quotient (tree, HOST_WIDE_INT, HOST_WIDE_INT);
  tree negate_if_negative (tree, tree);
  void commit (tree);

private:
  gassign *m_stmt;
  gimple_seq m_seq = NULL;
};

/* Dividends below this go through small_quotient.  */
const HOST_WIDE_INT small_dividend = 1 << 22;

/* Return X, which is at most HIGH, divided by DIVISOR.  */

tree
replacement::small_quotient (tree x, HOST_WIDE_INT high, HOST_WIDE_INT divisor)
{
  /* A reciprocal that is rounded up gives the right quotient as long as its
     error, times the dividend, stays under one part in DIVISOR.  */
  auto rounded_up = [&] (int shift) {
    return ((HOST_WIDE_INT_1 << shift) + divisor - 1) / divisor;
  };
  for (int shift = 1; shift < BITS_PER_WORD; shift++)
    {
      HOST_WIDE_INT factor = rounded_up (shift);
      HOST_WIDE_INT error = factor * divisor - (HOST_WIDE_INT_1 << shift);
      if (error * high < HOST_WIDE_INT_1 << shift && factor * high <= UINT_MAX
	  && bounds{ 0, factor }.narrow_p ())
	return binary (RSHIFT_EXPR, multiply (x, constant (factor)),
		       constant (shift));
    }

  /* With 24 significant bits that holds for every small dividend, and the
     float multiplier keeps the upper part of the product.  */
  int shift = multiplier_bits + floor_log2 (divisor);
  REAL_VALUE_TYPE factor;
  real_from_integer (&factor, VOIDmode, rounded_up (shift), SIGNED);
  real_ldexp (&factor, &factor, -shift);
  tree value
      = unary (FLOAT_EXPR, float_type_node, convert (integer_type_node, x));
  return floor (gimple_build (&m_seq, MULT_EXPR, float_type_node, value,
			      build_real (float_type_node, factor)));
}

/* Return X, negated if TESTED is negative.  */

tree
replacement::negate_if_negative (tree x, tree tested)
{
  x = convert (unsigned_type_node, x);
  tree result = make_ssa_name (unsigned_type_node);
  tree test = build2 (LT_EXPR, boolean_type_node, tested,
		      build_zero_cst (TREE_TYPE (tested)));
  tree negated = unary (NEGATE_EXPR, unsigned_type_node, x);
  gimple_seq_add_stmt_without_update (
      &m_seq, gimple_build_assign (result, COND_EXPR, test, negated, x));
  return result;
}

/* Make VALUE the result of the statement.  */

void
replacement::commit (tree value)
{
  auto gsi = gsi_for_stmt (m_stmt);
  value = convert (TREE_TYPE (gimple_assign_lhs (m_stmt)), value);
  gimple_seq_set_location (m_seq, gimple_location (m_stmt));
  gsi_insert_seq_before (&gsi, m_seq, GSI_SAME_STMT);
  gimple_assign_set_rhs_from_tree (&gsi, value);
  update_stmt (gsi_stmt (gsi));
}

/* What has been decided for a statement.  All is decided before anything is
   changed, since the changes hide ranges.  */

struct plan
{
  gassign *stmt;
  tree x, y;
  c4x_builtin multiplier;
  bounds dividend;
};

/* Choose a multiplication for STEP.  Return false to keep the usual one.  */

bool
plan_product (plan &step, hash_set<tree> &spoilt)
{
  if (integer_pow2p (step.y))
    return false;
  bool x_fits = narrow_operand_p (step.x, step.stmt);
  bool y_fits = narrow_operand_p (step.y, step.stmt);
  step.multiplier = BUILTIN_FAST_IMULT;
  if (x_fits && y_fits)
    return true;

  hash_set<tree> reached;
  if (upper_bits_unused_p (gimple_assign_lhs (step.stmt), reached))
    {
      for (tree name : reached)
	spoilt.add (name);
      return true;
    }

  /* The expander sees for itself that a constant fits.  */
  if (TREE_CODE (step.y) == INTEGER_CST || (!x_fits && !y_fits))
    return C4X_DECLINE ("the operands of %d may exceed 24 bits",
			SSA_NAME_VERSION (gimple_assign_lhs (step.stmt)));
  if (x_fits)
    std::swap (step.x, step.y);
  step.multiplier = BUILTIN_HALF_FAST_IMULT;
  return true;
}

/* Return how many low bits to split off a dividend of at most HIGH, so that
   folding the others into them leaves a small dividend.  Return 0 if none
   will do.  Splits of up to 15 bits need only immediate operands.  */

int
fold_position (HOST_WIDE_INT high, HOST_WIDE_INT divisor)
{
  for (int bits : { 15, 14, 13, 12, 11, 10, 9, 16, 17, 18, 19, 20, 21 })
    if ((high >> bits) * ((1 << bits) % divisor) + (1 << bits)
	< small_dividend)
      return bits;
  return 0;
}

HOST_WIDE_INT
magnitude (bounds range)
{
  return MAX (-range.low, range.high);
}

bool
plan_division (plan &step)
{
  if (!tree_fits_shwi_p (step.y) || integer_pow2p (step.y)
      || !IN_RANGE (tree_to_shwi (step.y), 3, small_dividend))
    return false;
  step.dividend = bounds_of (step.x, step.stmt);
  if (magnitude (step.dividend) < small_dividend)
    return true;
  return (optimize_bb_for_speed_p (gimple_bb (step.stmt))
	  && fold_position (magnitude (step.dividend), tree_to_shwi (step.y)));
}

/* If 2^k is A * D + B, then H * 2^k + L is H * A * D + (H * B + L).  So only
   the small second term has to be divided.  */

void
emit_division (const plan &step)
{
  replacement code (step.stmt);
  HOST_WIDE_INT divisor = tree_to_shwi (step.y);
  HOST_WIDE_INT high = magnitude (step.dividend);
  bool is_signed = step.dividend.low < 0;
  tree x = is_signed ? code.unary (ABSU_EXPR, unsigned_type_node, step.x)
		     : step.x;

  tree upper = NULL_TREE;
  HOST_WIDE_INT whole = 0;
  if (high >= small_dividend)
    {
      int bits = fold_position (high, divisor);
      whole = (1 << bits) / divisor;
      upper = code.binary (RSHIFT_EXPR, x, code.constant (bits));
      x = code.binary (MINUS_EXPR, x,
		       code.multiply (upper, code.constant (whole * divisor)));
      high = (high >> bits) * ((1 << bits) % divisor) + (1 << bits);
    }

  tree result = code.small_quotient (x, high, divisor);
  if (gimple_assign_rhs_code (step.stmt) == TRUNC_MOD_EXPR)
    result = code.binary (MINUS_EXPR, x, code.multiply (result, step.y));
  else if (upper)
    result = code.binary (PLUS_EXPR, result,
			  code.multiply (upper, code.constant (whole)));
  code.commit (is_signed ? code.negate_if_negative (result, step.x) : result);
}

/* Return true if STMT can be done more cheaply, and fill in STEP.  */

bool
make_plan (gassign *stmt, plan &step, hash_set<tree> &spoilt)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  if (!c4x_word_type_p (type) || TYPE_OVERFLOW_TRAPS (type))
    return false;

  step = { stmt, gimple_assign_rhs1 (stmt), gimple_assign_rhs2 (stmt),
	   BUILTIN_COUNT, bounds () };
  switch (gimple_assign_rhs_code (stmt))
    {
    case MULT_EXPR:
      return TARGET_C3X && plan_product (step, spoilt);
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
      return TARGET_C3X && plan_division (step);
    case FIX_TRUNC_EXPR:
      return (!TYPE_UNSIGNED (type) && TYPE_MODE (TREE_TYPE (step.x)) == QFmode
	      && tree_expr_nonnegative_p (step.x));
    default:
      return false;
    }
}

unsigned int
narrow_arithmetic ()
{
  std::vector<plan> plans;
  hash_set<tree> spoilt;

  calculate_dominance_info (CDI_DOMINATORS);
  enable_ranger (cfun);
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (auto gsi = gsi_start_bb (block); !gsi_end_p (gsi); gsi_next (&gsi))
      {
	plan step;
	gassign *stmt = dyn_cast<gassign *> (gsi_stmt (gsi));
	if (stmt && !stmt_could_throw_p (cfun, stmt)
	    && make_plan (stmt, step, spoilt))
	  plans.push_back (step);
      }
  disable_ranger (cfun);

  for (tree name : spoilt)
    reset_flow_sensitive_info (name);
  for (const plan &step : plans)
    {
      C4X_DUMP ("narrowed %d",
		SSA_NAME_VERSION (gimple_assign_lhs (step.stmt)));
      replacement code (step.stmt);
      if (!step.y)
	code.commit (code.floor (step.x));
      else if (step.multiplier != BUILTIN_COUNT)
	code.commit (code.multiply (step.x, step.y, step.multiplier));
      else
	emit_division (step);
    }
  return 0;
}

} // namespace

DEFINE_C4X_PASS (gimple, c4x_narrow, TARGET_NARROW_ARITHMETIC,
		 narrow_arithmetic)
