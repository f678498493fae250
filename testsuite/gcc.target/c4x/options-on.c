/* Options that trade exactness or latency for speed take effect.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c3x_family } } */
/* { dg-additional-options "-mmpyi -mfast-fix -mrpts -mpreserve-float" } */

#include "options.h"

/* { dg-final { scan-assembler-times {\tmpyi} 1 } } */
/* { dg-final { scan-assembler {_convert:\n\tfix\tr2,r0\n\trets} } } */
/* { dg-final { scan-assembler {\trpts\t} } } */
/* { dg-final { scan-assembler {\tpush\tr6\n\tpushf\tr6\n} } } */
/* { dg-final { scan-assembler {\tdbu} } } */
/* { dg-final { scan-assembler {\|\|} } } */
