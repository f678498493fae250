/* A program that is loaded into the board's RAM.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

REGION_ALIAS ("CODE", RAM)
REGION_ALIAS ("CONSTANTS", RAM)

INCLUDE ldscripts/layout.ld
