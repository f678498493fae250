/* The command line of c4x-run.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RUN_OPTIONS_H
#define RUN_OPTIONS_H

#include "host/host.h"

/* Statuses of c4x-run's own, unless --error-status replaces them.  */
enum
{
  STATUS_LIMIT = 124,
  STATUS_FAULT = 125,
  STATUS_ERROR = 126
};

enum direction
{
  DIRECTION_IN = 1,
  DIRECTION_OUT = 2,
  DIRECTION_BOTH = 3
};

#define MAX_CONNECTIONS 12

struct options
{
  const char *program; /* Null if there is none.  */
  struct c4x_config config;
  const char *device;
  const char *board;
  const char *boot;
  bool from_reset;

  unsigned connection_count;
  struct connection
  {
    char *port;
    const char *endpoint;
    enum direction direction;
  } connections[MAX_CONNECTIONS];
  unsigned word_octets; /* Zero for as many as a word has.  */

  uint64_t max_cycles;
  char *storm_handler;
  uint32_t storm_period;
  int error_status; /* Zero for the usual ones.  */

  bool stats;
  const char *trace; /* "-" is standard error.  */
  const char *profile;
  const char *callgrind;

  const char *gdb;
  const char *target; /* Null for the simulator.  */
  unsigned timeout;
};

/* Fill in OPTIONS, and the caller's part of HOST.  */
void parse_options (int argc, char **argv, struct options *options,
		    struct host *host);

#endif
