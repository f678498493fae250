/* Functions behind the macros of coff.h.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_COFF_PROTOS_H
#define GCC_C4X_COFF_PROTOS_H

/* In c4x-data.cc.  */
extern void c4x_asm_file_start (void);
extern void c4x_asm_file_end (void);
extern void c4x_asm_external_libcall (rtx);
extern void c4x_asm_assemble_visibility (tree, int);
extern bool c4x_asm_integer (rtx, unsigned int, int);
extern const char *c4x_integer_asm_op (int);
extern void c4x_output_addr_vec_elt (FILE *, int);
extern void c4x_output_align (FILE *, int);
extern void c4x_output_ascii (FILE *, const char *, size_t);
extern void c4x_output_def (FILE *, const char *, const char *);
extern void c4x_output_external (FILE *, const char *);
extern void c4x_output_skip (FILE *, unsigned HOST_WIDE_INT);
extern void c4x_weaken_label (FILE *, const char *);

/* In c4x-sections.cc.  */
extern void c4x_asm_init_sections (void);
extern void c4x_asm_named_section (const char *, unsigned int, tree);
extern void c4x_asm_unique_section (tree, int);
extern section *c4x_asm_function_rodata_section (tree, bool);
extern section *c4x_asm_function_section (tree, enum node_frequency, bool,
					  bool);
extern section *c4x_asm_select_rtx_section (machine_mode, rtx,
					    unsigned HOST_WIDE_INT);
extern section *c4x_asm_select_section (tree, int, unsigned HOST_WIDE_INT);
extern void c4x_output_bss (FILE *, const char *, unsigned HOST_WIDE_INT,
			    unsigned int);
extern void c4x_output_common (FILE *, const char *, unsigned HOST_WIDE_INT,
			       unsigned int);

/* In c4x-float-format.cc.  */
extern const struct real_format c4x_single_format;
extern const struct real_format c4x_extended_format;

#endif /* GCC_C4X_COFF_PROTOS_H */
