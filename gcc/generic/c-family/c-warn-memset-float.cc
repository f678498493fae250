/* The -Wmemset-float warning.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "c-common.h"
#include "diagnostic.h"
#include "intl.h"
#include "zero-bits.h"
#include "c-warn-memset-float.h"

/* Return true if EXP is a call to the built-in function CODE.  */

static bool
call_to_p (tree exp, built_in_function code)
{
  tree callee
      = TREE_CODE (exp) == CALL_EXPR ? get_callee_fndecl (exp) : NULL_TREE;
  return callee && fndecl_built_in_p (callee, code);
}

/* CALL sets what a pointer of POINTER_TYPE points to to zero bits.  Warn if
   that is not its zero.  */

static void
check_cleared_type (tree call, tree pointer_type)
{
  if (!POINTER_TYPE_P (pointer_type))
    return;

  tree type = strip_array_types (TREE_TYPE (pointer_type));
  if (!COMPLETE_TYPE_P (type) || !spell_out_zeros (type, NULL_TREE))
    return;

  auto_diagnostic_group group;
  location_t location = EXPR_LOC_OR_LOC (call, input_location);
  if (warning_at (location, OPT_Wmemset_float,
		  AGGREGATE_TYPE_P (type)
		  ? G_("%qD does not set the floating-point members of %qT "
                         "to zero")
		  : G_("%qD does not set objects of type %qT to zero"),
			get_callee_fndecl (call), type))
    inform (location,
	    "on this target zero bits mean %qE; assign zero or use "
	    "an initializer instead",
	    build_zero_bits_cst (float_type_node));
}

/* Return POINTER without its conversions to void *.  */

static tree
strip_void_casts (tree pointer)
{
  while (CONVERT_EXPR_P (pointer) && POINTER_TYPE_P (TREE_TYPE (pointer))
	 && VOID_TYPE_P (TREE_TYPE (TREE_TYPE (pointer))))
    pointer = TREE_OPERAND (pointer, 0);
  return pointer;
}

/* A walk_tree callback for warn_for_cleared_floats.  */

static tree
check_expression (tree *exp_p, int *, void *)
{
  tree exp = *exp_p;
  if (CONVERT_EXPR_P (exp)
      && call_to_p (TREE_OPERAND (exp, 0), BUILT_IN_CALLOC))
    check_cleared_type (TREE_OPERAND (exp, 0), TREE_TYPE (exp));
  else if ((call_to_p (exp, BUILT_IN_MEMSET) && call_expr_nargs (exp) == 3
	    && integer_zerop (CALL_EXPR_ARG (exp, 1)))
	   || (call_to_p (exp, BUILT_IN_BZERO) && call_expr_nargs (exp) == 2))
    check_cleared_type (exp,
			TREE_TYPE (strip_void_casts (CALL_EXPR_ARG (exp, 0))));
  return NULL_TREE;
}

/* Warn wherever the body of FNDECL visibly clears floating-point objects to
   something other than zero.  */

void
warn_for_cleared_floats (tree fndecl)
{
  if (warn_memset_float && zero_has_bits_p (float_type_node))
    walk_tree_without_duplicates (&DECL_SAVED_TREE (fndecl), check_expression,
				  NULL);
}
