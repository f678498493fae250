/* Plain C gets the C4x's instructions for octets and halves.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile { target c4x_family } } */

struct fields
{
  unsigned low : 8, middle : 8, high : 16;
};

unsigned
third (unsigned x)
{
  return x >> 16 & 0xff;
}

unsigned
not_an_octet (unsigned x)
{
  return x >> 4 & 0xff;
}

void
insert (struct fields *p, unsigned x)
{
  p->middle = x;
}

/* { dg-final { scan-assembler-times {\tlbu} 1 } } */
/* { dg-final { scan-assembler-times {\tmb1\t} 1 } } */
