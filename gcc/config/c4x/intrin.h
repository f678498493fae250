/* TI's intrinsic functions, and names for the control registers.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef _INTRIN_H
#define _INTRIN_H

#define __C4X_INTRINSIC                                                       \
  static __inline__ __attribute__ ((__always_inline__, __artificial__))

/* TI's header declares these too.  The compiler expands them inline.  */
#ifdef __cplusplus
#include <math.h>
#include <stdlib.h>
#else
int abs (int);
long labs (long);
double fabs (double);
#endif

__C4X_INTRINSIC int
ansi_ftoi (float __x)
{
  return __builtin_c4x_ansi_ftoi (__x);
}

__C4X_INTRINSIC int
fast_ftoi (float __x)
{
  return __builtin_c4x_fast_ftoi (__x);
}

__C4X_INTRINSIC int
fast_imult (int __x, int __y)
{
  return __builtin_c4x_fast_imult (__x, __y);
}

#ifdef _C4x
__C4X_INTRINSIC float
fast_invf (float __x)
{
  return __builtin_c4x_rcpf (__x);
}

__C4X_INTRINSIC double
toieee (double __x)
{
  return __builtin_c4x_toieee (__x);
}

__C4X_INTRINSIC double
frieee (double __x)
{
  return __builtin_c4x_frieee (__x);
}
#endif

/* The registers that __builtin_c4x_read_control and its relatives take.  */
#define C4X_ST 21
#ifdef _C3x
#define C4X_IE 22
#define C4X_IF 23
#define C4X_IOF 24
#else
#define C4X_DIE 22
#define C4X_IIE 23
#define C4X_IIF 24
#define C4X_IVTP 32
#define C4X_TVTP 33
#endif

/* The bits of ST that are not the compiler's.  */
#define C4X_ST_OVM 0x80
#define C4X_ST_CF 0x400
#define C4X_ST_CE 0x800
#define C4X_ST_CC 0x1000
#define C4X_ST_GIE 0x2000

__C4X_INTRINSIC void
c4x_enable_interrupts (void)
{
  __builtin_c4x_set_control (C4X_ST, C4X_ST_GIE);
}

/* Return what c4x_restore_interrupts needs to undo this.  */
__C4X_INTRINSIC unsigned
c4x_disable_interrupts (void)
{
  unsigned __status = __builtin_c4x_read_control (C4X_ST);
  __builtin_c4x_clear_control (C4X_ST, C4X_ST_GIE);
  return __status & C4X_ST_GIE;
}

__C4X_INTRINSIC void
c4x_restore_interrupts (unsigned __were_enabled)
{
  __builtin_c4x_set_control (C4X_ST, __were_enabled);
}

#undef __C4X_INTRINSIC

#endif /* _INTRIN_H */
