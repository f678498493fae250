/* The defaults are exact, and each kind of loop can be turned off.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c3x_family } } */
/* { dg-additional-options "-mno-rptb -mno-db -mno-bk" } */
/* { dg-additional-options "-mno-parallel-insns" } */

#include "options.h"

/* { dg-final { scan-assembler-times {\tmpyi} 3 } } */
/* { dg-final { scan-assembler-not {\trpt|\tdb|bk|\|\||\tpush\tr6} } } */
