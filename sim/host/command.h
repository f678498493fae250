/* What the command-line programs share.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef HOST_COMMAND_H
#define HOST_COMMAND_H

#include <stdint.h>

/* The exit status of a program's own errors, which is 1 unless changed.  */
extern int failure_status;

void fatal (const char *format, ...)
    __attribute__ ((noreturn, format (printf, 1, 2)));

/* If MESSAGE is not null, report it, after SUBJECT if there is one, and
   exit.  */
void check (const char *subject, const char *message);

/* The number in TEXT, which is the argument of OPTION.  */
uint64_t parse_number (const char *option, const char *text, uint64_t low,
		       uint64_t high);

/* Use the short program name in all messages.  */
void start_command (char **argv);

_Noreturn void show_version (void);
_Noreturn void suggest_help (void);

#endif
