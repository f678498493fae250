/* Writing a profile, as tables and in callgrind's format.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "run/report.h"

#include <inttypes.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

struct row
{
  char *name;
  struct cost cost;
};

static int
compare_names (const void *left, const void *right)
{
  return strcmp (((const struct row *) left)->name,
		 ((const struct row *) right)->name);
}

static int
compare_cycles (const void *left, const void *right)
{
  uint64_t a = ((const struct row *) left)->cost.counts[COST_CYCLES],
	   b = ((const struct row *) right)->cost.counts[COST_CYCLES];
  return a == b ? compare_names (left, right) : a > b ? -1 : 1;
}

static void
print_heading (FILE *out, const char *subject)
{
  fprintf (out, "%12s %6s %12s", "cycles", "%", "executed");
  for (unsigned i = 0; i < C4X_STALLS; i++)
    fprintf (out, " %9s", stall_names[i]);
  fprintf (out, "  %s\n", subject);
}

static void
print_cost (const struct profile *profile, FILE *out, const struct cost *cost)
{
  const uint64_t *counts = cost->counts,
		 total = profile->total.counts[COST_CYCLES];
  fprintf (out, "%12" PRIu64 " %6.2f %12" PRIu64, counts[COST_CYCLES],
	   total ? 100.0 * counts[COST_CYCLES] / total : 0,
	   counts[COST_EXECUTIONS]);
  for (unsigned i = COST_STALLS; i < COSTS; i++)
    fprintf (out, " %9" PRIu64, counts[i]);
  fputs ("  ", out);
}

/* Print the cost of each function, or BY_LINE of each line, dearest first.  */
static void
print_totals (const struct profile *profile, FILE *out, bool by_line)
{
  struct row *rows = XNEWVEC (struct row, profile->address_count);
  size_t count = 0, merged = 0;
  for (size_t i = 0; i < profile->address_count; i++)
    {
      const struct address_cost *record = &profile->addresses[i];
      if (!by_line || record->line)
	rows[count++] = (struct row){ by_line ? xstrdup (record->line)
					      : source_name (record->function),
				      record->cost };
    }
  qsort (rows, count, sizeof *rows, compare_names);
  for (size_t i = 0; i < count; i++)
    if (merged && compare_names (&rows[merged - 1], &rows[i]) == 0)
      {
	add_cost (&rows[merged - 1].cost, &rows[i].cost);
	free (rows[i].name);
      }
    else
      rows[merged++] = rows[i];
  qsort (rows, merged, sizeof *rows, compare_cycles);

  if (merged)
    print_heading (out, by_line ? "line" : "function");
  for (size_t i = 0; i < merged; i++)
    {
      print_cost (profile, out, &rows[i].cost);
      fprintf (out, "%s\n%s", rows[i].name, i + 1 == merged ? "\n" : "");
      free (rows[i].name);
    }
  free (rows);
}

static bool
starts_function (const struct profile *profile, size_t i)
{
  return i == 0
	 || profile->addresses[i].function
		!= profile->addresses[i - 1].function;
}

static void
print_function (FILE *out, const char *before, const struct symbol *function,
		const char *after)
{
  char *name = source_name (function);
  fprintf (out, "%s%s%s\n", before, name, after);
  free (name);
}

void
write_profile (const struct profile *profile, FILE *out)
{
  print_totals (profile, out, false);
  print_totals (profile, out, true);
  print_heading (out, "address");
  for (size_t i = 0; i < profile->address_count; i++)
    {
      const struct address_cost *record = &profile->addresses[i];
      char text[100] = "(interrupted)";
      if (starts_function (profile, i))
	print_function (out, "", record->function, ":");
      if (record->cost.counts[COST_EXECUTIONS])
	c4x_disassemble (profile->session->sim, record->address, record->word,
			 text, sizeof text);
      print_cost (profile, out, &record->cost);
      fprintf (out, "%06x  %s\n", record->address, text);
    }
}

/* Write KEY=FILE for RECORD, which may be null; return its line number.  */
static int
print_file (FILE *out, const char *key, const struct address_cost *record)
{
  const char *line = record && record->line ? record->line : "???:0",
	     *colon = strrchr (line, ':');
  fprintf (out, "%s=%.*s\n", key, (int) (colon - line), line);
  return atoi (colon + 1);
}

static void
print_counts (FILE *out, const struct cost *cost)
{
  fprintf (out, " %" PRIu64, cost->counts[COST_CYCLES]);
  for (unsigned i = 0; i < COSTS; i++)
    if (i != COST_CYCLES)
      fprintf (out, " %" PRIu64, cost->counts[i]);
  fputc ('\n', out);
}

static void
print_call (const struct profile *profile, FILE *out,
	    const struct call_cost *call, int line)
{
  int callee_line = print_file (out, "cfi", cost_at (profile, call->callee));
  print_function (
      out, "cfn=", function_at (&profile->session->program, call->callee), "");
  fprintf (out, "calls=%" PRIu64 " 0x%x %d\n", call->calls, call->callee,
	   callee_line);
  fprintf (out, "0x%x %d", call->site, line);
  print_counts (out, &call->cost);
}

void
write_callgrind (const struct profile *profile, FILE *out)
{
  const char *path = profile->session->program.path
			 ? profile->session->program.path
			 : "???";
  fprintf (out,
	   "# callgrind format\nversion: 1\ncreator: c4x-run\ncmd: %.*s\n",
	   (int) strcspn (path, "\n"), path);
  fputs ("positions: instr line\nevents: Cycles Instructions", out);
  for (unsigned i = 0; i < C4X_STALLS; i++)
    fprintf (out, " %s", stall_names[i]);
  fputs ("\nsummary:", out);
  print_counts (out, &profile->total);
  fputc ('\n', out);

  const struct call_cost *call = profile->calls,
			 *end = call + profile->call_count;
  for (size_t i = 0; i < profile->address_count; i++)
    {
      const struct address_cost *record = &profile->addresses[i];
      int line = print_file (out, starts_function (profile, i) ? "fl" : "fi",
			     record);
      if (starts_function (profile, i))
	print_function (out, "fn=", record->function, "");
      fprintf (out, "0x%x %d", record->address, line);
      print_counts (out, &record->cost);
      for (; call < end && call->site <= record->address; call++)
	print_call (profile, out, call, line);
    }
}
