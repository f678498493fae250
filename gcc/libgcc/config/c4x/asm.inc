/* Macros for the assembly routines of libgcc.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* The compiler calls the ___c4x_ routines in the same way in both argument
   models.  Their operands are in R0 and R1.  They change only R0 to R3, the
   flags and, in the big model, DP, so a repeat block may call them.  */

/* Start the routine NAME in a section that the linker may drop.  */
#define FUNCTION(name) function name, .text.name

	.macro	function name, section
	.section \section,"x"
	entry	\name
	.endm

/* Define a further entry point.  */
	.macro	entry name
	.global	\name
\name:
	.endm

/* Make SYMBOL directly addressable.  This is one instruction in the big
   model and none in the small one.  */
	.macro	load_page symbol
#if defined _BIGMODEL && defined _C3x
	ldp	@\symbol
#elif defined _BIGMODEL
	ldpk	@\symbol
#endif
	.endm
