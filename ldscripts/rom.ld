/* A big-model program that starts from the board's ROM at reset.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

REGION_ALIAS ("CONSTANTS", ROM)

INCLUDE ldscripts/reset.ld
