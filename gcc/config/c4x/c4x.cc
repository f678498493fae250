/* Options and hook table of the TMS320C3x/C4x back end.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"
#include "builtins.h"
#include "opts.h"

/* This file should be included last.  */
#include "target-def.h"

static machine_function *
c4x_init_machine_status ()
{
  return ggc_cleared_alloc<machine_function> ();
}

/* Implement TARGET_OVERRIDE_OPTIONS_AFTER_CHANGE.  Padding at a label would be
   repeated along with the loop there, or instead of it.  */

static void
c4x_override_options_after_change ()
{
  flag_align_jumps = flag_align_labels = flag_align_loops = 0;
  str_align_jumps = str_align_labels = str_align_loops = NULL;
}

/* Implement TARGET_OPTION_OVERRIDE.  */

static void
c4x_option_override ()
{
  REAL_MODE_FORMAT (QFmode) = &c4x_single_format;
  REAL_MODE_FORMAT (HFmode) = &c4x_extended_format;
  init_machine_status = c4x_init_machine_status;
  c4x_override_options_after_change ();

  if (TARGET_AUGMENTED < 0)
    TARGET_AUGMENTED = c4x_cpu_version == 33;
  if (TARGET_RPTS >= 0)
    c4x_rpts_limit = TARGET_RPTS ? INT_MAX : 0;

  /* c4x-induction.cc takes the place of this pass.  */
  if (TARGET_WALK_POINTERS && optimize >= 2)
    SET_OPTION_IF_UNSET (&global_options, &global_options_set, flag_ivopts, 0);

  /* Entering a repeat block costs five cycles, which a few passes do not win
     back.  */
  if (optimize == 2 && !optimize_size)
    {
      SET_OPTION_IF_UNSET (&global_options, &global_options_set,
			   flag_cunroll_grow_size, 1);
      SET_OPTION_IF_UNSET (&global_options, &global_options_set,
			   param_max_completely_peel_times, 8);
      SET_OPTION_IF_UNSET (&global_options, &global_options_set,
			   param_max_completely_peeled_insns, 100);
    }

  /* The first addresses hold vectors, which programs do read and write.  */
  SET_OPTION_IF_UNSET (&global_options, &global_options_set,
		       param_min_pagesize, 0);
  SET_OPTION_IF_UNSET (&global_options, &global_options_set,
		       flag_isolate_erroneous_paths_dereference, 0);

  if (flag_pic)
    {
      sorry ("position-independent code on the TMS320C3x and C4x");
      flag_pic = flag_pie = 0;
    }
}

/* Implement TARGET_SCALAR_MODE_SUPPORTED_P.  The usual modes are all 128 bits
   or wider here.  */

static bool
c4x_scalar_mode_supported_p (scalar_mode mode)
{
  return mode == QImode || mode == HImode || mode == QFmode || mode == HFmode;
}

static bool
c4x_libgcc_floating_mode_supported_p (scalar_float_mode mode)
{
  return c4x_scalar_mode_supported_p (mode);
}

/* Implement TARGET_FLOATN_MODE.  No format here is IEEE's.  */

static opt_scalar_float_mode
c4x_floatn_mode (int, bool)
{
  return opt_scalar_float_mode ();
}

/* Implement TARGET_INIT_LIBFUNCS.  Atomic operations are calls, which keep
   interrupts out.  */

static void
c4x_init_libfuncs ()
{
  init_sync_libfuncs (1);
}

/* Implement TARGET_LIBC_HAS_FUNCTION.  A sine and a cosine are quicker apart
   than as one complex exponential.  */

static bool
c4x_libc_has_function (function_class kind, tree)
{
  return kind == function_c94 || kind == function_c99_misc;
}

/* Implement TARGET_MIN_DIVISIONS_FOR_RECIP_MUL.  */

static unsigned int
c4x_min_divisions_for_recip_mul (machine_mode)
{
  return 2;
}

#undef TARGET_MIN_DIVISIONS_FOR_RECIP_MUL
#define TARGET_MIN_DIVISIONS_FOR_RECIP_MUL c4x_min_divisions_for_recip_mul
#undef TARGET_INIT_LIBFUNCS
#define TARGET_INIT_LIBFUNCS c4x_init_libfuncs
#undef TARGET_LIBC_HAS_FUNCTION
#define TARGET_LIBC_HAS_FUNCTION c4x_libc_has_function
#undef TARGET_OPTION_OVERRIDE
#define TARGET_OPTION_OVERRIDE c4x_option_override
#undef TARGET_OVERRIDE_OPTIONS_AFTER_CHANGE
#define TARGET_OVERRIDE_OPTIONS_AFTER_CHANGE c4x_override_options_after_change
#undef TARGET_SCALAR_MODE_SUPPORTED_P
#define TARGET_SCALAR_MODE_SUPPORTED_P c4x_scalar_mode_supported_p
#undef TARGET_LIBGCC_FLOATING_MODE_SUPPORTED_P
#define TARGET_LIBGCC_FLOATING_MODE_SUPPORTED_P                               \
  c4x_libgcc_floating_mode_supported_p
#undef TARGET_FLOATN_MODE
#define TARGET_FLOATN_MODE c4x_floatn_mode
#undef TARGET_HAVE_SPECULATION_SAFE_VALUE
#define TARGET_HAVE_SPECULATION_SAFE_VALUE speculation_safe_value_not_needed

/* Registers.  */
#undef TARGET_CONDITIONAL_REGISTER_USAGE
#define TARGET_CONDITIONAL_REGISTER_USAGE c4x_conditional_register_usage
#undef TARGET_HARD_REGNO_NREGS
#define TARGET_HARD_REGNO_NREGS c4x_hard_regno_nregs
#undef TARGET_CLASS_MAX_NREGS
#define TARGET_CLASS_MAX_NREGS c4x_class_max_nregs
#undef TARGET_HARD_REGNO_MODE_OK
#define TARGET_HARD_REGNO_MODE_OK c4x_hard_regno_mode_ok
#undef TARGET_MODES_TIEABLE_P
#define TARGET_MODES_TIEABLE_P c4x_modes_tieable_p
#undef TARGET_CAN_CHANGE_MODE_CLASS
#define TARGET_CAN_CHANGE_MODE_CLASS c4x_can_change_mode_class
#undef TARGET_HARD_REGNO_CALL_PART_CLOBBERED
#define TARGET_HARD_REGNO_CALL_PART_CLOBBERED                                 \
  c4x_hard_regno_call_part_clobbered
#undef TARGET_HARD_REGNO_SCRATCH_OK
#define TARGET_HARD_REGNO_SCRATCH_OK c4x_hard_regno_scratch_ok
#undef TARGET_PREFERRED_RELOAD_CLASS
#define TARGET_PREFERRED_RELOAD_CLASS c4x_preferred_reload_class

/* Addresses.  */
#undef TARGET_LEGITIMATE_ADDRESS_P
#define TARGET_LEGITIMATE_ADDRESS_P c4x_legitimate_address_p
#undef TARGET_MD_ASM_ADJUST
#define TARGET_MD_ASM_ADJUST c4x_md_asm_adjust
#undef TARGET_UNSPEC_MAY_TRAP_P
#define TARGET_UNSPEC_MAY_TRAP_P c4x_unspec_may_trap_p
#undef TARGET_DIFFERENT_ADDR_DISPLACEMENT_P
#define TARGET_DIFFERENT_ADDR_DISPLACEMENT_P hook_bool_void_true
#undef TARGET_LEGITIMATE_CONSTANT_P
#define TARGET_LEGITIMATE_CONSTANT_P c4x_legitimate_constant_p

/* Calls and frames.  */
#undef TARGET_FUNCTION_ARG
#define TARGET_FUNCTION_ARG c4x_function_arg
#undef TARGET_FUNCTION_ARG_ADVANCE
#define TARGET_FUNCTION_ARG_ADVANCE c4x_function_arg_advance
#undef TARGET_FUNCTION_VALUE
#define TARGET_FUNCTION_VALUE c4x_function_value
#undef TARGET_LIBCALL_VALUE
#define TARGET_LIBCALL_VALUE c4x_libcall_value
#undef TARGET_FUNCTION_VALUE_REGNO_P
#define TARGET_FUNCTION_VALUE_REGNO_P c4x_function_value_regno_p
#undef TARGET_RETURN_IN_MEMORY
#define TARGET_RETURN_IN_MEMORY c4x_return_in_memory
#undef TARGET_STRUCT_VALUE_RTX
#define TARGET_STRUCT_VALUE_RTX c4x_struct_value_rtx
#undef TARGET_MEMBER_TYPE_FORCES_BLK
#define TARGET_MEMBER_TYPE_FORCES_BLK c4x_member_type_forces_blk
#undef TARGET_GIMPLIFY_VA_ARG_EXPR
#define TARGET_GIMPLIFY_VA_ARG_EXPR c4x_gimplify_va_arg_expr
#undef TARGET_FUNCTION_OK_FOR_SIBCALL
#define TARGET_FUNCTION_OK_FOR_SIBCALL c4x_function_ok_for_sibcall
#undef TARGET_TRAMPOLINE_INIT
#define TARGET_TRAMPOLINE_INIT c4x_trampoline_init
#undef TARGET_MUST_PASS_IN_STACK
#define TARGET_MUST_PASS_IN_STACK must_pass_in_stack_var_size
#undef TARGET_PASS_BY_REFERENCE
#define TARGET_PASS_BY_REFERENCE hook_pass_by_reference_must_pass_in_stack
#undef TARGET_FRAME_POINTER_REQUIRED
#define TARGET_FRAME_POINTER_REQUIRED hook_bool_void_true
#undef TARGET_CALL_FUSAGE_CONTAINS_NON_CALLEE_CLOBBERS
#define TARGET_CALL_FUSAGE_CONTAINS_NON_CALLEE_CLOBBERS true

/* Attributes and built-in functions.  */
#undef TARGET_ATTRIBUTE_TABLE
#define TARGET_ATTRIBUTE_TABLE c4x_attribute_table
#undef TARGET_EXPAND_TO_RTL_HOOK
#define TARGET_EXPAND_TO_RTL_HOOK c4x_check_function_kind
#undef TARGET_WARN_FUNC_RETURN
#define TARGET_WARN_FUNC_RETURN c4x_warn_func_return
#undef TARGET_ALLOCATE_STACK_SLOTS_FOR_ARGS
#define TARGET_ALLOCATE_STACK_SLOTS_FOR_ARGS c4x_allocate_stack_slots_for_args
#undef TARGET_INIT_BUILTINS
#define TARGET_INIT_BUILTINS c4x_init_builtins
#undef TARGET_BUILTIN_DECL
#define TARGET_BUILTIN_DECL c4x_builtin_decl
#undef TARGET_FOLD_BUILTIN
#define TARGET_FOLD_BUILTIN c4x_fold_builtin
#undef TARGET_EXPAND_BUILTIN
#define TARGET_EXPAND_BUILTIN c4x_expand_builtin

/* Costs.  */
#undef TARGET_RTX_COSTS
#define TARGET_RTX_COSTS c4x_rtx_costs
#undef TARGET_INSN_COST
#define TARGET_INSN_COST c4x_insn_cost
#undef TARGET_ADDRESS_COST
#define TARGET_ADDRESS_COST c4x_address_cost
#undef TARGET_MEMORY_MOVE_COST
#define TARGET_MEMORY_MOVE_COST c4x_memory_move_cost

/* Output.  */
#undef TARGET_CANNOT_COPY_INSN_P
#define TARGET_CANNOT_COPY_INSN_P c4x_cannot_copy_insn_p
#undef TARGET_MACHINE_DEPENDENT_REORG
#define TARGET_MACHINE_DEPENDENT_REORG c4x_reorg
#undef TARGET_PRINT_OPERAND
#define TARGET_PRINT_OPERAND c4x_print_operand
#undef TARGET_PRINT_OPERAND_ADDRESS
#define TARGET_PRINT_OPERAND_ADDRESS c4x_print_operand_address
#undef TARGET_PRINT_OPERAND_PUNCT_VALID_P
#define TARGET_PRINT_OPERAND_PUNCT_VALID_P c4x_print_operand_punct_valid_p

struct gcc_target targetm = TARGET_INITIALIZER;
