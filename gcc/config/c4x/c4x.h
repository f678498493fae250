/* Target macros of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_H
#define GCC_C4X_H

#define TARGET_C3X (c4x_cpu_version < 40)
#define TARGET_C4X (!TARGET_C3X)

#define TARGET_CPU_CPP_BUILTINS() c4x_cpu_cpp_builtins (pfile)
#define REGISTER_TARGET_PRAGMAS() c4x_register_pragmas ()

/* Storage layout.  Every object is a whole number of 32-bit words.  */

#define BITS_BIG_ENDIAN 0
#define BYTES_BIG_ENDIAN 0
#define WORDS_BIG_ENDIAN 0
#define UNITS_PER_WORD 1
#define PARM_BOUNDARY 32
#define STACK_BOUNDARY 32
#define FUNCTION_BOUNDARY 32
#define BIGGEST_ALIGNMENT 32
#define EMPTY_FIELD_BOUNDARY 32
#define STRICT_ALIGNMENT 0
#define PCC_BITFIELD_TYPE_MATTERS 1
#define MAX_FIXED_MODE_SIZE 64

#define CHAR_TYPE_SIZE 32
#define SHORT_TYPE_SIZE 32
#define INT_TYPE_SIZE 32
#define LONG_TYPE_SIZE 32
#define LONG_LONG_TYPE_SIZE 64
#define FLOAT_TYPE_SIZE 32
#define DOUBLE_TYPE_SIZE 32
#define LONG_DOUBLE_TYPE_SIZE 64
#define DEFAULT_SIGNED_CHAR 1
#define SIZE_TYPE "unsigned int"
#define PTRDIFF_TYPE "int"
#define WCHAR_TYPE "long int"
#define WCHAR_TYPE_SIZE 32

#define Pmode QImode
#define FUNCTION_MODE QImode
#define CASE_VECTOR_MODE QImode

/* Registers have the hardware's numbers, which c4x.md names.  Two more stand
   for the start of the locals and of the arguments until they become AR3.  */

#define FIRST_PSEUDO_REGISTER 34

/* clang-format off */
#define REGISTER_NAMES							\
  { "r0",  "r1",  "r2",  "r3",  "r4",  "r5",  "r6",  "r7",		\
    "ar0", "ar1", "ar2", "ar3", "ar4", "ar5", "ar6", "ar7",		\
    "dp",  "ir0", "ir1", "bk",  "sp",  "st",  "ie",  "if",		\
    "iof", "rs",  "re",  "rc",  "r8",  "r9",  "r10", "r11",		\
    "?frame", "?args" }

#define ADDITIONAL_REGISTER_NAMES					\
  { { "f0", 0 }, { "f1", 1 }, { "f2", 2 }, { "f3", 3 },			\
    { "f4", 4 }, { "f5", 5 }, { "f6", 6 }, { "f7", 7 },			\
    { "f8", 28 }, { "f9", 29 }, { "f10", 30 }, { "f11", 31 },		\
    { "die", 22 }, { "iie", 23 }, { "iif", 24 } }

#define FIXED_REGISTERS							\
  { 0, 0, 0, 0, 0, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0,			\
    1, 0, 0, 0, 1, 1, 1, 1,  1, 0, 0, 0, 0, 0, 0, 0,  1, 1 }

#define CALL_REALLY_USED_REGISTERS					\
  { 1, 1, 1, 1, 0, 0, 0, 0,  1, 1, 1, 0, 0, 0, 0, 0,			\
    1, 1, 1, 1, 1, 1, 1, 1,  1, 1, 1, 1, 0, 1, 1, 1,  1, 1 }

#define REG_ALLOC_ORDER							\
  { 0, 1, 2, 3, 29, 30, 31, 25, 26, 27, 19, 18, 17, 8, 9, 10,		\
    4, 5, 28, 6, 7, 12, 13, 14, 15, 11, 16, 20, 21, 22, 23, 24, 32, 33 }

enum reg_class
{
  NO_REGS,
  INDEX_REGS,		/* IR0 and IR1.  */
  ADDR_REGS,		/* AR0 to AR7.  */
  LOW_EXT_REGS,		/* R0 to R7, which parallel instructions reach.  */
  EXT_REGS,		/* All that hold floats and set the flags.  */
  DATA_REGS,		/* All whose writing stalls no address.  */
  GENERAL_REGS,
  ALL_REGS,
  LIM_REG_CLASSES
};

#define REG_CLASS_NAMES							\
  { "NO_REGS", "INDEX_REGS", "ADDR_REGS", "LOW_EXT_REGS", "EXT_REGS",	\
    "DATA_REGS", "GENERAL_REGS", "ALL_REGS" }

#define REG_CLASS_CONTENTS						\
  { { 0x00000000, 0 }, { 0x00060000, 0 }, { 0x0000ff00, 3 },		\
    { 0x000000ff, 0 }, { 0xf00000ff, 0 }, { 0xfe0000ff, 0 },		\
    { 0xffffffff, 3 }, { 0xffffffff, 3 } }

#define ELIMINABLE_REGS							\
  { { ARG_POINTER_REGNUM, HARD_FRAME_POINTER_REGNUM },			\
    { FRAME_POINTER_REGNUM, HARD_FRAME_POINTER_REGNUM } }
/* clang-format on */

#define N_REG_CLASSES ((int) LIM_REG_CLASSES)
#define REGNO_REG_CLASS(REGNO) c4x_regno_reg_class (REGNO)
#define BASE_REG_CLASS ADDR_REGS
#define INDEX_REG_CLASS INDEX_REGS

#define EXT_REGNO_P(REGNO)                                                    \
  (IN_RANGE (REGNO, R0_REGNUM, R7_REGNUM)                                     \
   || IN_RANGE (REGNO, R8_REGNUM, R11_REGNUM))
#define ADDR_REGNO_P(REGNO) IN_RANGE (REGNO, AR0_REGNUM, AR7_REGNUM)
#define REGNO_OK_FOR_BASE_P(REGNO)                                            \
  (ADDR_REGNO_P (REGNO) || (REGNO) == FRAME_POINTER_REGNUM                    \
   || (REGNO) == ARG_POINTER_REGNUM)
#define REGNO_OK_FOR_INDEX_P(REGNO) IN_RANGE (REGNO, IR0_REGNUM, IR1_REGNUM)

#define ADJUST_REG_ALLOC_ORDER c4x_adjust_reg_alloc_order ()
#define HONOR_REG_ALLOC_ORDER c4x_honor_reg_alloc_order ()
#define HARD_REGNO_CALLER_SAVE_MODE(REGNO, NREGS, MODE) (MODE)
#define HARD_REGNO_RENAME_OK(FROM, TO) c4x_hard_regno_rename_ok (FROM, TO)

/* A long double is two words but one register, which has no halves.  */
#define REGMODE_NATURAL_SIZE(MODE) ((MODE) == HFmode ? 2 : 1)

/* The stack grows upward, and SP addresses the last word pushed.  SP is no
   base register, so every slot is reached through AR3.  c4x-frame.cc draws the
   frame.  */

#define ARGS_GROW_DOWNWARD 1
#define STACK_PUSH_CODE PRE_INC
#define STACK_POP_CODE POST_DEC
#define PUSH_ROUNDING(WORDS) (WORDS)
#define STACK_POINTER_OFFSET 1
#define FIRST_PARM_OFFSET(FNDECL) 0

#define STACK_POINTER_REGNUM SP_REGNUM
#define HARD_FRAME_POINTER_REGNUM AR3_REGNUM
#define FRAME_POINTER_REGNUM 32
#define ARG_POINTER_REGNUM 33
#define STATIC_CHAIN_REGNUM AR1_REGNUM

#define INITIAL_ELIMINATION_OFFSET(FROM, TO, OFFSET)                          \
  ((OFFSET) = (FROM) == ARG_POINTER_REGNUM ? -1 : 1)

#define RETURN_ADDR_RTX(COUNT, FRAME) c4x_return_addr_rtx (COUNT)
#define EPILOGUE_USES(REGNO) c4x_epilogue_uses (REGNO)

/* The canonical frame address is the caller's SP before the call.  */
#define INCOMING_RETURN_ADDR_RTX gen_rtx_MEM (Pmode, stack_pointer_rtx)
#define INCOMING_FRAME_SP_OFFSET (-1)
#define ARG_POINTER_CFA_OFFSET(FNDECL) (-1)
#define DWARF_FRAME_REGISTERS 32
#define DWARF_FRAME_RETURN_COLUMN 32

#define TRAMPOLINE_SIZE 7
#define FUNCTION_PROFILER(FILE, LABELNO) c4x_function_profiler (FILE)
#define NO_PROFILE_COUNTERS 1

/* Arguments.  */

#ifndef USED_FOR_TARGET
typedef struct c4x_arguments
{
  /* How many more arguments may use registers.  */
  int eligible;
  /* How many of R2 and R3 are set aside for floats, and how many are taken. */
  int floats_reserved, floats_used;
  /* How far the list of integer registers has been used.  */
  int next_integer;
} CUMULATIVE_ARGS;
#endif

#define INIT_CUMULATIVE_ARGS(CUM, FNTYPE, LIBNAME, FNDECL, N_NAMED)           \
  c4x_init_cumulative_args (&(CUM), FNTYPE, FNDECL, (N_NAMED) < 0)
#define FUNCTION_ARG_REGNO_P(REGNO) c4x_function_arg_regno_p (REGNO)
#define DEFAULT_PCC_STRUCT_RETURN 0

/* Addresses.  */

#define MAX_REGS_PER_ADDRESS 2
#define HAVE_PRE_INCREMENT 1
#define HAVE_PRE_DECREMENT 1
#define HAVE_POST_INCREMENT 1
#define HAVE_POST_DECREMENT 1
#define HAVE_PRE_MODIFY_DISP 1
#define HAVE_POST_MODIFY_DISP 1
#define HAVE_PRE_MODIFY_REG 1
#define HAVE_POST_MODIFY_REG 1

/* Costs.  */

#define BRANCH_COST(SPEED, PREDICTABLE) c4x_branch_cost (SPEED)
#define LOGICAL_OP_NON_SHORT_CIRCUIT 0
#define SLOW_BYTE_ACCESS 1
#define NO_FUNCTION_CSE 1
#define MOVE_MAX 1
#define MOVE_RATIO(SPEED) ((SPEED) ? 9 : 3)
#define CLEAR_RATIO(SPEED) (2 * MOVE_RATIO (SPEED))
#define SET_RATIO(SPEED) CLEAR_RATIO (SPEED)

#define STORE_FLAG_VALUE 1
#define REVERSIBLE_CC_MODE(MODE) 1
#define TARGET_SUPPORTS_WIDE_INT 1

#define ADJUST_INSN_LENGTH(INSN, LENGTH)                                      \
  ((LENGTH) = c4x_adjust_insn_length (INSN, LENGTH))

#endif /* GCC_C4X_H */
