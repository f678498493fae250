/* What the programs in ROM share: vectors where reset finds them.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

REGION_ALIAS ("CODE", ROM)
EXTERN (___c4x_vector_pointer)

SECTIONS
{
  .vectors : { KEEP (*(.vectors)) } > ROM
}

/* A C4x's pins can also choose 0x80000000.  */
ASSERT ((ORIGIN (ROM) & 0x7fffffff) == 0,
	"the board's ROM must start at the reset vector")

INCLUDE ldscripts/layout.ld
