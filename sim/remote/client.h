/* A target at the far end of GDB's remote protocol.  Every function here
   exits with a message if the link fails.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef REMOTE_CLIENT_H
#define REMOTE_CLIENT_H

#include "host/host.h"

struct client;

/* A TIMEOUT of 0 seconds means the usual one.  */
struct client *connect_target (const char *name, unsigned timeout);

void reset_target (struct client *client);

/* Reset the target, then load PROGRAM and verify it.  */
void load_remotely (struct client *client, const struct program *program);

/* Start the loaded program, and leave it running.  */
void release_target (struct client *client);

/* Run PROGRAM, serving its host I/O.  If it stops other than by exiting, say
   why and fail.  */
bool run_on_target (struct client *client, const struct program *program,
		    struct host *host);

#endif
