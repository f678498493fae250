/* The ends of .init and .fini.  This is a library member so that it is
   linked after the fragments of the program's own objects.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

	.global	___c4x_init_end

	.section .init,"x"
___c4x_init_end:
	rets

	.section .fini,"x"
	rets
