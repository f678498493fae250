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

struct builtin_description
{
  const char *name;
  const char *signature;
  builtin_effect effect;
  insn_code icode;
};

static const builtin_description builtins[] = {
#define C4X_BUILTIN(CODE, NAME, SIGNATURE, EFFECT, PATTERN)                   \
  { "__builtin_c4x_" NAME, SIGNATURE, effect_##EFFECT, CODE_FOR_##PATTERN },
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
      return integer_type_node;
    case 'u':
      return unsigned_type_node;
    case 'f':
      return float_type_node;
    case 'p':
      return ptr_type_node;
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

  if (insn_data[icode].operand[opno].predicate == memory_operand
      && !MEM_P (value))
    {
      rtx slot = assign_stack_temp (mode, GET_MODE_SIZE (mode));
      emit_move_insn (slot, value);
      value = slot;
    }
  create_input_operand (operand, value, mode);
}

/* Implement TARGET_EXPAND_BUILTIN.  */

rtx
c4x_expand_builtin (tree exp, rtx target, rtx, machine_mode, int)
{
  tree decl = get_callee_fndecl (exp);
  const builtin_description &builtin = builtins[DECL_MD_FUNCTION_CODE (decl)];
  machine_mode mode = TYPE_MODE (TREE_TYPE (exp));
  rtx dummy = mode == VOIDmode ? const0_rtx : CONST0_RTX (mode);
  expand_operand operands[MAX_RECOG_OPERANDS];
  int count = 0;

  if (mode != VOIDmode)
    create_output_operand (&operands[count++], target, mode);
  for (int i = 0; i < call_expr_nargs (exp); i++, count++)
    prepare_argument (&operands[count], builtin.icode, count,
		      CALL_EXPR_ARG (exp, i), builtin.signature[i + 1]);

  start_sequence ();
  bool valid = maybe_expand_insn (builtin.icode, count, operands);
  rtx_insn *insns = get_insns ();
  end_sequence ();
  if (!valid)
    {
      error_at (EXPR_LOCATION (exp), "invalid argument to %qD", decl);
      return dummy;
    }
  for (rtx_insn *insn = insns; insn; insn = NEXT_INSN (insn))
    if (NONJUMP_INSN_P (insn) && GET_CODE (PATTERN (insn)) != CLOBBER
	&& recog_memoized (insn) < 0)
      {
	error_at (EXPR_LOCATION (exp), "%qD needs a C4x processor", decl);
	return dummy;
      }

  emit_insn (insns);
  return mode == VOIDmode ? dummy : operands[0].value;
}

#include "gt-c4x-builtins.h"
