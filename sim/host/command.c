/* What the command-line programs share.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/command.h"

#include <errno.h>
#include <inttypes.h>
#include <libiberty/libiberty.h>
#include <libiberty/safe-ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

int failure_status = EXIT_FAILURE;

void
fatal (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  fflush (stdout);
  fprintf (stderr, "%s: ", program_invocation_short_name);
  vfprintf (stderr, format, arguments);
  fputc ('\n', stderr);
  va_end (arguments);
  exit (failure_status);
}

void
check (const char *subject, const char *message)
{
  if (message)
    fatal ("%s%s%s", subject ? subject : "", subject ? ": " : "", message);
}

uint64_t
parse_number (const char *option, const char *text, uint64_t low,
	      uint64_t high)
{
  char *end;
  errno = 0;
  uint64_t value = strtoull (
      text, &end, text[0] == '0' && TOLOWER (text[1]) == 'x' ? 16 : 10);
  if (!ISDIGIT (*text) || *end || errno || value < low || value > high)
    fatal ("%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'",
	   option, low, high, text);
  return value;
}

void
start_command (char **argv)
{
  argv[0] = program_invocation_name = program_invocation_short_name;
  xmalloc_set_program_name (argv[0]);
}

void
show_version (void)
{
  printf ("%s (GNU C4x-Tools) " VERSION "\n"
	  "Copyright (C) 2027 the GNU C4x-Tools authors.\n"
	  "This is free software, under the GNU GPL, version 3 or later.\n"
	  "There is NO WARRANTY, to the extent permitted by law.\n",
	  program_invocation_short_name);
  exit (EXIT_SUCCESS);
}

void
suggest_help (void)
{
  fprintf (stderr, "Try '%s --help' for more information.\n",
	   program_invocation_short_name);
  exit (failure_status);
}
