/* The instruction trace, and the report of a fault.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run/report.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#define BACKTRACE_FRAMES 24

const char *const stall_names[C4X_STALLS]
    = { "branch", "register", "data", "fetch", "idle" };

void
start_trace (struct trace *trace, struct session *session, FILE *out)
{
  *trace = (struct trace){ .out = out,
			   .session = session,
			   .cycles = c4x_cycles (session->sim) };
  for (unsigned i = 0; i < C4X_REGISTERS; i++)
    trace->registers[i] = c4x_get_register (session->sim, i);
}

static void
print_effects (struct trace *trace, const struct c4x_event *event)
{
  const struct c4x_sim *sim = trace->session->sim;
  for (unsigned i = 0; i < C4X_REGISTERS; i++)
    {
      uint64_t value = c4x_get_register (sim, i);
      if (i != C4X_PC && value != trace->registers[i])
	{
	  fprintf (trace->out,
		   " %s=", c4x_register_name (c4x_is_c4x (sim), i));
	  if (c4x_is_extended (i))
	    fprintf (trace->out, "%02x:%08x", (unsigned) (value >> 32),
		     (uint32_t) value);
	  else
	    fprintf (trace->out, "%x", (uint32_t) value);
	}
      trace->registers[i] = value;
    }
  for (unsigned i = 0; i < event->stores; i++)
    fprintf (trace->out, " [%x]=%08x", event->store[i].address,
	     event->store[i].value);
  for (unsigned i = 0; i < C4X_STALLS; i++)
    if (event->stalls[i])
      fprintf (trace->out, " +%" PRIu64 " %s", event->stalls[i],
	       stall_names[i]);
  fputs (event->annulled ? " annulled\n" : "\n", trace->out);
}

void
trace_event (struct trace *trace, const struct c4x_event *event)
{
  struct session *session = trace->session;
  const struct symbol *function
      = function_at (&session->program, event->address);
  if (function != trace->function)
    {
      char *name = source_name (function);
      fprintf (trace->out, "%s:\n", name);
      free (name);
      trace->function = function;
    }

  char text[100] = "(interrupt)";
  if (!event->interrupt)
    c4x_disassemble (session->sim, event->address, event->word, text,
		     sizeof text);
  fprintf (trace->out, "%10" PRIu64 "  %06x  %-28s", trace->cycles,
	   event->address, text);
  print_effects (trace, event);
  trace->cycles = c4x_cycles (session->sim);
}

static void
print_frame (const struct program *program, unsigned level, uint32_t address,
	     const char *line)
{
  const struct symbol *function = function_at (program, address);
  char *name = source_name (function);
  fprintf (stderr, "  #%-2u 0x%06x in %s", level, address, name);
  if (function && address != function->address)
    fprintf (stderr, "+0x%x", address - function->address);
  fprintf (stderr, "%s%s\n", line ? " at " : "", line ? line : "");
  free (name);
}

void
report_stop (struct session *session, const char *reason)
{
  struct c4x_sim *sim = session->sim;
  uint32_t frames[BACKTRACE_FRAMES] = { c4x_get_register (sim, C4X_PC) }, word;
  unsigned count = 1;
  while (count < BACKTRACE_FRAMES
	 && c4x_call_site (sim, count - 1, &frames[count]))
    count++;

  fprintf (stderr, "%s: %s\n", program_invocation_short_name, reason);
  if (c4x_peek (sim, frames[0], &word))
    {
      char text[100];
      c4x_disassemble (sim, frames[0], word, text, sizeof text);
      fprintf (stderr, "  at cycle %" PRIu64 ": %s\n", c4x_cycles (sim), text);
    }
  char **lines = source_lines (&session->program, frames, count);
  for (unsigned i = 0; i < count; i++)
    {
      print_frame (&session->program, i, frames[i], lines[i]);
      free (lines[i]);
    }
  free (lines);
  if (c4x_call_depth (sim) >= count)
    fprintf (stderr, "  and %u more\n", c4x_call_depth (sim) + 1 - count);
}
