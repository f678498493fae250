/* The command line of c4x-run.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run/options.h"
#include "host/command.h"

#include <errno.h>
#include <getopt.h>
#include <libiberty/libiberty.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char help[] = "\
Usage: c4x-run [OPTION]... PROGRAM [ARGUMENT]...\n\
Run a TMS320C3x or C4x program in the simulator, or on a remote target.\n\
\n\
Measuring:\n\
  --stats               print cycles, instructions and peak stack use\n\
  --trace[=FILE]        list every instruction with its stalls and effects\n\
  --profile[=FILE]      list cycles and stalls by function, line and address\n\
  --callgrind=FILE      write the profile for KCachegrind\n\
\n\
Checking:\n\
  --max-cycles=N        stop after N cycles\n\
  --storm=HANDLER[,N]   interrupt into HANDLER after every N instructions\n\
  --fill=WORD           start RAM and undefined registers as WORD, not 0\n\
  --seed-error=E        make RCPF and RSQRF wrong by E/256, from -1 to 1\n\
  --ignore-errata       run code that some revisions of the C4x mishandle\n\
  --error-status=N      use N for all of the statuses below\n\
\n\
Devices:\n\
  --device=NAME         be a c30, c31, c32, vc33, c40 or c44\n\
  --board=FILE          read the board's external memory from FILE\n\
  --reset               start from the reset vector, not the entry point\n\
  --boot=FILE|PORT      boot from a ROM image or a port; PROGRAM, which is\n\
                          optional, then gives only symbols and host I/O\n\
  --input=PORT=FILE     feed a port, such as serial0, from a raw or WAV file\n\
  --output=PORT=FILE    write what a port sends to a raw or WAV file\n\
  --connect=PORT=END    tie a port to 'pty', or listen on [HOST]:NUMBER\n\
  --word-octets=N       carry each of a port's words as N raw octets\n\
\n\
The host:\n\
  --allow=DIRECTORY     let the program use files there, besides under the\n\
                          working and temporary directories\n\
  --env=NAME[=VALUE]    let the program see an environment variable\n\
\n\
GDB's remote protocol:\n\
  --gdb=END             serve it on [HOST]:NUMBER, 'pty', or '-' for the\n\
                          standard streams; a device needs no PROGRAM\n\
  --target=TARGET       run on [HOST]:NUMBER, on DEVICE[,BAUD] or on 'sim';\n\
                          the default is $C4X_TARGET, or else 'sim'\n\
  --timeout=SECONDS     give up on a silent target (default 5)\n\
\n\
  --help                show this help\n\
  --version             show the version\n\
\n\
The exit status is the program's, or 124 at the cycle limit, 125 if the\n\
program is stopped for a fault, and 126 if it cannot be run.\n";

/* Those from STATS on apply only to the simulator.  */
enum key
{
  HELP = 256,
  SHOW_VERSION,
  ALLOW,
  ENV,
  ERROR_STATUS,
  TARGET,
  TIMEOUT,
  STATS,
  TRACE,
  PROFILE,
  CALLGRIND,
  MAX_CYCLES,
  STORM,
  FILL,
  SEED_ERROR,
  IGNORE_ERRATA,
  DEVICE,
  BOARD,
  RESET,
  BOOT,
  INPUT,
  OUTPUT,
  CONNECT,
  WORD_OCTETS,
  GDB
};

static const struct option long_options[]
    = { { "allow", required_argument, NULL, ALLOW },
	{ "board", required_argument, NULL, BOARD },
	{ "boot", required_argument, NULL, BOOT },
	{ "callgrind", required_argument, NULL, CALLGRIND },
	{ "connect", required_argument, NULL, CONNECT },
	{ "device", required_argument, NULL, DEVICE },
	{ "env", required_argument, NULL, ENV },
	{ "error-status", required_argument, NULL, ERROR_STATUS },
	{ "fill", required_argument, NULL, FILL },
	{ "gdb", required_argument, NULL, GDB },
	{ "help", no_argument, NULL, HELP },
	{ "ignore-errata", no_argument, NULL, IGNORE_ERRATA },
	{ "input", required_argument, NULL, INPUT },
	{ "max-cycles", required_argument, NULL, MAX_CYCLES },
	{ "output", required_argument, NULL, OUTPUT },
	{ "profile", optional_argument, NULL, PROFILE },
	{ "reset", no_argument, NULL, RESET },
	{ "seed-error", required_argument, NULL, SEED_ERROR },
	{ "stats", no_argument, NULL, STATS },
	{ "storm", required_argument, NULL, STORM },
	{ "target", required_argument, NULL, TARGET },
	{ "timeout", required_argument, NULL, TIMEOUT },
	{ "trace", optional_argument, NULL, TRACE },
	{ "version", no_argument, NULL, SHOW_VERSION },
	{ "word-octets", required_argument, NULL, WORD_OCTETS },
	{ NULL, 0, NULL, 0 } };

static void
add_variable (struct host *host, const char *text)
{
  const char *value = getenv (text);
  if (!strchr (text, '=') && !value)
    return;
  size_t count = countargv (host->environment);
  host->environment = XRESIZEVEC (char *, host->environment, count + 2);
  host->environment[count]
      = concat (text, strchr (text, '=') ? NULL : "=", value, NULL);
  host->environment[count + 1] = NULL;
}

static void
add_connection (struct options *options, const char *text,
		enum direction direction)
{
  const char *equals = strchr (text, '=');
  if (!equals || !equals[1])
    fatal ("expected a port, '=' and what it is tied to, not '%s'", text);
  if (options->connection_count == MAX_CONNECTIONS)
    fatal ("no device has that many ports");
  options->connections[options->connection_count++]
      = (struct connection){ xstrndup (text, equals - text), equals + 1,
			     direction };
}

static void
set_storm (struct options *options, const char *text)
{
  size_t length = strcspn (text, ",");
  options->storm_handler = xstrndup (text, length);
  options->storm_period
      = text[length]
	    ? parse_number ("--storm", text + length + 1, 1, UINT32_MAX)
	    : 1;
}

static double
parse_seed_error (const char *text)
{
  char *end;
  double error = strtod (text, &end);
  if (*end || error == 0 || !(fabs (error) <= 1))
    fatal ("--seed-error takes a number from -1 to 1 other than 0, not '%s'",
	   text);
  return error / 256;
}

static void
set_device_option (struct options *options, enum key key)
{
  switch (key)
    {
    case DEVICE:
      options->device = optarg;
      break;
    case BOARD:
      options->board = optarg;
      break;
    case RESET:
      options->from_reset = true;
      break;
    case BOOT:
      options->boot = optarg;
      break;
    case INPUT:
    case OUTPUT:
    case CONNECT:
      add_connection (options, optarg, DIRECTION_IN + key - INPUT);
      break;
    case WORD_OCTETS:
      options->word_octets = parse_number ("--word-octets", optarg, 1, 4);
      break;
    default:
      options->gdb = optarg;
    }
}

static void
set_simulator_option (struct options *options, enum key key)
{
  switch (key)
    {
    case STATS:
      options->stats = true;
      break;
    case TRACE:
      options->trace = optarg ? optarg : "-";
      break;
    case PROFILE:
      options->profile = optarg ? optarg : "-";
      break;
    case CALLGRIND:
      options->callgrind = optarg;
      break;
    case MAX_CYCLES:
      options->max_cycles
	  = parse_number ("--max-cycles", optarg, 1, INT64_MAX);
      break;
    case STORM:
      set_storm (options, optarg);
      break;
    case FILL:
      options->config.fill = parse_number ("--fill", optarg, 0, UINT32_MAX);
      break;
    case SEED_ERROR:
      options->config.seed_error = parse_seed_error (optarg);
      break;
    case IGNORE_ERRATA:
      options->config.ignore_errata = true;
      break;
    default:
      set_device_option (options, key);
    }
}

static void
set_general_option (struct options *options, struct host *host, int key)
{
  switch (key)
    {
    case HELP:
      fputs (help, stdout);
      exit (EXIT_SUCCESS);
    case SHOW_VERSION:
      show_version ();
    case ALLOW:
      if (!allow_directory (&host->sandbox, optarg))
	fatal ("%s: %s", optarg, xstrerror (errno));
      break;
    case ENV:
      add_variable (host, optarg);
      break;
    case ERROR_STATUS:
      failure_status = options->error_status
	  = parse_number ("--error-status", optarg, 1, 255);
      break;
    case TARGET:
      options->target = optarg;
      break;
    case TIMEOUT:
      options->timeout = parse_number ("--timeout", optarg, 1, 3600);
      break;
    default:
      suggest_help ();
    }
}

void
parse_options (int argc, char **argv, struct options *options,
	       struct host *host)
{
  const char *simulator_option = NULL;
  int key, which;
  *options = (struct options){ .max_cycles = INT64_MAX };
  while ((key = getopt_long (argc, argv, "+", long_options, &which)) != -1)
    if (key >= STATS)
      {
	simulator_option = long_options[which].name;
	set_simulator_option (options, key);
      }
    else
      set_general_option (options, host, key);

  /* Asking for what only the simulator does outweighs the environment.  */
  if (!options->target && !simulator_option)
    options->target = getenv ("C4X_TARGET");
  if (options->target
      && (!*options->target || strcmp (options->target, "sim") == 0))
    options->target = NULL;
  if (options->target && simulator_option)
    fatal ("--%s needs the simulator, not a remote target", simulator_option);

  options->program = argv[optind];
  host->arguments = argv + optind;
  allow_defaults (&host->sandbox);
  if (!options->program
      && !((options->device || options->board)
	   && (options->gdb || options->boot)))
    {
      fprintf (stderr, "c4x-run: no program to run\n");
      suggest_help ();
    }
}
