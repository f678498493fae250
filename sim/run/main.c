/* c4x-run: run a program in the simulator, or on a remote target.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/command.h"
#include "remote/client.h"
#include "remote/server.h"
#include "run/options.h"
#include "run/ports.h"
#include "run/report.h"

#include <errno.h>
#include <inttypes.h>
#include <libiberty/libiberty.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* How often the run looks for a signal.  */
#define CYCLES_PER_SLICE 1000000

#define C3X_VECTORS 0x40

struct run
{
  struct options options;
  struct session session;
  struct c4x_board *board;
  struct ports ports;
  struct trace trace;
  struct profile profile;
  FILE *profile_file;
  FILE *callgrind_file;
};

static volatile sig_atomic_t caught_signal;

static void
note_signal (int number)
{
  caught_signal = number;
}

/* Let the first request to stop finish the output files.  */
static void
catch_signals (void)
{
  struct sigaction action
      = { .sa_handler = note_signal, .sa_flags = SA_RESETHAND };
  sigaction (SIGINT, &action, NULL);
  sigaction (SIGTERM, &action, NULL);
}

static FILE *
open_file (const char *path, const char *mode)
{
  FILE *file = fopen (path, mode);
  if (!file)
    fatal ("%s: %s", path, xstrerror (errno));
  return file;
}

static FILE *
open_report (const char *path)
{
  return !path			   ? NULL
	 : strcmp (path, "-") == 0 ? stderr
				   : open_file (path, "we");
}

static void
close_report (FILE *file, const char *path)
{
  if (file && file != stderr && (ferror (file) | fclose (file)))
    fatal ("%s: %s", path, xstrerror (errno));
}

static void
refuse_overwriting (const char *output, const char *input)
{
  struct stat out, in;
  if (output && input && stat (output, &out) == 0 && stat (input, &in) == 0
      && S_ISREG (in.st_mode) && out.st_dev == in.st_dev
      && out.st_ino == in.st_ino)
    fatal ("%s: an output would overwrite this input", input);
}

static void
protect_input (const struct options *options, const char *input)
{
  refuse_overwriting (options->trace, input);
  refuse_overwriting (options->profile, input);
  refuse_overwriting (options->callgrind, input);
  for (unsigned i = 0; i < options->connection_count; i++)
    if (options->connections[i].direction == DIRECTION_OUT)
      refuse_overwriting (options->connections[i].endpoint, input);
}

static void
protect_inputs (const struct options *options)
{
  protect_input (options, options->program);
  protect_input (options, options->board);
  protect_input (options, options->boot);
  for (unsigned i = 0; i < options->connection_count; i++)
    if (options->connections[i].direction == DIRECTION_IN)
      protect_input (options, options->connections[i].endpoint);
}

static void
create_processor (struct run *run)
{
  struct options *options = &run->options;
  struct session *session = &run->session;
  options->config.c4x = session->program.c4x;
  if (!options->device && !options->board)
    {
      session->sim = c4x_create (&options->config);
      return;
    }

  FILE *file = options->board ? open_file (options->board, "r") : NULL;
  check (NULL,
	 c4x_read_board (options->device, file, options->board, &run->board));
  if (file)
    fclose (file);
  if (options->program
      && session->program.c4x != c4x_board_is_c4x (run->board))
    fatal ("%s: built for the %s family, which this device is not",
	   options->program, session->program.c4x ? "C4x" : "C3x");
  session->sim = c4x_create_on_board (&options->config, run->board);
  session->clock = c4x_board_clock (run->board);
}

static void
boot (struct run *run)
{
  const char *source = run->options.boot;
  for (unsigned i = 0; i < run->options.connection_count; i++)
    if (strcmp (source, run->options.connections[i].port) == 0)
      {
	check (source, c4x_boot_port (run->session.sim, source));
	return;
      }
  FILE *image = open_file (source, "rb");
  check (source, c4x_boot_image (run->session.sim, image));
  fclose (image);
}

/* Whether PROGRAM brings the vector table of a C3x without a boot loader.  */
static bool
loads_vectors (const struct program *program)
{
  for (size_t i = 0; i < program->section_count; i++)
    if (program->sections[i].loaded
	&& program->sections[i].load_address < C3X_VECTORS)
      return true;
  return false;
}

static void
observe (void *data, const struct c4x_event *event)
{
  struct run *run = data;
  if (run->trace.out)
    trace_event (&run->trace, event);
  if (run->profile.session)
    profile_event (&run->profile, event);
}

static void
prepare (struct run *run)
{
  const struct options *options = &run->options;
  struct session *session = &run->session;
  protect_inputs (options);
  create_processor (run);
  session->storm_handler = options->storm_handler;
  session->storm_period = options->storm_period;
  if (run->board && !options->from_reset && !loads_vectors (&session->program))
    c4x_assume_boot_loader (session->sim);
  session->from_reset = options->from_reset;
  check (options->program,
	 start_session (session, options->program && !options->boot));
  open_ports (&run->ports, options, session);
  if (options->boot)
    boot (run);

  run->profile_file = open_report (options->profile);
  run->callgrind_file = open_report (options->callgrind);
  if (options->trace)
    start_trace (&run->trace, session, open_report (options->trace));
  if (options->profile || options->callgrind)
    start_profile (&run->profile, session);
  if (options->trace || run->profile.session)
    c4x_observe (session->sim, observe, run);
}

static int
own_status (const struct run *run, int status)
{
  return run->options.error_status ? run->options.error_status : status;
}

/* Run to the end, and return the exit status.  */
static int
simulate (struct run *run)
{
  struct session *session = &run->session;
  uint64_t limit = run->options.max_cycles;
  enum outcome outcome = OUTCOME_LIMIT;
  catch_signals ();
  while (outcome == OUTCOME_LIMIT && c4x_cycles (session->sim) < limit
	 && !caught_signal)
    {
      uint64_t slice_end = c4x_cycles (session->sim) + CYCLES_PER_SLICE;
      outcome = run_session (session, slice_end < limit ? slice_end : limit);
    }
  if (outcome == OUTCOME_EXIT && !caught_signal)
    return session->host.status;
  report_stop (session, caught_signal ? strsignal (caught_signal)
			: outcome == OUTCOME_LIMIT
			    ? "the cycle limit is reached"
			    : session->message);
  return own_status (run,
		     outcome == OUTCOME_LIMIT ? STATUS_LIMIT : STATUS_FAULT);
}

static void
finish (struct run *run)
{
  const struct options *options = &run->options;
  struct c4x_sim *sim = run->session.sim;
  c4x_drain_ports (sim);
  close_ports (&run->ports);
  if (run->profile.session)
    finish_profile (&run->profile);
  if (run->profile_file)
    write_profile (&run->profile, run->profile_file);
  if (run->callgrind_file)
    write_callgrind (&run->profile, run->callgrind_file);
  close_report (run->trace.out, options->trace);
  close_report (run->profile_file, options->profile);
  close_report (run->callgrind_file, options->callgrind);
  if (!options->stats)
    return;

  fprintf (stderr, "cycles: %" PRIu64 "\ninstructions: %" PRIu64 "\n",
	   c4x_cycles (sim), c4x_instructions (sim));
  const struct section *stack = run->session.host.stack;
  if (stack && stack->size)
    fprintf (stderr, "stack: %u of %u words\n", c4x_peak_stack (sim),
	     stack->size);
}

static int
run_remotely (struct run *run)
{
  struct client *client
      = connect_target (run->options.target, run->options.timeout);
  load_remotely (client, &run->session.program);
  return run_on_target (client, &run->session.program, &run->session.host)
	     ? run->session.host.status
	     : own_status (run, STATUS_FAULT);
}

int
main (int argc, char **argv)
{
  static struct run run;
  start_command (argv);
  failure_status = STATUS_ERROR;
  setvbuf (stderr, NULL, _IOLBF, 0);
  parse_options (argc, argv, &run.options, &run.session.host);
  if (run.options.program)
    check (run.options.program,
	   read_program (run.options.program, &run.session.program));
  if (run.options.target)
    return run_remotely (&run);

  prepare (&run);
  int status = EXIT_SUCCESS;
  if (run.options.gdb)
    {
      struct link link;
      offer_link (&link, run.options.gdb, "the GDB server");
      serve_debuggers (&run.session, &link);
    }
  else
    status = simulate (&run);
  finish (&run);
  if (caught_signal)
    raise (caught_signal);
  return status;
}
