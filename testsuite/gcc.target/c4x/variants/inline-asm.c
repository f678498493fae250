/* The constraints and modifiers of inline assembly, and naked functions.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

static int table[4] = { 10, 20, 30, 40 };
static long long wide = 0x100000002;

static __attribute__ ((naked)) int
answer (void)
{
  __asm__("ldi\t42,r0\n\trets");
}

static OPAQUE void
check_operands (int *p, int index, float x, long long pair)
{
  int i, j;
  float y;
  __asm__("ldi\t*+%1(%2),%0" : "=r"(i) : "a"(p), "x"(index), "m"(table));
  CHECK (i == 30);
  __asm__("addi3\t%1,%2,%0" : "=d"(i) : "rQ"(p[0]), "rQ"(p[3]));
  CHECK (i == 50);
  __asm__("ldi\t%1,%0" : "=r"(i) : "m"(table[1]));
  CHECK (i == 20);
  __asm__("ldi\t%1,%0\n\taddi\t%2,%0" : "=&r"(i) : "m"(table[1]), "m"(wide));
  CHECK (i == 22);
  __asm__("ldi\t%R1,%0" : "=r"(i) : "m"(wide));
  CHECK (i == 1);
  __asm__("ldi\t%2,%0\n\tldi\t%R2,%1" : "=&r"(i), "=r"(j) : "r"(pair));
  CHECK (i == 4 && j == 3);
  __asm__("mpyf\t%2,%0" : "=q"(y) : "0"(x), "H"(-1.5f));
  CHECK (y == -3);
  __asm__("ldi\t%1,%0\n\tandn\t%I2,%0\n\tor\t%H3,%0"
	  : "=r"(i)
	  : "I"(-1), "M"(~0xff), "N"(0x50000));
  CHECK (i == -251);

  register int count __asm__("rc") = index;
  __asm__("addi\t1,rc" : "+r"(count));
  CHECK (count == 3);

  __asm__ goto("cmpi\t2,%0\n\tbeq\t%l1" : : "r"(index) : : equal);
  CHECK (0);
equal:;
}

int
main (void)
{
  check_operands (table, 2, 2, 0x300000004);
  CHECK (answer () == 42);
  return 0;
}
