/* How the driver runs the assembler and linker for the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Expand to C3X for a processor of that family, otherwise to C4X.  */
#define C4X_BY_FAMILY(C3X, C4X) "%{mcpu=3*:" C3X ";:" C4X "}"

#define MULTILIB_DEFAULTS                                                     \
  {                                                                           \
    "mcpu=40", "mbig", "mregparm"                                             \
  }

/* clang-format off */
#undef ASM_SPEC
#define ASM_SPEC							\
  "%{mcpu=*:-m%*;:-m40} %{mmemparm:-p;:-r} %{msmall:-s;:-b} "		\
  "%{maugmented:-menhanced}"

/* A memory map is three scripts: the device, the board, and the layout.  */
#define C4X_MEMORY_MAP_SPEC						\
  "%{mcpu=*:-T ldscripts/c%*.ld;:-T ldscripts/c40.ld} "			\
  "%{mboard=*:-T %*;:-T ldscripts/board.ld} "				\
  "%{mmemory=rom:%{msmall:-T ldscripts/rom-small.ld;"			\
  ":-T ldscripts/rom.ld};"						\
  ":%{mcpu=*:-T ldscripts/c%*-ram.ld;:-T ldscripts/c40-ram.ld}}"

#undef LINK_SPEC
#define LINK_SPEC							\
  "--architecture " C4X_BY_FAMILY ("c3x", "c4x") 			\
  " %{!r:--gc-sections %{mmemory=*|mboard=*:" C4X_MEMORY_MAP_SPEC "}}"

#undef STARTFILE_SPEC
#define STARTFILE_SPEC							\
  C4X_BY_FAMILY ("%{msmall:%{mmemparm:crt0_3sm.o%s;:crt0_3sr.o%s};"	\
		 ":%{mmemparm:crt0_3bm.o%s;:crt0_3br.o%s}}",		\
		 "%{msmall:%{mmemparm:crt0_4sm.o%s;:crt0_4sr.o%s};"	\
		 ":%{mmemparm:crt0_4bm.o%s;:crt0_4br.o%s}}")
/* clang-format on */

#undef ENDFILE_SPEC
#define ENDFILE_SPEC ""

#undef LIB_SPEC
#define LIB_SPEC "-lc"

#undef LINK_GCC_C_SEQUENCE_SPEC
#define LINK_GCC_C_SEQUENCE_SPEC "--start-group %G %{!nolibc:%L} --end-group"

/* The assembler reads files with these suffixes in TI's dialect.  */
/* clang-format off */
#define TARGET_DEFAULT_COMPILERS					\
  { ".asm", "@assembler", 0, 0, 0 }, { ".ASM", "@assembler", 0, 0, 0 }
/* clang-format on */
