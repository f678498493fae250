/* A monitor through which c4x-load, c4x-run and GDB reach a board.
   Link with -lmonitor.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#ifndef _C4X_MONITOR_H
#define _C4X_MONITOR_H

#ifdef __cplusplus
extern "C" {
#endif

/* Serve GDB's remote protocol for ever.  GET waits for a character and PUT
   sends one; interrupts are off, so both must poll.  RESET, which may be
   null, puts the board's other hardware in order.  */
void c4x_monitor (int (*__get) (void), void (*__put) (int),
		  void (*__reset) (void)) __attribute__ ((__noreturn__));

#ifdef __cplusplus
}
#endif

#endif
