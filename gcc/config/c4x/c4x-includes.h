/* The headers of GCC that every file of the back end needs, in order.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_INCLUDES_H
#define GCC_C4X_INCLUDES_H

#define IN_TARGET_CODE 1
#define INCLUDE_ALGORITHM
#define INCLUDE_MEMORY
#define INCLUDE_VECTOR

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "predict.h"
#include "df.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "attribs.h"
#include "expmed.h"
#include "insn-config.h"
#include "optabs.h"
#include "regs.h"
#include "emit-rtl.h"
#include "recog.h"
#include "diagnostic-core.h"
#include "alias.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "varasm.h"
#include "calls.h"
#include "explow.h"
#include "expr.h"
#include "output.h"
#include "insn-attr.h"
#include "cfgrtl.h"
#include "rtl-iter.h"
#include "tree-pass.h"
#include "tm-constrs.h"

#include "c4x-function.h"
#include "c4x-internal.h"
#include "c4x-pass.h"

#endif /* GCC_C4X_INCLUDES_H */
