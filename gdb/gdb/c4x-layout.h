/* Finding the layout of a TMS320C3x/C4x frame from its code.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef C4X_LAYOUT_H
#define C4X_LAYOUT_H

#include "c4x-tdep.h"

/* A frame at one instruction.  Its base is the caller's SP, which is also
   DWARF's canonical frame address.  */

struct c4x_layout
{
  CORE_ADDR entry;

  /* Whether the function ends with RETI.  */
  bool handler;

  /* The frame's base is BASE_REGNUM plus BASE_OFFSET.  */
  int base_regnum;
  int base_offset;

  /* How far above the base each register was saved by PUSH and by PUSHF, or 0.
     The PC stands for the return address.  */
  int saved[C4X_PC_REGNUM + 1];
  int saved_float[C4X_PC_REGNUM + 1];

  /* The register with the return address, if that is not on the stack.  */
  int return_regnum;
};

/* Return the layout of the frame whose next instruction is at PC.  RETURNING
   says that PC is a return address.  */

extern gdb::optional<c4x_layout>
c4x_find_layout (struct gdbarch *gdbarch, CORE_ADDR pc, bool returning);

#endif /* C4X_LAYOUT_H */
