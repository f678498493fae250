/* The C4x's control registers go by their own names.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c4x_family } } */

register unsigned enables __asm__("iie");

void
enable (void)
{
  enables |= 4;
}

/* { dg-final { scan-assembler {\tor\t4,iie\n} } } */
