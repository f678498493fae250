/* Service points: exit, arguments and requests.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/host.h"

#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_TAG 0x43494f01

static void
find_points (struct host *host, const struct program *program)
{
  static const char *const ti_symbols[POINTS]
      = { "C$$EXIT", NULL, "C$$IO$$", "__CIOBUF_" };
  const struct section *comms = find_section (program, ".comms");
  memset (host->has_point, 0, sizeof host->has_point);
  for (uint32_t i = 0; comms && comms->words && i + 1 < comms->size; i++)
    {
      uint32_t point = comms->words[i] - FIRST_TAG;
      if (point < POINTS)
	{
	  host->has_point[point] = true;
	  host->points[point] = comms->words[++i];
	}
    }
  host->passes_status = host->has_point[POINT_EXIT];

  for (unsigned point = 0; point < POINTS; point++)
    {
      const struct symbol *symbol
	  = !host->has_point[point] && ti_symbols[point]
		? find_symbol (program, ti_symbols[point])
		: NULL;
      if (symbol)
	{
	  host->has_point[point] = true;
	  host->points[point] = symbol->address;
	}
    }
  host->has_point[POINT_REQUEST] &= host->has_point[POINT_BUFFER];
}

void
detach_host (struct host *host)
{
  for (unsigned i = 0; i < MAX_DESCRIPTORS; i++)
    {
      if (host->descriptors[i] - 1 > STDERR_FILENO)
	close (host->descriptors[i] - 1);
      host->descriptors[i] = 0;
    }
}

bool
attach_host (struct host *host, const struct program *program,
	     struct target *target)
{
  detach_host (host);
  for (int i = STDIN_FILENO; i <= STDERR_FILENO; i++)
    host->descriptors[i] = i + 1;
  host->target = target;
  host->stack = find_section (program, ".stack");
  find_points (host, program);
  for (unsigned point = 0; point < POINT_BUFFER; point++)
    if (host->has_point[point]
	&& !target->set_service_point (target, host->points[point], true))
      return false;
  return true;
}

/* Push the strings and then argv.  */
static bool
pass_arguments (struct host *host)
{
  struct target *target = host->target;
  size_t argc = countargv (host->arguments), characters = 0;
  for (size_t i = 0; i < argc; i++)
    characters += strlen (host->arguments[i]) + 1;

  size_t count = characters + argc + 1, used = 0;
  uint32_t base = target->get_register (target, C4X_SP) + 1;
  uint32_t *words = XCNEWVEC (uint32_t, count);
  for (size_t i = 0; i < argc; i++, used++)
    {
      words[characters + i] = base + used;
      for (const char *c = host->arguments[i]; *c; c++)
	words[used++] = (unsigned char) *c;
    }

  uint32_t depth = host->stack ? base - host->stack->run_address : 0;
  bool fits = !host->stack || depth > host->stack->size
	      || count <= host->stack->size - depth;
  if (fits && (fits = target->write (target, base, words, count)))
    {
      target->set_register (target, C4X_SP, base + count - 1);
      target->set_register (target, C4X_AR2, argc);
      target->set_register (target, C4X_R2, base + characters);
    }
  free (words);
  if (!fits)
    host->problem = "stack overflow: the arguments do not fit";
  return fits;
}

static bool
at_point (const struct host *host, enum point point, uint32_t pc)
{
  return host->has_point[point] && host->points[point] == pc;
}

enum service
serve (struct host *host, uint32_t pc)
{
  if (at_point (host, POINT_EXIT, pc))
    {
      host->status
	  = host->passes_status
		? host->target->get_register (host->target, C4X_R0) & 0xff
		: 0;
      return SERVICE_EXIT;
    }
  if (at_point (host, POINT_ARGUMENTS, pc))
    return pass_arguments (host) ? SERVICE_DONE : SERVICE_FAILED;
  if (at_point (host, POINT_REQUEST, pc))
    return answer_request (host) ? SERVICE_DONE : SERVICE_FAILED;
  return SERVICE_NONE;
}
