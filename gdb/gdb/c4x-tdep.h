/* What the files of the TMS320C3x/C4x port share.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef C4X_TDEP_H
#define C4X_TDEP_H

#include "gdbarch.h"

/* The raw registers are those of docs/remote-targets.md.  Up to the PC, their
   numbers are also the instruction set's and DWARF's.  */

enum c4x_regnum
{
  C4X_R0_REGNUM = 0,
  C4X_R2_REGNUM = 2,
  C4X_R3_REGNUM = 3,
  C4X_AR0_REGNUM = 8,
  C4X_AR2_REGNUM = 10,
  C4X_AR3_REGNUM = 11,
  C4X_DP_REGNUM = 16,
  C4X_SP_REGNUM = 20,
  C4X_ST_REGNUM = 21,
  C4X_RS_REGNUM = 25,
  C4X_RE_REGNUM = 26,
  C4X_RC_REGNUM = 27,
  C4X_R8_REGNUM = 28,
  C4X_R11_REGNUM = 31,
  C4X_PC_REGNUM = 32,
  C4X_EXPONENT0_REGNUM = 35,
  C4X_CYCLES_LOW_REGNUM = 47,
  C4X_CYCLES_HIGH_REGNUM = 48,
  /* The delayed branch or RPTS that is under way.  */
  C4X_PENDING_REGNUM = 49,
  C4X_PENDING_TARGET_REGNUM = 50,
  C4X_NUM_RAW_REGS,

  /* R0 to R11 as numbers of 40 bits.  */
  C4X_F0_REGNUM = C4X_NUM_RAW_REGS,
  /* The same as PUSHF saves them.  These have no names.  */
  C4X_SINGLE0_REGNUM = C4X_F0_REGNUM + 12,
  C4X_CYCLES_REGNUM = C4X_SINGLE0_REGNUM + 12,
  C4X_NUM_REGS
};

/* The registers that an instruction can name.  */
constexpr int C4X_NUM_CPU_REGS = 32;

constexpr int C4X_WORD_OCTETS = 4;

/* Bits of ST.  */
constexpr ULONGEST C4X_ST_OVM = 1 << 7;
constexpr ULONGEST C4X_ST_RM = 1 << 8;

struct c4x_gdbarch_tdep : gdbarch_tdep_base
{
  /* Whether arguments are passed in registers.  */
  bool regparm = true;

  /* The type of ST, made when it is first needed.  */
  struct type *status_type = nullptr;
};

/* Return true for a C4x, and false for a C3x.  */

static inline bool
c4x_family_p (struct gdbarch *gdbarch)
{
  return gdbarch_bfd_arch_info (gdbarch)->mach != bfd_mach_tic3x;
}

/* If REGNUM is an exponent or a floating view of one of R0 to R11, return that
   register.  Otherwise return -1.  */

extern int c4x_viewed_regnum (int regnum);

/* Return the view of REGNUM, one of R0 to R11, for a number of TYPE.  */

extern int c4x_float_view (int regnum, struct type *type);

/* Each of these installs one file's methods.  */

extern void c4x_init_registers (struct gdbarch *gdbarch);
extern void c4x_init_frames (struct gdbarch *gdbarch);
extern void c4x_init_calls (struct gdbarch *gdbarch);
extern void c4x_init_stepping (struct gdbarch *gdbarch);

#endif /* C4X_TDEP_H */
