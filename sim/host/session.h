/* One program on one simulated processor, with its host.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef HOST_SESSION_H
#define HOST_SESSION_H

#include "c4x-board.h"
#include "host/host.h"

struct session
{
  struct c4x_sim *sim;
  struct target target;
  struct program program; /* Empty if there is none.  */
  struct host host;
  const char *storm_handler; /* Named as in C or as in assembly.  */
  uint32_t storm_address;
  uint32_t storm_period; /* Zero for no storm.  */
  uint32_t clock; /* Cycles per second, on a board.  */
  bool from_reset; /* Start there, not at the entry point.  */
  const char *message; /* Explains the latest stop.  */
  bool debugger_serves; /* A remote client does the host I/O.  */
  bool unserved; /* A breakpoint came before the service at PC.  */
};

enum outcome
{
  OUTCOME_STEPPED,
  OUTCOME_LIMIT,
  OUTCOME_BREAKPOINT,
  OUTCOME_WATCHPOINT,
  OUTCOME_EXIT, /* The status is in the host.  */
  OUTCOME_ASLEEP,
  OUTCOME_BAD_CODE,
  OUTCOME_BAD_ACCESS
};

/* Prepare to run the program from its start; with LOAD, load it first.
   Return a message, which the caller frees, if that fails.  */
char *start_session (struct session *session, bool load);

/* Read the program's file again, for the next start.  Return a message, and
   keep the old program, if that fails.  */
char *reread_program (struct session *session);

/* Leave host I/O to a remote client, until the next start.  */
void leave_host_io (struct session *session);

/* Run until cycle LIMIT, or for one instruction, serving host I/O.  */
enum outcome run_session (struct session *session, uint64_t limit);
enum outcome step_session (struct session *session);

#endif
