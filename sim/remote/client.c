/* A target at the far end of GDB's remote protocol.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "remote/client.h"
#include "host/command.h"
#include "remote/packet.h"

#include <error.h>
#include <libiberty/libiberty.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_TIMEOUT 5
#define DEFAULT_PACKET 256

/* The longest start of an M packet, and its frame.  */
#define PACKET_OVERHEAD sizeof "$Mffffffff,ffff:#00"

struct client
{
  struct target target;
  struct channel channel;
  const char *name;
  size_t packet_words;
  char reply[MAX_PACKET + 1];
};

static void
check_link (const struct client *client, int result)
{
  if (result == LINK_CLOSED)
    fatal ("%s: the target closed the connection", client->name);
  if (result == LINK_SILENT)
    fatal ("%s: no answer from the target in %d seconds", client->name,
	   client->channel.timeout_ms / 1000);
}

/* Wait for a reply, showing any console output that comes first.  */
static const char *
next_reply (struct client *client, int timeout_ms)
{
  for (;;)
    {
      char text[MAX_PACKET / 2];
      int length
	  = receive_packet (&client->channel, client->reply, timeout_ms);
      check_link (client, length);
      if (client->reply[0] != 'O'
	  || !decode_octets (client->reply + 1, text, length / 2))
	return client->reply;
      fwrite (text, 1, length / 2, stderr);
    }
}

static const char *__attribute__ ((format (printf, 2, 3)))
ask (struct client *client, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  char packet[MAX_PACKET + 1];
  vsnprintf (packet, sizeof packet, format, arguments);
  va_end (arguments);
  check_link (client, send_packet (&client->channel, packet));
  return next_reply (client, client->channel.timeout_ms);
}

static bool
agreed (const char *reply)
{
  return strcmp (reply, "OK") == 0;
}

static void
insist (const struct client *client, bool done, const char *action)
{
  if (!done)
    fatal ("%s: the target refuses to %s", client->name, action);
}

static size_t
packet_share (const struct client *client, size_t count)
{
  return count < client->packet_words ? count : client->packet_words;
}

static bool
read_words (struct target *self, uint32_t address, uint32_t *words,
	    size_t count)
{
  for (size_t share, done = 0; done < count; done += share)
    {
      size_t wanted = packet_share (self->data, count - done);
      const char *reply
	  = ask (self->data, "m%x,%zx", (uint32_t) (address + done), wanted);
      share = strlen (reply) / WORD_DIGITS;
      if (!share || share > wanted
	  || !decode_words (reply, words + done, share))
	return false;
    }
  return true;
}

static bool
write_words (struct target *self, uint32_t address, const uint32_t *words,
	     size_t count)
{
  char digits[MAX_PACKET];
  for (size_t share, done = 0; done < count; done += share)
    {
      share = packet_share (self->data, count - done);
      encode_words (digits, words + done, share);
      if (!agreed (ask (self->data, "M%x,%zx:%s", (uint32_t) (address + done),
			share, digits)))
	return false;
    }
  return true;
}

static bool
set_breakpoint (struct target *self, uint32_t address, bool on)
{
  return agreed (ask (self->data, "%c0,%x,1", on ? 'Z' : 'z', address));
}

static uint32_t
get_register (struct target *self, unsigned number)
{
  uint32_t value = 0;
  insist (self->data,
	  decode_words (ask (self->data, "p%x", number), &value, 1),
	  "read a register");
  return value;
}

static void
set_register (struct target *self, unsigned number, uint32_t value)
{
  char digits[WORD_DIGITS + 1];
  encode_words (digits, &value, 1);
  insist (self->data, agreed (ask (self->data, "P%x=%s", number, digits)),
	  "write a register");
}

static uint64_t
cycles (struct target *self)
{
  return get_register (self, REMOTE_CYCLES_LOW);
}

struct client *
connect_target (const char *name, unsigned timeout)
{
  struct client *client = XCNEW (struct client);
  client->target = (struct target){ read_words,	  write_words,	set_breakpoint,
				    get_register, set_register, cycles,
				    client };
  client->name = name;
  client->channel.expands_runs = true;
  client->channel.timeout_ms = 1000 * (timeout ? timeout : DEFAULT_TIMEOUT);
  connect_link (&client->channel.link, name, client->channel.timeout_ms);

  const char *offer = strstr (ask (client, "qSupported"), "PacketSize=");
  unsigned long size = offer
			   ? strtoul (offer + strlen ("PacketSize="), NULL, 16)
			   : DEFAULT_PACKET;
  if (size < PACKET_OVERHEAD + WORD_DIGITS)
    fatal ("%s: the target's packets are too small", name);
  client->packet_words
      = ((size < MAX_PACKET ? size : MAX_PACKET) - PACKET_OVERHEAD)
	/ WORD_DIGITS;
  return client;
}

void
reset_target (struct client *client)
{
  char digits[2 * sizeof "reset"];
  encode_octets (digits, "reset", strlen ("reset"));
  insist (client, agreed (ask (client, "qRcmd,%s", digits)), "reset");
}

void
load_remotely (struct client *client, const struct program *program)
{
  const char *family = program->c4x ? "C4x" : "C3x",
	     *found = ask (client, "qC4xFamily");
  if (*found && strcmp (found, family) != 0)
    fatal ("%s: built for the %s family, which the target is not",
	   program->path, family);
  reset_target (client);
  ask (client, "QC4xHostIO");
  check (program->path, load_program (program, &client->target, true));
}

void
release_target (struct client *client)
{
  insist (client, agreed (ask (client, "D")), "start the program");
}

/* Run until the target stops, and say whether a breakpoint did it.  */
static bool
reach_breakpoint (struct client *client)
{
  check_link (client, send_packet (&client->channel, "c"));
  const char *reply = next_reply (client, WAIT_FOREVER);
  return (reply[0] == 'S' || reply[0] == 'T') && reply[1] == '0'
	 && reply[2] == '0' + SIGNAL_TRAP;
}

static void
move_breakpoint (struct client *client, uint32_t from, uint32_t to)
{
  insist (client,
	  set_breakpoint (&client->target, from, false)
	      && set_breakpoint (&client->target, to, true),
	  "move a breakpoint");
}

/* A board cannot step, so the request point's breakpoint moves a word on and
   back.  The argument point is passed only once.  */
static bool
pass_point (struct client *client, const struct host *host, uint32_t pc)
{
  if (!host->has_point[POINT_REQUEST] || pc != host->points[POINT_REQUEST])
    return set_breakpoint (&client->target, pc, false);
  move_breakpoint (client, pc, pc + 1);
  bool passed = reach_breakpoint (client);
  move_breakpoint (client, pc + 1, pc);
  return passed;
}

bool
run_on_target (struct client *client, const struct program *program,
	       struct host *host)
{
  struct target *target = &client->target;
  enum service service;
  uint32_t pc;
  insist (client, attach_host (host, program, target),
	  "set the breakpoints for host I/O");
  do
    {
      bool at_breakpoint = reach_breakpoint (client);
      pc = get_register (target, C4X_PC);
      service = at_breakpoint ? serve (host, pc) : SERVICE_NONE;
    }
  while (service == SERVICE_DONE && pass_point (client, host, pc));

  for (unsigned point = 0; point < POINT_BUFFER; point++)
    if (host->has_point[point])
      set_breakpoint (target, host->points[point], false);
  if (service == SERVICE_EXIT)
    return true;
  char *function = source_name (function_at (program, pc));
  error (0, 0, "%s, at 0x%06x in %s",
	 service == SERVICE_FAILED ? host->problem : "the program has stopped",
	 pc, function);
  free (function);
  return false;
}
