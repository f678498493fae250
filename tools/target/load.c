/* c4x-load: load a program into a remote target.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/command.h"
#include "options.h"
#include "remote/client.h"

#include <stdlib.h>
#include <unistd.h>

static const char usage[] = "\
Usage: c4x-load [OPTION]... PROGRAM\n\
Reset a TMS320C3x or C4x target, load PROGRAM into it, and verify the load.\n\
\n\
  --start               then start the program, with no host I/O\n";

int
main (int argc, char **argv)
{
  struct target_options options
      = parse_target_options (argc, argv, usage, true);
  struct program program;
  if (optind != argc - 1)
    fatal ("name one program to load");
  check (argv[optind], read_program (argv[optind], &program));

  struct client *client = connect_target (options.target, options.timeout);
  load_remotely (client, &program);
  if (options.start)
    release_target (client);
  return EXIT_SUCCESS;
}
