/* Floating-point formats in which zero bits do not mean 0.0.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "cgraph.h"
#include "fold-const.h"
#include "stringpool.h"
#include "attribs.h"
#include "output.h"
#include "zero-bits.h"

typedef vec<constructor_elt, va_gc> *constructor_elts;

/* Return the number that zero bits stand for in MODE.  */

static REAL_VALUE_TYPE
zero_bits_value (scalar_float_mode mode)
{
  const long bits[CEIL (MAX_BITSIZE_MODE_ANY_MODE, 32)] = {};
  REAL_VALUE_TYPE value;
  real_from_target (&value, bits, mode);
  return value;
}

/* Return true if MODE is a floating-point mode whose 0.0 has a bit set.  */

static bool
mode_zero_has_bits_p (machine_mode mode)
{
  return (
      GET_MODE_CLASS (mode) == MODE_FLOAT
      && (zero_bits_value (as_a<scalar_float_mode> (mode)).cl != rvc_zero));
}

/* Return true if the target has any such mode.  */

static bool
target_zero_has_bits_p ()
{
  machine_mode mode;
  FOR_EACH_MODE_IN_CLASS (mode, MODE_FLOAT)
    if (REAL_MODE_FORMAT (mode) && mode_zero_has_bits_p (mode))
      return true;
  return false;
}

/* Return true if some part of TYPE has a zero that is not zero bits.  */

bool
zero_has_bits_p (const_tree type)
{
  static const bool possible = target_zero_has_bits_p ();
  if (!possible || !type)
    return false;

  switch (TREE_CODE (type))
    {
    case REAL_TYPE:
      return mode_zero_has_bits_p (TYPE_MODE (type));

    case ARRAY_TYPE:
    case COMPLEX_TYPE:
    case VECTOR_TYPE:
      return zero_has_bits_p (TREE_TYPE (type));

    case RECORD_TYPE:
    case UNION_TYPE:
      for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
	if (TREE_CODE (field) == FIELD_DECL
	    && zero_has_bits_p (TREE_TYPE (field)))
	  return true;
      return false;

    default:
      return false;
    }
}

/* Return the constant of TYPE that consists of zero bits.  */

tree
build_zero_bits_cst (tree type)
{
  if (!zero_has_bits_p (type))
    return build_zero_cst (type);
  if (SCALAR_FLOAT_TYPE_P (type))
    return build_real (type, zero_bits_value (SCALAR_FLOAT_TYPE_MODE (type)));
  if (AGGREGATE_TYPE_P (type))
    {
      tree ctor = build_constructor (type, NULL);
      CONSTRUCTOR_ZERO_BITS_P (ctor) = true;
      return ctor;
    }

  tree part = build_zero_bits_cst (TREE_TYPE (type));
  return (VECTOR_TYPE_P (type) ? build_vector_from_val (type, part)
			       : build_complex (type, part, part));
}

/* Like CONST0_RTX, but return the constant that consists of zero bits.  */

rtx
zero_bits_rtx (machine_mode mode)
{
  if (!mode_zero_has_bits_p (mode))
    return CONST0_RTX (mode);
  return const_double_from_real_value (
      zero_bits_value (as_a<scalar_float_mode> (mode)), mode);
}

/* Return true if INIT, a front end's initializer for TYPE or null, may leave
   out a zero that is not zero bits.  */

bool
has_implicit_zeros_p (const_tree type, const_tree init)
{
  if (init
      && (TREE_CODE (init) != CONSTRUCTOR || TREE_CLOBBER_P (init)
	  || CONSTRUCTOR_ZERO_BITS_P (init)
	  || TREE_CODE (type) == COMPLEX_TYPE))
    return false;
  return zero_has_bits_p (type);
}

static tree spell_out_within (tree, tree, tree);

/* Append the zero of FIELD to ELTS, unless that is zero bits.  */

static void
append_zero_field (constructor_elts &elts, tree field)
{
  if (DECL_SIZE (field) && tree_fits_uhwi_p (DECL_SIZE (field))
      && !integer_zerop (DECL_SIZE (field)))
    if (tree zero
	= spell_out_within (TREE_TYPE (field), NULL_TREE, DECL_SIZE (field)))
      CONSTRUCTOR_APPEND_ELT (elts, field, zero);
}

/* Order the record elements A and B by position.  */

static int
compare_positions (const void *a, const void *b, void *)
{
  return tree_int_cst_compare (
      bit_position (((const constructor_elt *) a)->index),
      bit_position (((const constructor_elt *) b)->index));
}

/* Add to ELTS, which initialize the first SIZE_BITS of the record TYPE, the
   fields that they leave out.  A C++ base has fewer bits than its type when
   its virtual bases lie elsewhere, and may be initialized through copies of
   its fields, so fields are known by their positions.  */

static void
complete_record (constructor_elts &elts, tree type, tree size_bits)
{
  hash_set<int_hash<HOST_WIDE_INT, -1, -2>> given;
  for (const constructor_elt &elt : elts)
    if (!elt.index)
      return;
    else if (DECL_SIZE (elt.index) && !integer_zerop (DECL_SIZE (elt.index)))
      given.add (int_bit_position (elt.index));

  unsigned int given_count = vec_safe_length (elts);
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL
	&& tree_fits_shwi_p (bit_position (field))
	&& !given.contains (int_bit_position (field))
	&& (!tree_fits_shwi_p (size_bits)
	    || tree_int_cst_lt (bit_position (field), size_bits)))
      append_zero_field (elts, field);

  if (vec_safe_length (elts) > given_count)
    elts->stablesort (compare_positions, NULL);
}

/* Make ELTS, if empty, initialize the first named member of the union
   TYPE.  */

static void
complete_union (constructor_elts &elts, tree type)
{
  if (vec_safe_is_empty (elts))
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      if (TREE_CODE (field) == FIELD_DECL && !DECL_PADDING_P (field))
	return append_zero_field (elts, field);
}

/* Append to ELTS the zeros for the array elements from FIRST up to END, which
   have type ELT_TYPE.  */

static void
append_zero_range (constructor_elts &elts, tree elt_type, HOST_WIDE_INT first,
		   HOST_WIDE_INT end)
{
  tree zero = first < end ? spell_out_zeros (elt_type, NULL_TREE) : NULL_TREE;
  if (!zero)
    return;

  tree index = size_int (first);
  if (first < end - 1)
    index = build2 (RANGE_EXPR, sizetype, index, size_int (end - 1));
  CONSTRUCTOR_APPEND_ELT (elts, index, zero);
}

/* Fill the gaps in ELTS, which initialize the array TYPE.  */

static void
complete_array (constructor_elts &elts, tree type)
{
  tree elt_type = TREE_TYPE (type);
  constructor_elts all = NULL;
  HOST_WIDE_INT next = 0;
  for (const constructor_elt &elt : elts)
    {
      tree first = elt.index ? elt.index : size_int (next), last = first;
      if (TREE_CODE (first) == RANGE_EXPR)
	{
	  last = TREE_OPERAND (first, 1);
	  first = TREE_OPERAND (first, 0);
	}
      append_zero_range (all, elt_type, next, tree_to_shwi (first));
      vec_safe_push (all, elt);
      next = tree_to_shwi (last) + 1;
    }

  HOST_WIDE_INT elt_size = int_size_in_bytes (elt_type);
  if (elt_size > 0)
    append_zero_range (all, elt_type, next,
		       int_size_in_bytes (type) / elt_size);
  elts = all;
}

/* Pad ELTS, which initialize the vector TYPE.  */

static void
complete_vector (constructor_elts &elts, tree type)
{
  tree part = vec_safe_is_empty (elts) ? TREE_TYPE (type)
				       : TREE_TYPE ((*elts)[0].value);
  while (vec_safe_length (elts) * int_size_in_bytes (part)
	 < int_size_in_bytes (type))
    CONSTRUCTOR_APPEND_ELT (elts, NULL_TREE, build_zero_cst (part));
}

/* Like spell_out_zeros, for an object of SIZE_BITS.  */

static tree
spell_out_within (tree type, tree init, tree size_bits)
{
  if (init)
    type = TREE_TYPE (init);
  if (!has_implicit_zeros_p (type, init))
    return init;
  if (!init && !AGGREGATE_TYPE_P (type))
    return build_zero_cst (type);

  constructor_elts elts
      = init ? vec_safe_copy (CONSTRUCTOR_ELTS (init)) : NULL;
  for (constructor_elt &elt : elts)
    if (elt.value && elt.index && TREE_CODE (elt.index) == FIELD_DECL)
      elt.value = spell_out_within (TREE_TYPE (elt.value), elt.value,
				    DECL_SIZE (elt.index));
    else if (elt.value)
      elt.value = spell_out_zeros (TREE_TYPE (elt.value), elt.value);

  if (TREE_CODE (type) == RECORD_TYPE)
    complete_record (elts, type, size_bits);
  else if (TREE_CODE (type) == UNION_TYPE)
    complete_union (elts, type);
  else if (TREE_CODE (type) == ARRAY_TYPE)
    complete_array (elts, type);
  else
    complete_vector (elts, type);

  if (!init && vec_safe_is_empty (elts))
    return NULL_TREE;

  tree ctor = init ? copy_node (init) : build_constructor (type, elts);
  CONSTRUCTOR_ELTS (ctor) = elts;
  CONSTRUCTOR_ZERO_BITS_P (ctor) = true;
  if (!init)
    TREE_STATIC (ctor) = true;
  return ctor;
}

/* Return INIT, a front end's initializer for TYPE or null, with each zero
   that is not zero bits made explicit.  INIT itself is not changed.  */

tree
spell_out_zeros (tree type, tree init)
{
  if (!has_implicit_zeros_p (type, init))
    return init;
  return spell_out_within (type, init, TYPE_SIZE (type));
}

/* Apply spell_out_zeros to the static variable DECL.  */

void
spell_out_static_zeros (tree decl)
{
  tree init = DECL_INITIAL (decl);
  const char *section_name = DECL_SECTION_NAME (decl);
  if (!init
      && (DECL_EXTERNAL (decl) || DECL_HARD_REGISTER (decl)
	  || DECL_NOINIT_P (decl)
	  || (section_name && strcmp (section_name, ".noinit") == 0)))
    return;

  DECL_INITIAL (decl) = spell_out_zeros (TREE_TYPE (decl), init);

  /* A common symbol can only be zero bits.  A weak definition likewise merges
     with others, and yields to one that has an initializer.  */
  if (!init && DECL_INITIAL (decl) && DECL_COMMON (decl))
    {
      DECL_COMMON (decl) = false;
      DECL_WEAK (decl) = TREE_PUBLIC (decl) && TARGET_SUPPORTS_WEAK;
    }
}
