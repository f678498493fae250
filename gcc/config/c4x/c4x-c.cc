/* Predefined macros and pragmas of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "c-family/c-common.h"
#include "memmodel.h"
#include "tm_p.h"

/* Implement TARGET_CPU_CPP_BUILTINS.  All but the first are TI's names.  */

void
c4x_cpu_cpp_builtins (cpp_reader *pfile)
{
  int family = c4x_cpu_version / 10;

  cpp_define (pfile, "__c4x__");
  cpp_define_formatted (pfile, "_C%dx", family);
  cpp_define_formatted (pfile, "_TMS320C%dx", family);
  cpp_define_formatted (pfile, "_C%d", c4x_cpu_version);
  cpp_define_formatted (pfile, "_TMS320C%d", c4x_cpu_version);
  if (!TARGET_SMALL)
    cpp_define (pfile, "_BIGMODEL");
  if (!TARGET_MEMPARM)
    cpp_define (pfile, "_REGPARM");
}

/* Implement REGISTER_TARGET_PRAGMAS.  */

void
c4x_register_pragmas ()
{
}
