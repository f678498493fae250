/* Assembler syntax and debug format for TMS320C3x/C4x COFF objects.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The assembler and linker are always those of this toolchain, so their
   abilities are stated here.  Configure's probes assume ELF, or skip
   processors that they do not know.  */
#undef HAVE_AS_DEBUG_PREFIX_MAP
#define HAVE_AS_DEBUG_PREFIX_MAP 1
#undef HAVE_AS_DWARF2_DEBUG_LINE
#define HAVE_AS_DWARF2_DEBUG_LINE 1
#undef HAVE_AS_GDWARF2_DEBUG_FLAG
#define HAVE_AS_GDWARF2_DEBUG_FLAG 1
#undef HAVE_AS_GDWARF_5_DEBUG_FLAG
#define HAVE_AS_GDWARF_5_DEBUG_FLAG 1
#undef HAVE_AS_WORKING_DWARF_N_FLAG
#define HAVE_AS_WORKING_DWARF_N_FLAG 1
#undef HAVE_GAS_DISCRIMINATOR
#define HAVE_GAS_DISCRIMINATOR 1
#undef HAVE_GAS_LOC_STMT
#define HAVE_GAS_LOC_STMT 1
#undef HAVE_GAS_WEAKREF
#define HAVE_GAS_WEAKREF 1
#undef HAVE_COMDAT_GROUP
#define HAVE_COMDAT_GROUP 0
#undef HAVE_GAS_CFI_DIRECTIVE
#define HAVE_GAS_CFI_DIRECTIVE 0
#undef HAVE_GAS_CFI_PERSONALITY_DIRECTIVE
#define HAVE_GAS_CFI_PERSONALITY_DIRECTIVE 0
#undef HAVE_GAS_SHF_GNU_RETAIN
#define HAVE_GAS_SHF_GNU_RETAIN 0
#undef HAVE_GAS_SHF_MERGE
#define HAVE_GAS_SHF_MERGE 0
#undef HAVE_INITFINI_ARRAY_SUPPORT
#define HAVE_INITFINI_ARRAY_SUPPORT 0
#undef HAVE_AS_DWARF2_DEBUG_VIEW
#undef HAVE_AS_TLS
#undef HAVE_GAS_HIDDEN

/* Exception tables hold one LEB128 octet in each word, which the
   assembler's .uleb128 cannot write.  */
#undef HAVE_AS_LEB128
#define HAVE_AS_LEB128 0

/* File framework.  */

#define ASM_COMMENT_START ";"
#define ASM_APP_ON "; Inline assembly begins.\n"
#define ASM_APP_OFF "; Inline assembly ends.\n"
#define IS_ASM_LOGICAL_LINE_SEPARATOR(C, STR) ((C) == '\n')

#define TARGET_ASM_FILE_START c4x_asm_file_start
#define TARGET_ASM_FILE_END c4x_asm_file_end

/* Sections.  */

#define TEXT_SECTION_ASM_OP "\t.text"
#define DATA_SECTION_ASM_OP "\t.data"
#define READONLY_DATA_SECTION_ASM_OP "\t.sect\t\".const\""

#define TARGET_ASM_INIT_SECTIONS c4x_asm_init_sections
#define TARGET_ASM_NAMED_SECTION c4x_asm_named_section
#define TARGET_ASM_SELECT_SECTION c4x_asm_select_section
#define TARGET_ASM_SELECT_RTX_SECTION c4x_asm_select_rtx_section
#define TARGET_ASM_UNIQUE_SECTION c4x_asm_unique_section
#define TARGET_ASM_FUNCTION_SECTION c4x_asm_function_section
#define TARGET_ASM_FUNCTION_RODATA_SECTION c4x_asm_function_rodata_section

/* A section header has four bits for the logarithm of its alignment.  */
#define MAX_OFILE_ALIGNMENT (32768 * BITS_PER_UNIT)

/* The start file runs the constructor lists, so main calls nothing.  */
#define HAS_INIT_SECTION

/* Labels and symbols.  */

#define USER_LABEL_PREFIX "_"
#define NO_DOT_IN_LABEL
#define GLOBAL_ASM_OP "\t.global\t"

/* TI's assembler allows no dot in a label.  */
#define LOCAL_LABEL_PREFIX (TARGET_TI ? "" : ".")

#define ASM_GENERATE_INTERNAL_LABEL(BUFFER, PREFIX, NUMBER)                   \
  sprintf (BUFFER, "*%s%s%lu", LOCAL_LABEL_PREFIX, PREFIX,                    \
	   (unsigned long) (NUMBER))

#define ASM_OUTPUT_DEF(FILE, NAME, VALUE) c4x_output_def (FILE, NAME, VALUE)
#define ASM_WEAKEN_LABEL(FILE, NAME) c4x_weaken_label (FILE, NAME)
#define ASM_OUTPUT_EXTERNAL(FILE, DECL, NAME) c4x_output_external (FILE, NAME)
#define MAKE_DECL_ONE_ONLY(DECL) (DECL_WEAK (DECL) = 1)

#define TARGET_ASM_EXTERNAL_LIBCALL c4x_asm_external_libcall
#define TARGET_ASM_ASSEMBLE_VISIBILITY c4x_asm_assemble_visibility

/* Data.  */

#define TARGET_ASM_BYTE_OP "\t.word\t"
#define TARGET_ASM_INTEGER c4x_asm_integer

#define ASM_OUTPUT_ASCII(FILE, TEXT, LENGTH)                                  \
  c4x_output_ascii (FILE, TEXT, LENGTH)
#define ASM_OUTPUT_SKIP(FILE, SIZE) c4x_output_skip (FILE, SIZE)
#define ASM_OUTPUT_ALIGN(FILE, LOG) c4x_output_align (FILE, LOG)

#define ASM_OUTPUT_ALIGNED_BSS(FILE, DECL, NAME, SIZE, ALIGN)                 \
  c4x_output_bss (FILE, NAME, SIZE, ALIGN)
#define ASM_OUTPUT_ALIGNED_LOCAL(FILE, NAME, SIZE, ALIGN)                     \
  c4x_output_bss (FILE, NAME, SIZE, ALIGN)
#define ASM_OUTPUT_ALIGNED_COMMON(FILE, NAME, SIZE, ALIGN)                    \
  c4x_output_common (FILE, NAME, SIZE, ALIGN)

#define ASM_OUTPUT_ADDR_VEC_ELT(FILE, LABEL)                                  \
  c4x_output_addr_vec_elt (FILE, LABEL)

/* Debug information.  Its sections count octets, while the addresses and
   object sizes in them count words.  */

#define DWARF2_DEBUGGING_INFO 1
#define PREFERRED_DEBUGGING_TYPE DWARF2_DEBUG
#define DWARF2_ADDR_SIZE 4
#define DWARF2_INTEGER_ASM_OP(OCTETS) c4x_integer_asm_op (OCTETS)

/* Exceptions use setjmp and longjmp.  */
#define DWARF2_UNWIND_INFO 0
