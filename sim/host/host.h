/* The host's side of docs/host-io.md.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "host/files.h"
#include "host/program.h"

/* In the order of their tags.  */
enum point
{
  POINT_EXIT,
  POINT_ARGUMENTS,
  POINT_REQUEST,
  POINT_BUFFER,
  POINTS
};

#define MAX_DESCRIPTORS 256

struct host
{
  /* The caller fills these in.  */
  struct sandbox sandbox;
  char **arguments; /* Both lists end with a null pointer.  */
  char **environment; /* NAME=VALUE.  */
  /* If set, this takes the program's output and errors, and the program gets
     no input.  */
  void (*console) (void *data, const char *text, size_t length);
  void *console_data;

  struct target *target;
  const struct section *stack;
  bool has_point[POINTS];
  uint32_t points[POINTS];
  bool passes_status;
  int descriptors[MAX_DESCRIPTORS]; /* The host's own plus 1, or 0.  */
  int status;
  const char *problem;
};

enum service
{
  SERVICE_NONE,
  SERVICE_DONE,
  SERVICE_EXIT,
  SERVICE_FAILED
};

/* Find the service points of PROGRAM and arm them in TARGET, for a new run.
   Fail if one cannot be armed.  */
bool attach_host (struct host *host, const struct program *program,
		  struct target *target);

/* Do what the program, which has stopped at PC, asks there.  */
enum service serve (struct host *host, uint32_t pc);

/* Close the program's files.  */
void detach_host (struct host *host);

/* Answer the request in the buffer; fail if it makes no sense.  */
bool answer_request (struct host *host);

#endif
