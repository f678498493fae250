/* Declarations private to the TMS320C3x/C4x back end.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_INTERNAL_H
#define GCC_C4X_INTERNAL_H

/* A set of the 32 hardware registers.  */
typedef uint32_t reg_mask;

constexpr reg_mask
reg_bit (unsigned int regno)
{
  return (reg_mask) 1 << regno;
}

constexpr reg_mask
reg_range (unsigned int first, unsigned int last)
{
  return (reg_bit (last) << 1) - reg_bit (first);
}

constexpr reg_mask low_ext_regs = reg_range (R0_REGNUM, R7_REGNUM);
constexpr reg_mask ext_regs = low_ext_regs | reg_range (R8_REGNUM, R11_REGNUM);
constexpr reg_mask addr_regs = reg_range (AR0_REGNUM, AR7_REGNUM);
constexpr reg_mask index_regs = reg_range (IR0_REGNUM, IR1_REGNUM);
constexpr reg_mask repeat_regs = reg_range (RS_REGNUM, RC_REGNUM);

/* The largest displacement of an indirect address.  */
const int max_displacement = 255;

/* How many instructions follow a delayed branch.  */
const int delay_slots = 3;

/* In c4x-regs.cc.  */
extern void c4x_conditional_register_usage (void);
extern unsigned int c4x_hard_regno_nregs (unsigned int, machine_mode);
extern unsigned char c4x_class_max_nregs (reg_class_t, machine_mode);
extern bool c4x_hard_regno_mode_ok (unsigned int, machine_mode);
extern bool c4x_modes_tieable_p (machine_mode, machine_mode);
extern bool c4x_can_change_mode_class (machine_mode, machine_mode,
				       reg_class_t);
extern bool c4x_hard_regno_call_part_clobbered (unsigned int, unsigned int,
						machine_mode);
extern bool c4x_hard_regno_scratch_ok (unsigned int);
extern reg_class_t c4x_preferred_reload_class (rtx, reg_class_t);
extern machine_mode c4x_saved_view (unsigned int);

/* In c4x-address.cc.  */
extern bool c4x_legitimate_address_p (machine_mode, rtx, bool);
extern bool c4x_legitimate_constant_p (machine_mode, rtx);

/* In c4x-calls.cc.  */
extern rtx c4x_function_arg (cumulative_args_t, const function_arg_info &);
extern void c4x_function_arg_advance (cumulative_args_t,
				      const function_arg_info &);
extern rtx c4x_function_value (const_tree, const_tree, bool);
extern rtx c4x_libcall_value (machine_mode, const_rtx);
extern bool c4x_function_value_regno_p (unsigned int);
extern bool c4x_return_in_memory (const_tree, const_tree);
extern rtx c4x_struct_value_rtx (tree, int);
extern bool c4x_member_type_forces_blk (const_tree, machine_mode);
extern tree c4x_gimplify_va_arg_expr (tree, tree, gimple_seq *, gimple_seq *);
extern bool c4x_function_ok_for_sibcall (tree, tree);
extern void c4x_trampoline_init (rtx, tree, rtx);

/* In c4x-frame.cc.  */
extern reg_mask c4x_usable_regs (void);
extern void c4x_note_return_address_popped (rtx_insn *, rtx);

/* In c4x-attributes.cc.  */
extern const attribute_spec c4x_attribute_table[];
extern bool c4x_interrupt_function_p (const_tree);
extern bool c4x_naked_function_p (const_tree);
extern void c4x_check_function_kind (void);
extern bool c4x_warn_func_return (tree);
extern bool c4x_allocate_stack_slots_for_args (void);

/* In c4x-builtins.cc.  */
enum c4x_builtin
{
#define C4X_BUILTIN(CODE, ...) BUILTIN_##CODE,
#include "c4x-builtins.def"
#undef C4X_BUILTIN
  BUILTIN_COUNT
};
extern void c4x_init_builtins (void);
extern tree c4x_builtin_decl (unsigned int, bool);
extern tree c4x_fold_builtin (tree, int, tree *, bool);
extern rtx c4x_expand_builtin (tree, rtx, rtx, machine_mode, int);

/* In c4x-circular.cc.  */
extern bool c4x_wrapping_step_p (const_rtx);
extern rtx c4x_wrapping_step (const rtx_insn *);
extern int c4x_unspec_may_trap_p (const_rtx, unsigned int);
extern void c4x_fold_wrapping_steps (void);

/* In c4x-page.cc.  */
extern rtx_insn *c4x_md_asm_adjust (vec<rtx> &, vec<rtx> &,
				    vec<machine_mode> &, vec<const char *> &,
				    vec<rtx> &, HARD_REG_SET &, location_t);

/* In c4x-hazards.cc.  */
extern void c4x_avoid_hazards (void);

/* In c4x-costs.cc.  */
extern bool c4x_rtx_costs (rtx, machine_mode, int, int, int *, bool);
extern int c4x_insn_cost (rtx_insn *, bool);
extern int c4x_address_cost (rtx, machine_mode, addr_space_t, bool);
extern int c4x_memory_move_cost (machine_mode, reg_class_t, bool);

/* In c4x-print.cc.  */
extern void c4x_print_operand (FILE *, rtx, int);
extern void c4x_print_operand_address (FILE *, machine_mode, rtx);
extern bool c4x_print_operand_punct_valid_p (unsigned char);

/* In c4x-arith.cc.  */
extern rtx c4x_emit_binary (rtx_code, rtx, rtx);

/* In c4x-moves.cc.  */
extern rtx c4x_push_rtx (rtx);
extern rtx c4x_pop_rtx (rtx);

/* In c4x-repeat.cc.  */
extern bool c4x_cannot_copy_insn_p (rtx_insn *);

/* In c4x-layout.cc.  */
extern void c4x_reorg (void);

#endif /* GCC_C4X_INTERNAL_H */
