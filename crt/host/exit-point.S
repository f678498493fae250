/* Ending the run.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

	.global	C$$EXIT

	.section .comms,"r"
	.word	COMMS_EXIT_POINT, C$$EXIT

/* void _exit (int status).  With no host it loops, still taking interrupts.  */
	function _exit
	integer_arguments 1
	ldiu	ar2,r0
C$$EXIT:
	br	C$$EXIT
