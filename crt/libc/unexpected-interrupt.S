/* The end of an interrupt that has no handler.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "macros.inc"

#define STATUS_OF_SIGILL (128 + 4)

/* Stop the run.  A program may define its own, as an interrupt function.  */
	function __c4x_unexpected_interrupt
	ldiu	STATUS_OF_SIGILL,ar2
	push	ar2
	call	__exit
