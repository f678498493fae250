/* The simulator's server for GDB's remote protocol.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef REMOTE_SERVER_H
#define REMOTE_SERVER_H

#include "host/session.h"
#include "remote/link.h"

/* Serve one client of LINK after another, until one kills the program or no
   more can come.  */
void serve_debuggers (struct session *session, const struct link *link);

#endif
