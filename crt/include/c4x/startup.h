/* What a program can ask of start-up and the linker scripts.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef _C4X_STARTUP_H
#define _C4X_STARTUP_H

/* Put a function or a variable in on-chip RAM block BLOCK, 0 to 3.  Start-up
   copies it there.  */
#define C4X_ON_CHIP_CODE(block)                                               \
  __attribute__ ((__section__ (".ram" #block ".text"), __noinline__))
#define C4X_ON_CHIP_DATA(block)                                               \
  __attribute__ ((__section__ (".ram" #block ".data")))

/* Start-up leaves such a variable as it finds it.  */
#define C4X_NO_INIT __attribute__ ((__section__ (".noinit")))

#include <_ansi.h>

_BEGIN_STD_C

/* If the program defines this, it runs first, to set up the buses.  It has a
   stack and its constants, but variables get their values afterwards.  */
void __c4x_early_init (void);

_END_STD_C

#endif
