/* TI's calling convention for the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* With -mregparm the first two floating arguments take R2 and R3, wherever
   they stand.  Integers and pointers take what is left of AR2, R2, R3, RC, RS
   and RE.  Everything else is pushed from right to left, as are the last named
   argument of a variadic function and all that follow it.  */

#include "c4x-includes.h"
#include "gimple.h"
#include "gimplify.h"
#include "targhooks.h"
#include "cgraph.h"
#include "builtins.h"

static const unsigned int integer_arg_regs[]
    = { AR2_REGNUM, R2_REGNUM, R3_REGNUM, RC_REGNUM, RS_REGNUM, RE_REGNUM };
static const int float_arg_count = 2;

/* Implement FUNCTION_ARG_REGNO_P.  */

bool
c4x_function_arg_regno_p (unsigned int regno)
{
  return std::count (std::begin (integer_arg_regs),
		     std::end (integer_arg_regs), regno);
}

/* Append to TYPES those of the arguments that are known in advance.  Without a
   prototype these are the parameters of FNDECL if INCOMING, and otherwise the
   arguments of the call.  */

static void
collect_argument_types (vec<tree> &types, const_tree fntype, const_tree fndecl,
			bool incoming)
{
  if (prototype_p (fntype))
    {
      for (tree arg = TYPE_ARG_TYPES (fntype);
	   arg && !VOID_TYPE_P (TREE_VALUE (arg)); arg = TREE_CHAIN (arg))
	types.safe_push (TREE_VALUE (arg));
    }
  else if (incoming)
    for (tree parm = DECL_ARGUMENTS (fndecl); parm; parm = DECL_CHAIN (parm))
      types.safe_push (DECL_ARG_TYPE (parm));
  else if (gcall *call
	   = safe_dyn_cast<gcall *> (currently_expanding_gimple_stmt))
    for (unsigned int i = 0; i < gimple_call_num_args (call); i++)
      types.safe_push (TREE_TYPE (gimple_call_arg (call, i)));
}

/* Implement INIT_CUMULATIVE_ARGS.  */

void
c4x_init_cumulative_args (CUMULATIVE_ARGS *cum, const_tree fntype,
			  const_tree fndecl, bool incoming)
{
  *cum = CUMULATIVE_ARGS ();
  if (TARGET_MEMPARM)
    return;

  /* Library routines have their floating arguments first.  */
  cum->eligible = INT_MAX;
  if (!fntype)
    return;

  auto_vec<tree, 16> types;
  collect_argument_types (types, fntype, fndecl, incoming);
  if (stdarg_p (fntype))
    {
      types.truncate (MAX (types.length (), 1) - 1);
      cum->eligible = types.length ();
    }
  for (tree type : types)
    if (SCALAR_FLOAT_TYPE_P (type) && cum->floats_reserved < float_arg_count)
      cum->floats_reserved++;
}

/* Return the register for ARG, or -1 for the stack, and advance CUM.  */

static int
take_argument_register (CUMULATIVE_ARGS *cum, const function_arg_info &arg)
{
  if (cum->eligible-- <= 0 || arg.aggregate_type_p ()
      || (arg.type && VECTOR_TYPE_P (arg.type)))
    return -1;

  if (SCALAR_FLOAT_MODE_P (arg.mode) && cum->floats_used < float_arg_count)
    {
      cum->floats_reserved = MAX (cum->floats_reserved, cum->floats_used + 1);
      return R2_REGNUM + cum->floats_used++;
    }

  if (arg.mode == QImode)
    while (cum->next_integer < (int) ARRAY_SIZE (integer_arg_regs))
      {
	int regno = integer_arg_regs[cum->next_integer++];
	if (regno >= R2_REGNUM + cum->floats_reserved)
	  return regno;
      }
  return -1;
}

/* Implement TARGET_FUNCTION_ARG.  */

rtx
c4x_function_arg (cumulative_args_t cum, const function_arg_info &arg)
{
  CUMULATIVE_ARGS trial = *get_cumulative_args (cum);
  int regno = take_argument_register (&trial, arg);
  return regno < 0 ? NULL_RTX : gen_rtx_REG (arg.mode, regno);
}

/* Implement TARGET_FUNCTION_ARG_ADVANCE.  */

void
c4x_function_arg_advance (cumulative_args_t cum, const function_arg_info &arg)
{
  take_argument_register (get_cumulative_args (cum), arg);
}

/* Implement TARGET_GIMPLIFY_VA_ARG_EXPR.  A va_list points at the argument
   last read, and later ones lie lower.  */

tree
c4x_gimplify_va_arg_expr (tree valist, tree type, gimple_seq *pre_p,
			  gimple_seq *)
{
  bool indirect = pass_va_arg_by_reference (type);
  tree slot_type = indirect ? build_pointer_type (type) : type;

  tree step = fold_build1 (NEGATE_EXPR, sizetype, size_in_bytes (slot_type));
  tree slot = get_initialized_tmp_var (
      fold_build_pointer_plus (unshare_expr (valist), step), pre_p);
  gimplify_assign (valist, slot, pre_p);

  tree value = build_va_arg_indirect_ref (
      fold_convert (build_pointer_type (slot_type), slot));
  return indirect ? build_va_arg_indirect_ref (value) : value;
}

/* Implement TARGET_LIBCALL_VALUE, TARGET_FUNCTION_VALUE and
   TARGET_FUNCTION_VALUE_REGNO_P.  */

rtx
c4x_libcall_value (machine_mode mode, const_rtx)
{
  return gen_rtx_REG (mode, R0_REGNUM);
}

rtx
c4x_function_value (const_tree type, const_tree, bool)
{
  return c4x_libcall_value (TYPE_MODE (type), NULL_RTX);
}

bool
c4x_function_value_regno_p (unsigned int regno)
{
  return regno == R0_REGNUM;
}

/* Implement TARGET_RETURN_IN_MEMORY.  */

bool
c4x_return_in_memory (const_tree type, const_tree)
{
  return (AGGREGATE_TYPE_P (type) || TREE_CODE (type) == COMPLEX_TYPE
	  || VECTOR_TYPE_P (type));
}

/* Implement TARGET_STRUCT_VALUE_RTX.  A caller that TI's compiler made passes
   zero when it has no use for the result.  INCOMING is 2 on entry to the
   function, which is the moment to find such a result another home.  */

rtx
c4x_struct_value_rtx (tree fntype, int incoming)
{
  rtx address = gen_rtx_REG (Pmode, AR0_REGNUM);
  if (incoming != 2)
    return address;

  tree type = TREE_TYPE (fntype);
  if (cgraph_node::get (current_function_decl)->local
      || !RECORD_OR_UNION_TYPE_P (type) || TREE_ADDRESSABLE (type)
      || int_size_in_bytes (type) <= 0)
    return address;

  rtx spare = assign_stack_local (BLKmode, int_size_in_bytes (type), 0);
  rtx given = copy_to_reg (address);
  rtx chosen = gen_reg_rtx (Pmode);
  c4x_expand_select (chosen, gen_rtx_EQ (VOIDmode, given, const0_rtx),
		     force_reg (Pmode, XEXP (spare, 0)), given);
  return chosen;
}

/* Implement TARGET_MEMBER_TYPE_FORCES_BLK.  Taking a float out of an integer
   register is slower than loading it.  */

bool
c4x_member_type_forces_blk (const_tree field, machine_mode)
{
  return FLOAT_TYPE_P (TYPE_P (field) ? field : TREE_TYPE (field));
}

/* Return MEM, the target of a call, in a form that the call patterns take.  */

rtx
c4x_call_target (rtx mem)
{
  rtx address = XEXP (mem, 0);
  if (call_target_operand (address, Pmode))
    return mem;
  return replace_equiv_address (mem, force_reg (Pmode, address));
}

/* Implement TARGET_FUNCTION_OK_FOR_SIBCALL.  */

bool
c4x_function_ok_for_sibcall (tree decl, tree exp)
{
  if (!c4x_ordinary_function_p ())
    return false;

  /* Stacked arguments would have to overwrite our own, which TI's convention
     leaves to the caller.  */
  CUMULATIVE_ARGS cum;
  tree fntype = TREE_TYPE (TREE_TYPE (CALL_EXPR_FN (exp)));
  c4x_init_cumulative_args (&cum, fntype, decl, false);
  for (int i = 0; i < call_expr_nargs (exp); i++)
    {
      function_arg_info arg (TREE_TYPE (CALL_EXPR_ARG (exp, i)), true);
      if (take_argument_register (&cum, arg) < 0)
	return false;
    }

  /* The register that held a computed target might be one that the epilogue
     restores.  */
  return decl != NULL_TREE;
}

/* Store at word OFFSET of TRAMPOLINE three instructions that load VALUE into
   register REGNO.  */

static void
store_constant_load (rtx trampoline, int offset, rtx value, int regno)
{
  const unsigned int ldiu = 0x50600000, lsh = 0x09e00000, ior = 0x10600000;
  const unsigned int opcodes[] = { ldiu, lsh, ior };
  const rtx immediates[]
      = { c4x_emit_binary (LSHIFTRT, value, GEN_INT (16)), GEN_INT (16),
	  c4x_emit_binary (AND, value, GEN_INT (0xffff)) };

  for (int i = 0; i < 3; i++)
    emit_move_insn (adjust_address (trampoline, QImode, offset + i),
		    c4x_emit_binary (IOR, immediates[i],
				     GEN_INT (opcodes[i] | regno << 16)));
}

/* Implement TARGET_TRAMPOLINE_INIT.  */

void
c4x_trampoline_init (rtx trampoline, tree fndecl, rtx chain)
{
  const unsigned int bu_r0 = 0x68000000;

  store_constant_load (trampoline, 0, force_reg (Pmode, chain),
		       STATIC_CHAIN_REGNUM);
  store_constant_load (trampoline, 3,
		       force_reg (Pmode, XEXP (DECL_RTL (fndecl), 0)),
		       R0_REGNUM);
  emit_move_insn (adjust_address (trampoline, QImode, 6), GEN_INT (bu_r0));

  /* The cache does not see stores.  */
  emit_insn (gen_clear_cache (const0_rtx, const0_rtx));
}
