/* One program on one simulated processor, with its host.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/session.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>

static void
start_storm (struct session *session)
{
  if (session->storm_period)
    c4x_start_storm (session->sim, session->storm_address,
		     session->storm_period);
}

static char *
find_storm_handler (struct session *session)
{
  char *prefixed = concat ("_", session->storm_handler, NULL);
  const struct symbol *handler = find_symbol (&session->program, prefixed);
  free (prefixed);
  if (!handler
      && !(handler = find_symbol (&session->program, session->storm_handler)))
    return xasprintf ("there is no interrupt handler called '%s'",
		      session->storm_handler);
  session->storm_address = handler->address;
  return NULL;
}

char *
start_session (struct session *session, bool load)
{
  session->target = simulator_target (session->sim);
  session->debugger_serves = session->unserved = false;
  char *problem
      = load ? load_program (&session->program, &session->target, false)
	     : NULL;
  if (!problem && session->storm_period)
    problem = find_storm_handler (session);
  if (problem)
    return problem;
  if (load && session->from_reset)
    c4x_reset (session->sim);
  if (!attach_host (&session->host, &session->program, &session->target))
    return xstrdup ("its host I/O routines lie outside the memory map");

  const struct section *stack = session->host.stack;
  if (stack && stack->size)
    c4x_guard_stack (session->sim, stack->run_address, stack->size);

  /* A storm needs a stack, so it waits for the end of start-up.  */
  if (!session->host.has_point[POINT_ARGUMENTS])
    start_storm (session);
  return NULL;
}

void
leave_host_io (struct session *session)
{
  struct host *host = &session->host;
  for (unsigned point = 0; point < POINT_BUFFER; point++)
    {
      if (host->has_point[point])
	c4x_set_mark (session->sim, host->points[point], C4X_SERVICE, false);
      host->has_point[point] = false;
    }
  c4x_guard_stack (session->sim, 0, 0);
  session->debugger_serves = true;
}

char *
reread_program (struct session *session)
{
  struct program program;
  char *problem = read_program (session->program.path, &program);
  if (problem)
    return problem;
  if (program.c4x != c4x_is_c4x (session->sim))
    {
      free_program (&program);
      return xstrdup ("now built for the other family");
    }
  leave_host_io (session);
  session->host.stack = NULL;
  free_program (&session->program);
  session->program = program;
  return NULL;
}

static enum outcome
exit_quietly (struct session *session)
{
  session->host.status = 0;
  return OUTCOME_EXIT;
}

/* Serve the breakpoint at PC, if it is the host's.  */
static enum outcome
pass_service_point (struct session *session)
{
  struct host *host = &session->host;
  uint32_t pc = c4x_get_register (session->sim, C4X_PC);
  enum service service = serve (host, pc);
  session->message = host->problem;
  if (service == SERVICE_DONE && host->has_point[POINT_ARGUMENTS]
      && pc == host->points[POINT_ARGUMENTS])
    start_storm (session);
  return service == SERVICE_EXIT     ? OUTCOME_EXIT
	 : service == SERVICE_FAILED ? OUTCOME_BAD_ACCESS
				     : OUTCOME_STEPPED;
}

/* What STOP means for the session; OUTCOME_STEPPED if it can go on.  */
static enum outcome
interpret (struct session *session, enum c4x_stop stop)
{
  session->message = c4x_stop_message (session->sim);
  switch (stop)
    {
    case C4X_RUNNING:
      return OUTCOME_STEPPED;
    case C4X_LIMIT:
      return OUTCOME_LIMIT;
    case C4X_BREAKPOINT:
      /* A debugger's breakpoint comes first.  */
      return c4x_has_mark (session->sim,
			   c4x_get_register (session->sim, C4X_PC), C4X_BREAK)
		 ? OUTCOME_BREAKPOINT
		 : pass_service_point (session);
    case C4X_WATCHPOINT:
      return OUTCOME_WATCHPOINT;
    case C4X_ASLEEP:
      /* That is the only end for a program that cannot exit, and the natural
         one after a recording.  */
      return (!session->host.has_point[POINT_EXIT]
	      && !session->debugger_serves)
		     || c4x_recording_end (session->sim)
		 ? exit_quietly (session)
		 : OUTCOME_ASLEEP;
    case C4X_BAD_CODE:
      return OUTCOME_BAD_CODE;
    default:
      return OUTCOME_BAD_ACCESS;
    }
}

/* A program that never sleeps gets one second after its recording ends.  */
enum outcome
run_session (struct session *session, uint64_t limit)
{
  enum outcome outcome
      = session->unserved ? pass_service_point (session) : OUTCOME_STEPPED;
  while (outcome == OUTCOME_STEPPED)
    {
      uint64_t now = c4x_cycles (session->sim),
	       end = c4x_recording_end (session->sim);
      if (end && now >= end + session->clock)
	{
	  outcome = exit_quietly (session);
	  break;
	}
      uint64_t until
	  = !session->clock ? limit : (end ? end : now) + session->clock;
      outcome = interpret (
	  session, c4x_run (session->sim, until < limit ? until : limit));
      if (outcome == OUTCOME_LIMIT && until < limit)
	outcome = OUTCOME_STEPPED;
    }
  session->unserved = outcome == OUTCOME_BREAKPOINT;
  return outcome;
}

enum outcome
step_session (struct session *session)
{
  enum outcome outcome
      = session->unserved ? pass_service_point (session) : OUTCOME_STEPPED;
  session->unserved = false;
  if (outcome != OUTCOME_STEPPED)
    return outcome;

  /* A step passes a breakpoint at its own address.  */
  enum c4x_stop stop = c4x_step (session->sim);
  if (stop != C4X_BREAKPOINT)
    return interpret (session, stop);
  if ((outcome = pass_service_point (session)) != OUTCOME_STEPPED)
    return outcome;
  return interpret (session, c4x_step (session->sim));
}
