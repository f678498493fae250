/* The options that c4x-load and c4x-reset share.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef TARGET_OPTIONS_H
#define TARGET_OPTIONS_H

#include <stdbool.h>

struct target_options
{
  const char *target;
  unsigned timeout;
  bool start;
};

/* Read the options, and leave optind at the first operand.  USAGE starts the
   help text.  Only a command that CAN_START takes --start.  */
struct target_options parse_target_options (int argc, char **argv,
					    const char *usage, bool can_start);

#endif
