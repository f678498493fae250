/* What the programs in this directory share.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The exit status tells which line failed.  */
#define CHECK(CONDITION)                                                      \
  ((CONDITION) ? (void) 0 : __builtin__exit (1 + (__LINE__ - 1) % 255))

/* For a function that must really be called, as it is written.  */
#define OPAQUE __attribute__ ((noipa))
