/* The options that c4x-load and c4x-reset share.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "options.h"
#include "host/command.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char common_help[] = "\
  --target=TARGET       reach [HOST]:NUMBER or serial line DEVICE[,BAUD];\n\
                          the default is $C4X_TARGET\n\
  --timeout=SECONDS     give up on a silent target (default 5)\n\
  --help                show this help\n\
  --version             show the version\n";

static const struct option long_options[]
    = { { "start", no_argument, NULL, 's' },
	{ "help", no_argument, NULL, 'h' },
	{ "target", required_argument, NULL, 't' },
	{ "timeout", required_argument, NULL, 'T' },
	{ "version", no_argument, NULL, 'v' },
	{ NULL, 0, NULL, 0 } };

struct target_options
parse_target_options (int argc, char **argv, const char *usage, bool can_start)
{
  struct target_options options = { .target = getenv ("C4X_TARGET") };
  start_command (argv);
  for (int key;
       (key = getopt_long (argc, argv, "", long_options + !can_start, NULL))
       != -1;)
    switch (key)
      {
      case 's':
	options.start = true;
	break;
      case 't':
	options.target = optarg;
	break;
      case 'T':
	options.timeout = parse_number ("--timeout", optarg, 1, 3600);
	break;
      case 'h':
	printf ("%s%s", usage, common_help);
	exit (EXIT_SUCCESS);
      case 'v':
	show_version ();
      default:
	suggest_help ();
      }
  if (!options.target || !*options.target
      || strcmp (options.target, "sim") == 0)
    fatal ("name a board, or a simulator started with 'c4x-run --gdb', "
	   "by --target or C4X_TARGET");
  return options;
}
