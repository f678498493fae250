/* The exception state of the running task.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include "exception-state.h"

struct __c4x_exception_state __c4x_exception_state
    __attribute__ ((section (".bss.exception_state")));
