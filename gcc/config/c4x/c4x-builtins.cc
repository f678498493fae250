/* Built-in functions of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"
#include "langhooks.h"

enum builtin_effect
{
  effect_pure,
  effect_acts
};

enum builtin_family
{
  family_any,
  family_c3x,
  family_c4x
};

struct builtin_description
{
  const char *name;
  const char *signature;
  builtin_effect effect;
  builtin_family family;
  insn_code icode;
};

static const builtin_description builtins[] = {
#define C4X_BUILTIN(CODE, NAME, SIGNATURE, EFFECT, FAMILY, PATTERN)           \
  { "__builtin_c4x_" NAME, SIGNATURE, effect_##EFFECT, family_##FAMILY,       \
    CODE_FOR_##PATTERN },
#include "c4x-builtins.def"
#undef C4X_BUILTIN
};

static GTY (()) vec<tree, va_gc> *builtin_decls;

static tree
pointer_to_volatile (tree type)
{
  return build_pointer_type (build_qualified_type (type, TYPE_QUAL_VOLATILE));
}

/* Return the type that LETTER stands for in a signature.  */

static tree
signature_type (char letter)
{
  switch (letter)
    {
    case 'v':
      return void_type_node;
    case 'i':
    case 'n':
      return integer_type_node;
    case 'u':
      return unsigned_type_node;
    case 'f':
      return float_type_node;
    case 'p':
      return ptr_type_node;
    case 'c':
      return build_pointer_type (build_qualified_type (
	  void_type_node, TYPE_QUAL_CONST | TYPE_QUAL_VOLATILE));
    case 'I':
      return pointer_to_volatile (integer_type_node);
    case 'F':
      return pointer_to_volatile (float_type_node);
    default:
      gcc_unreachable ();
    }
}

/* Implement TARGET_INIT_BUILTINS.  */

void
c4x_init_builtins ()
{
  for (const builtin_description &builtin : builtins)
    {
      auto_vec<tree> args;
      for (const char *letter = builtin.signature + 1; *letter; letter++)
	args.safe_push (signature_type (*letter));
      tree type
	  = build_function_type_array (signature_type (*builtin.signature),
				       args.length (), args.address ());

      tree decl
	  = add_builtin_function (builtin.name, type, &builtin - builtins,
				  BUILT_IN_MD, NULL, NULL_TREE);
      TREE_NOTHROW (decl) = 1;
      TREE_READONLY (decl) = builtin.effect == effect_pure;
      vec_safe_push (builtin_decls, decl);
    }
}

/* Implement TARGET_BUILTIN_DECL.  */

tree
c4x_builtin_decl (unsigned int code, bool)
{
  return code < BUILTIN_COUNT ? (*builtin_decls)[code] : error_mark_node;
}

/* Implement TARGET_FOLD_BUILTIN.  A constant has no bits to round away.  */

tree
c4x_fold_builtin (tree decl, int, tree *args, bool)
{
  if (DECL_MD_FUNCTION_CODE (decl) == BUILTIN_ROUND
      && TREE_CODE (args[0]) == REAL_CST)
    return args[0];
  return NULL_TREE;
}

/* Prepare OPERAND, number OPNO of ICODE, for the argument ARG, which has
   LETTER in the signature.  */

static void
prepare_argument (expand_operand *operand, insn_code icode, int opno, tree arg,
		  char letter)
{
  rtx value = expand_normal (arg);
  machine_mode mode = TYPE_MODE (TREE_TYPE (arg));

  if (ISUPPER (letter))
    {
      mode = TYPE_MODE (TREE_TYPE (signature_type (letter)));
      value = gen_rtx_MEM (mode, memory_address (mode, value));
      MEM_VOLATILE_P (value) = 1;
      return create_fixed_operand (operand, value);
    }

  if (letter == 'n')
    return create_fixed_operand (operand, value);

  if (insn_data[icode].operand[opno].predicate == memory_operand
      && !MEM_P (value))
    {
      rtx slot = assign_stack_temp (mode, GET_MODE_SIZE (mode));
      emit_move_insn (slot, value);
      value = slot;
    }
  create_input_operand (operand, value, mode);
}

/* Return true if BUILTIN can expand the call EXP.  Otherwise say why not.  */

static bool
check_call (const builtin_description &builtin, tree exp)
{
  location_t location
      = expansion_point_location_if_in_system_header (EXPR_LOCATION (exp));
  tree decl = get_callee_fndecl (exp);

  if (builtin.family == (TARGET_C3X ? family_c4x : family_c3x))
    {
      error_at (location, "%qD needs a %s processor", decl,
		TARGET_C3X ? "C4x" : "C3x");
      return false;
    }
  for (int i = 0; i < call_expr_nargs (exp); i++)
    if (builtin.signature[i + 1] == 'n'
	&& TREE_CODE (CALL_EXPR_ARG (exp, i)) != INTEGER_CST)
      {
	error_at (location, "argument %d of %qD must be a constant", i + 1,
		  decl);
	return false;
      }
  return true;
}

/* Return the insns for BUILTIN with its COUNT OPERANDS, or null if the
   instruction cannot hold a constant among them.  */

static rtx_insn *
generate (const builtin_description &builtin, int count,
	  expand_operand *operands)
{
  start_sequence ();
  if (builtin.effect == effect_acts)
    emit_insn (gen_memory_blockage ());
  bool valid = true;
  if (count == 0)
    emit_insn (GEN_FCN (builtin.icode) ());
  else
    valid = maybe_expand_insn (builtin.icode, count, operands);
  if (builtin.effect == effect_acts)
    emit_insn (gen_memory_blockage ());
  rtx_insn *insns = get_insns ();
  end_sequence ();

  for (rtx_insn *insn = insns; insn; insn = NEXT_INSN (insn))
    if (GET_CODE (PATTERN (insn)) == SET
	&& GET_CODE (SET_SRC (PATTERN (insn))) == UNSPEC)
      valid &= recog_memoized (insn) >= 0;
  return valid ? insns : NULL;
}

/* Implement TARGET_EXPAND_BUILTIN.  */

rtx
c4x_expand_builtin (tree exp, rtx target, rtx, machine_mode, int)
{
  tree decl = get_callee_fndecl (exp);
  const builtin_description &builtin = builtins[DECL_MD_FUNCTION_CODE (decl)];
  machine_mode mode = TYPE_MODE (TREE_TYPE (exp));
  rtx dummy = mode == VOIDmode ? const0_rtx : gen_reg_rtx (mode);
  if (!check_call (builtin, exp))
    return dummy;

  expand_operand operands[MAX_RECOG_OPERANDS];
  int count = 0;
  if (mode != VOIDmode)
    create_output_operand (&operands[count++], target, mode);
  for (int i = 0; i < call_expr_nargs (exp); i++, count++)
    prepare_argument (&operands[count], builtin.icode, count,
		      CALL_EXPR_ARG (exp, i), builtin.signature[i + 1]);

  rtx_insn *insns = generate (builtin, count, operands);
  if (!insns)
    {
      error_at (EXPR_LOCATION (exp), "argument of %qD is out of range", decl);
      return dummy;
    }
  emit_insn (insns);
  return mode == VOIDmode ? dummy : operands[0].value;
}

/* Return true if the field of SIZE bits at bit POSITION is one of the octets
   or halves of a word.  */

bool
c4x_whole_part_p (const_rtx size, const_rtx position)
{
  return ((INTVAL (size) == 8 || INTVAL (size) == 16)
	  && INTVAL (position) % INTVAL (size) == 0);
}

#include "gt-c4x-builtins.h"
