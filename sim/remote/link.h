/* Two-way streams of octets: sockets, terminals and pipes.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef REMOTE_LINK_H
#define REMOTE_LINK_H

#include <stdbool.h>
#include <stddef.h>

struct link
{
  int input; /* Both are -1 while nothing is connected.  */
  int output;
  int listener; /* If not -1, where the next connection comes from.  */
  size_t next;
  size_t end;
  unsigned char buffer[4096];
};

enum
{
  LINK_SILENT = -1,
  LINK_CLOSED = -2
};

#define WAIT_FOREVER (-1)

/* These two exit with a message when they fail.  */

/* Offer END: "[HOST]:PORT", "pty", or "-" for the standard streams.  Say on
   standard error where PURPOSE is to be found.  */
void offer_link (struct link *link, const char *end, const char *purpose);

/* Reach "[HOST]:PORT" or "DEVICE[,BAUD]".  */
void connect_link (struct link *link, const char *target, int timeout_ms);

/* The next octet, or why there is none.  */
int get_octet (struct link *link, int timeout_ms);

/* Whether more may come, but nothing has.  */
bool link_is_quiet (struct link *link);

/* Fail if nothing is connected.  */
bool put_octets (struct link *link, const void *octets, size_t count);

#endif
