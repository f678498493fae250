/* Definitions that share a library member, yet may each be replaced.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef C4X_OVERRIDABLE_H
#define C4X_OVERRIDABLE_H

/* Building a member for every small function, eight times over, is slow.  The
   linker drops unused functions anyway, and being weak lets a program define
   any one of a member's functions itself.  */
#define OVERRIDABLE __attribute__ ((weak))

/* Make NAME another name for TARGET, a function that the hardware cannot tell
   from it: float is double, long is int and wchar_t is char.  */
#define SYNONYM(name, target)                                                 \
  __asm__("\t.weak\t_" #name "\n\t.set\t_" #name ",_" #target)

#endif
