/* A parsed address of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_ADDRESS_H
#define GCC_C4X_ADDRESS_H

/* An indirect address: a base register, and a step that is added to it for
   the access, for good, or both.  */

struct indirect_address
{
  enum update_kind
  {
    none,
    before,
    after
  };

  rtx base = NULL_RTX;
  update_kind update = none;

  /* The step is INDEX times DISPLACEMENT, which is then 1 or -1, or just
     DISPLACEMENT if there is no INDEX.  */
  rtx index = NULL_RTX;
  HOST_WIDE_INT displacement = 0;

  /* Whether the pointer wraps around a buffer whose length is in BK.  */
  bool circular = false;

  /* Whether IR0 is added with the carries running toward bit 0.  */
  bool reversed = false;

  bool parse (const_rtx);
  rtx build () const;

  /* Whether three-operand and parallel instructions can encode it.  */
  bool short_p () const { return IN_RANGE (displacement, -1, 1); }
};

#endif /* GCC_C4X_ADDRESS_H */
