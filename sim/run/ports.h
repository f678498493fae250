/* What c4x-run can tie to a device's ports.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RUN_PORTS_H
#define RUN_PORTS_H

#include "host/session.h"
#include "run/options.h"

struct ports
{
  unsigned count;
  struct port_end *ends[MAX_CONNECTIONS];
};

/* Both exit with a message when they fail.  */
void open_ports (struct ports *ports, const struct options *options,
		 struct session *session);
void close_ports (struct ports *ports);

#endif
