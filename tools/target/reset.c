/* c4x-reset: reset a remote target.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/command.h"
#include "options.h"
#include "remote/client.h"

#include <stdlib.h>
#include <unistd.h>

static const char usage[] = "\
Usage: c4x-reset [OPTION]...\n\
Reset a TMS320C3x or C4x target, and leave it stopped.\n\
\n";

int
main (int argc, char **argv)
{
  struct target_options options
      = parse_target_options (argc, argv, usage, false);
  if (optind != argc)
    fatal ("unexpected argument '%s'", argv[optind]);
  reset_target (connect_target (options.target, options.timeout));
  return EXIT_SUCCESS;
}
