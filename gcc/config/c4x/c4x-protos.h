/* Functions that the TMS320C3x/C4x macros and machine description call.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_PROTOS_H
#define GCC_C4X_PROTOS_H

/* In c4x-c.cc.  */
extern void c4x_cpu_cpp_builtins (struct cpp_reader *);
extern void c4x_register_pragmas (void);

/* In c4x-regs.cc.  */
extern enum reg_class c4x_regno_reg_class (unsigned int);
extern void c4x_adjust_reg_alloc_order (void);
extern bool c4x_honor_reg_alloc_order (void);
extern bool c4x_hard_regno_rename_ok (unsigned int, unsigned int);

/* In c4x-calls.cc.  */
extern bool c4x_function_arg_regno_p (unsigned int);
extern void c4x_init_cumulative_args (CUMULATIVE_ARGS *, const_tree,
				      const_tree, bool);
extern rtx c4x_call_target (rtx);

/* In c4x-frame.cc.  */
extern bool c4x_epilogue_uses (unsigned int);
extern bool c4x_ordinary_function_p (void);
extern rtx c4x_return_addr_rtx (int);
extern void c4x_expand_prologue (void);
extern void c4x_expand_epilogue (bool);

/* In c4x-costs.cc.  */
extern int c4x_branch_cost (bool);

/* In c4x-print.cc.  */
extern void c4x_function_profiler (FILE *);
extern int c4x_adjust_insn_length (rtx_insn *, int);
extern const char *c4x_output_call (rtx_insn *, rtx);

/* In c4x-address.cc.  */
extern bool c4x_short_indirect_p (const_rtx);
extern bool c4x_near_indirect_p (const_rtx);

/* In c4x-moves.cc.  */
extern bool c4x_short_float_p (const_rtx);
extern bool c4x_wide_constant_p (rtx);
extern bool c4x_punning_subreg_p (const_rtx);
extern bool c4x_valid_move_p (rtx *);
extern bool c4x_early_load_p (const_rtx, const_rtx);
extern bool c4x_expand_move (rtx *, machine_mode);
extern void c4x_expand_two_word_move (rtx, rtx);
extern void c4x_split_wide_constant (rtx, rtx);
extern void c4x_split_view_change (rtx, rtx);
extern void c4x_split_long_double_move (rtx, rtx);

/* In c4x-circular.cc.  */
extern bool c4x_expand_circular_add (rtx *);
extern const char *c4x_output_wrapping_step (rtx_insn *);

/* In c4x-ieee.cc.  */
extern void c4x_expand_to_ieee (rtx, rtx);
extern void c4x_expand_from_ieee (rtx, rtx);

/* In c4x-attributes.cc.  */
extern void c4x_imply_attributes (tree, tree *);

/* In c4x-builtins.cc.  */
extern bool c4x_whole_part_p (const_rtx, const_rtx);

/* In c4x-flags.cc.  */
extern bool c4x_flags_visible_p (void);

/* In c4x-layout.cc.  */
extern bool c4x_far_branches_p (void);

/* In c4x-parallel.cc.  */
extern bool c4x_instruction_pair_p (rtx);
extern const char *c4x_output_pair (rtx);

#ifdef RTX_CODE
/* In c4x-select.cc.  */
extern bool c4x_low_field_p (rtx, rtx);
extern bool c4x_valid_select_p (rtx, rtx);
extern bool c4x_expand_select (rtx, rtx, rtx, rtx);
extern void c4x_expand_extremum (enum rtx_code, rtx *);

/* In c4x-arith.cc.  */
extern rtx c4x_emit_light_helper (const char *, machine_mode, rtx, rtx);
extern bool c4x_expand_rotate (rtx *);
extern rtx c4x_emit_multiply_24 (rtx, rtx);
extern void c4x_expand_c3x_multiply (rtx *, bool);
extern void c4x_expand_c3x_high_product (enum rtx_code, rtx *);
extern void c4x_expand_widening_multiply (enum rtx_code, rtx *);
extern void c4x_expand_divmod (enum rtx_code, rtx *);
extern void c4x_expand_two_word_sum (enum rtx_code, rtx *);

/* In c4x-float.cc.  */
extern void c4x_expand_float_divide (rtx *);
extern void c4x_expand_square_root (rtx, rtx, bool);
extern void c4x_expand_unsigned_float (rtx, rtx);
extern void c4x_expand_fix (rtx, rtx, bool);
extern void c4x_expand_unsigned_fix (rtx, rtx);
#endif

/* The passes that c4x-passes.def places.  */
class opt_pass;
extern opt_pass *make_pass_c4x_aliases (gcc::context *);
extern opt_pass *make_pass_c4x_circular (gcc::context *);
extern opt_pass *make_pass_c4x_if_convert (gcc::context *);
extern opt_pass *make_pass_c4x_induction (gcc::context *);
extern opt_pass *make_pass_c4x_guard (gcc::context *);
extern opt_pass *make_pass_c4x_phases (gcc::context *);
extern opt_pass *make_pass_c4x_unroll (gcc::context *);
extern opt_pass *make_pass_c4x_ring (gcc::context *);
extern opt_pass *make_pass_c4x_old_values (gcc::context *);
extern opt_pass *make_pass_c4x_immediates (gcc::context *);
extern opt_pass *make_pass_c4x_coalesce (gcc::context *);
extern opt_pass *make_pass_c4x_cursor (gcc::context *);
extern opt_pass *make_pass_c4x_steps (gcc::context *);
extern opt_pass *make_pass_c4x_narrow (gcc::context *);
extern opt_pass *make_pass_c4x_latch (gcc::context *);
extern opt_pass *make_pass_c4x_pipeline (gcc::context *);
extern opt_pass *make_pass_c4x_place_repeat (gcc::context *);
extern opt_pass *make_pass_c4x_spare (gcc::context *);
extern opt_pass *make_pass_c4x_repeat (gcc::context *);
extern opt_pass *make_pass_c4x_flags (gcc::context *);
extern opt_pass *make_pass_c4x_page (gcc::context *);
extern opt_pass *make_pass_c4x_reuse_flags (gcc::context *);
extern opt_pass *make_pass_c4x_schedule (gcc::context *);

#endif /* GCC_C4X_PROTOS_H */
