/* Octets and halves of words, by built-in function and in plain C.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "check.h"

struct packet
{
  unsigned kind : 8;
  int level : 8;
  int offset : 16;
};

static OPAQUE struct packet
build (struct packet packet, int level, int offset)
{
  packet.level = level;
  packet.offset = offset;
  return packet;
}

static OPAQUE void
check_word (unsigned x, unsigned y)
{
  CHECK ((x >> 8 & 0xff) == 0xb3);
  CHECK ((int) (x << 8) >> 24 == -0x5e);
#ifdef _C4x
  CHECK (__builtin_c4x_lb (x, 0) == -0x3c && __builtin_c4x_lb (y, 3) == 0x11);
  CHECK (__builtin_c4x_lbu (x, 2) == 0xa2 && __builtin_c4x_lbu (x, 3) == 0x91);
  CHECK (__builtin_c4x_lh (x, 1) == -0x6e5e
	 && __builtin_c4x_lh (y, 0) == 0x3344);
  CHECK (__builtin_c4x_lhu (x, 0) == 0xb3c4);
  CHECK (__builtin_c4x_mb (x, y, 2) == 0x9144b3c4);
  CHECK (__builtin_c4x_mh (x, y, 1) == 0x3344b3c4);
  CHECK (__builtin_c4x_lwl (x, y, 1) == 0x223344c4);
  CHECK (__builtin_c4x_lwr (x, y, 3) == 0x91a2b311);
#endif
  struct packet packet = build ((struct packet){ 7, 1, 2 }, x, y);
  CHECK (packet.kind == 7 && packet.level == -0x3c && packet.offset == 0x3344);
}

int
main (void)
{
  check_word (0x91a2b3c4, 0x11223344);
  return 0;
}
