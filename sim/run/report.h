/* What c4x-run tells of a run: its trace, its profile and its faults.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RUN_REPORT_H
#define RUN_REPORT_H

#include "host/session.h"

extern const char *const stall_names[C4X_STALLS];

struct trace
{
  FILE *out;
  struct session *session;
  const struct symbol *function; /* Of the latest line.  */
  uint64_t registers[C4X_REGISTERS];
  uint64_t cycles;
};

void start_trace (struct trace *trace, struct session *session, FILE *out);
void trace_event (struct trace *trace, const struct c4x_event *event);

/* Say on standard error that the run ended for REASON, and where it was.  */
void report_stop (struct session *session, const char *reason);

/* Executions, cycles, and then the stalls of each kind.  */
enum
{
  COST_EXECUTIONS,
  COST_CYCLES,
  COST_STALLS,
  COSTS = COST_STALLS + C4X_STALLS
};

struct cost
{
  uint64_t counts[COSTS];
};

struct address_cost
{
  uint32_t address;
  uint32_t word;
  struct cost cost;
  char *line;
  const struct symbol *function;
};

/* The calls from one place to one routine, with all that they cost.  */
struct call_cost
{
  uint32_t site;
  uint32_t callee;
  uint64_t calls;
  struct cost cost;
};

struct profile
{
  struct session *session;
  struct cost total;

  /* Both sorted by address, once the profile is finished.  */
  struct address_cost *addresses;
  size_t address_count;
  struct call_cost *calls;
  size_t call_count;

  struct htab *address_table;
  struct htab *call_table;
  struct open_call *stack;
  size_t depth;
  size_t room;
};

void start_profile (struct profile *profile, struct session *session);
void profile_event (struct profile *profile, const struct c4x_event *event);
void finish_profile (struct profile *profile);
void add_cost (struct cost *sum, const struct cost *more);
const struct address_cost *cost_at (const struct profile *profile,
				    uint32_t address);

void write_profile (const struct profile *profile, FILE *out);
void write_callgrind (const struct profile *profile, FILE *out);

#endif
