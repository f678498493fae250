/* The simulator's server for GDB's remote protocol.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "remote/server.h"
#include "remote/packet.h"

#include <inttypes.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>

#define MAX_WORDS (MAX_PACKET / WORD_DIGITS)
#define MAX_POINTS 256
#define MAX_WATCHED_WORDS 65536
#define CYCLES_BETWEEN_POLLS 500000
#define CLIENT_TIMEOUT_MS 10000

/* A breakpoint or watchpoint, with the type that a Z packet gives it.  */
struct point_request
{
  uint32_t type;
  uint32_t address;
  uint32_t words;
};

enum
{
  POINT_WRITE = 2,
  POINT_READ,
  POINT_ACCESS
};

struct server
{
  struct session *session;
  struct c4x_sim *sim;
  struct channel channel;
  bool extended; /* Killing the program leaves the server.  */
  bool finished;
  bool client_gone;
  char **own_arguments;
  uint32_t flow_target; /* As last written, perhaps before the flow state.  */
  unsigned point_count;
  struct point_request points[MAX_POINTS];
  char stop_reply[40];
  char reply[MAX_PACKET + 1];
};

/* Handlers take the rest of the packet and return the reply, or null for
   none.  */
typedef const char *packet_handler (struct server *server, const char *text);

#define REFUSED "E01"

static const char *
verdict (bool good)
{
  return good ? "OK" : REFUSED;
}

/* Read a hexadecimal word at *TEXT, and then the character AFTER.  */
static bool
take_number (const char **text, uint32_t *number, char after)
{
  char *end;
  if (!hex_p (**text))
    return false;
  unsigned long long value = strtoull (*text, &end, 16);
  if (*end != after || value > UINT32_MAX)
    return false;
  *number = value;
  *text = end + (after != '\0');
  return true;
}

static unsigned
exponent_owner (unsigned number)
{
  number -= REMOTE_EXPONENTS;
  return number <= C4X_R7 ? number : number - 8 + C4X_R8;
}

static uint32_t
register_value (const struct server *server, unsigned number)
{
  if (number >= REMOTE_FLOW_STATE)
    return c4x_get_flow_state (server->sim)
	   >> 32 * (number - REMOTE_FLOW_STATE);
  if (number >= REMOTE_CYCLES_LOW)
    return c4x_cycles (server->sim) >> 32 * (number - REMOTE_CYCLES_LOW);
  if (number >= REMOTE_EXPONENTS)
    return (int8_t) (c4x_get_register (server->sim, exponent_owner (number))
		     >> 32);
  return c4x_get_register (server->sim, number);
}

/* The state and the target may be written in either order.  */
static void
change_flow_state (struct server *server, unsigned number, uint32_t value)
{
  uint64_t old = c4x_get_flow_state (server->sim);
  if (number == REMOTE_FLOW_TARGET)
    server->flow_target = value;
  else if (old >> 32)
    server->flow_target = old >> 32;
  c4x_set_flow_state (
      server->sim,
      (uint64_t) server->flow_target << 32
	  | (number == REMOTE_FLOW_STATE ? value : (uint32_t) old));
}

static void
change_register (struct server *server, unsigned number, uint32_t value)
{
  if (number >= REMOTE_FLOW_STATE)
    change_flow_state (server, number, value);
  else if (number < REMOTE_EXPONENTS)
    server->session->target.set_register (&server->session->target, number,
					  value);
  else if (number < REMOTE_CYCLES_LOW)
    c4x_set_register (server->sim, exponent_owner (number),
		      (uint64_t) value << 32
			  | register_value (server, exponent_owner (number)));
}

static const char *
read_registers (struct server *server, const char *text)
{
  uint32_t first = 0, values[REMOTE_REGISTERS];
  unsigned count = *text ? 1 : REMOTE_REGISTERS;
  if (*text
      && (!take_number (&text, &first, '\0') || first >= REMOTE_REGISTERS))
    return REFUSED;
  for (unsigned i = 0; i < count; i++)
    values[i] = register_value (server, first + i);
  encode_words (server->reply, values, count);
  return server->reply;
}

static const char *
write_all_registers (struct server *server, const char *text)
{
  uint32_t values[REMOTE_REGISTERS];
  if (!decode_words (text, values, REMOTE_REGISTERS))
    return REFUSED;

  /* Only changes count, so that a new PC is not given the old flow.  */
  uint32_t old[REMOTE_REGISTERS];
  for (unsigned i = 0; i < REMOTE_REGISTERS; i++)
    old[i] = register_value (server, i);
  for (unsigned i = 0; i < REMOTE_REGISTERS; i++)
    if (values[i] != old[i])
      change_register (server, i, values[i]);
  return "OK";
}

static const char *
write_one_register (struct server *server, const char *text)
{
  uint32_t number, value;
  if (!take_number (&text, &number, '=') || number >= REMOTE_REGISTERS
      || !decode_words (text, &value, 1))
    return REFUSED;
  change_register (server, number, value);
  return "OK";
}

/* The reply may be short, if only the first words exist.  */
static const char *
read_memory (struct server *server, const char *text)
{
  uint32_t address, wanted, count = 0, words[MAX_WORDS];
  if (!take_number (&text, &address, ',')
      || !take_number (&text, &wanted, '\0'))
    return REFUSED;
  while (count < wanted && count < MAX_WORDS
	 && c4x_peek (server->sim, address + count, &words[count]))
    count++;
  encode_words (server->reply, words, count);
  return count ? server->reply : REFUSED;
}

static const char *
write_memory (struct server *server, const char *text)
{
  struct target *target = &server->session->target;
  uint32_t address, count, words[MAX_WORDS];
  return verdict (take_number (&text, &address, ',')
		  && take_number (&text, &count, ':') && count <= MAX_WORDS
		  && decode_words (text, words, count)
		  && target->write (target, address, words, count));
}

static bool
mark_point (struct server *server, const struct point_request *point, bool on)
{
  bool marked = true;
  for (uint32_t i = 0; i < point->words; i++)
    {
      if (point->type < POINT_WRITE)
	marked
	    &= c4x_set_mark (server->sim, point->address + i, C4X_BREAK, on);
      if (point->type == POINT_WRITE || point->type == POINT_ACCESS)
	marked &= c4x_set_mark (server->sim, point->address + i,
				C4X_WATCH_WRITE, on);
      if (point->type >= POINT_READ)
	marked &= c4x_set_mark (server->sim, point->address + i,
				C4X_WATCH_READ, on);
    }
  return marked;
}

/* Points may overlap, so those that remain are marked again.  */
static void
drop_point (struct server *server, unsigned index)
{
  mark_point (server, &server->points[index], false);
  server->points[index] = server->points[--server->point_count];
  for (unsigned i = 0; i < server->point_count; i++)
    mark_point (server, &server->points[i], true);
}

static const char *
change_point (struct server *server, const char *text, bool insert)
{
  struct point_request point;
  if (!take_number (&text, &point.type, ',')
      || !take_number (&text, &point.address, ',')
      || !take_number (&text, &point.words, '\0'))
    return REFUSED;
  if (point.type > POINT_ACCESS)
    return "";
  if (point.type < POINT_WRITE)
    point.words = 1;

  unsigned index = 0;
  while (index < server->point_count
	 && memcmp (&server->points[index], &point, sizeof point) != 0)
    index++;
  if (index < server->point_count && !insert)
    drop_point (server, index);
  else if (index == server->point_count && insert)
    {
      if (index == MAX_POINTS || point.words > MAX_WATCHED_WORDS)
	return REFUSED;
      server->points[server->point_count++] = point;
      if (!mark_point (server, &point, true))
	{
	  drop_point (server, index);
	  return REFUSED;
	}
    }
  return "OK";
}

static const char *
insert_point (struct server *server, const char *text)
{
  return change_point (server, text, true);
}

static const char *
remove_point (struct server *server, const char *text)
{
  return change_point (server, text, false);
}

/* Show TEXT on the client's console.  */
static void
send_output (void *data, const char *text, size_t length)
{
  struct server *server = data;
  server->reply[0] = 'O';
  encode_octets (server->reply + 1, text, length);
  server->client_gone |= send_packet (&server->channel, server->reply) < 0;
}

static const char *
watch_kind (const struct server *server, uint32_t address)
{
  static const char *const names[] = { "watch", "rwatch", "awatch" };
  for (const struct point_request *point = server->points;
       point < server->points + server->point_count; point++)
    if (point->type >= POINT_WRITE && address - point->address < point->words)
      return names[point->type - POINT_WRITE];
  return names[0];
}

static const char *
note_stop (struct server *server, enum outcome outcome)
{
  static const uint8_t signals[] = {
    [OUTCOME_STEPPED] = SIGNAL_TRAP,	[OUTCOME_LIMIT] = SIGNAL_INT,
    [OUTCOME_BREAKPOINT] = SIGNAL_TRAP, [OUTCOME_ASLEEP] = SIGNAL_STOP,
    [OUTCOME_BAD_CODE] = SIGNAL_ILL,	[OUTCOME_BAD_ACCESS] = SIGNAL_SEGV
  };
  uint32_t watched = c4x_watched_address (server->sim);
  if (outcome == OUTCOME_EXIT)
    sprintf (server->stop_reply, "W%02x", server->session->host.status);
  else if (outcome == OUTCOME_WATCHPOINT)
    sprintf (server->stop_reply, "T%02x%s:%x;", SIGNAL_TRAP,
	     watch_kind (server, watched), watched);
  else
    sprintf (server->stop_reply, "S%02x", signals[outcome]);
  return server->stop_reply;
}

static const char *
explain_stop (struct server *server, enum outcome outcome)
{
  if (outcome >= OUTCOME_ASLEEP)
    {
      char *line = concat (server->session->message, "\n", NULL);
      send_output (server, line, strlen (line));
      free (line);
    }
  return note_stop (server, outcome);
}

static enum outcome
run_slice (struct server *server)
{
  return run_session (server->session,
		      c4x_cycles (server->sim) + CYCLES_BETWEEN_POLLS);
}

static bool
interrupted (struct server *server)
{
  int c;
  do
    c = get_octet (&server->channel.link, 0);
  while (c >= 0 && c != '\003');
  server->client_gone |= c == LINK_CLOSED;
  return c != LINK_SILENT || server->client_gone;
}

/* Take the address that TEXT may give for resuming.  */
static bool
set_resume_address (struct server *server, const char *text)
{
  uint32_t address;
  if (!*text)
    return true;
  if (!take_number (&text, &address, '\0'))
    return false;
  change_register (server, C4X_PC, address);
  return true;
}

static const char *
resume (struct server *server, const char *text)
{
  enum outcome outcome;
  if (!set_resume_address (server, text))
    return REFUSED;
  do
    outcome = run_slice (server);
  while (outcome == OUTCOME_LIMIT && !interrupted (server));
  return explain_stop (server, outcome);
}

static const char *
step (struct server *server, const char *text)
{
  return set_resume_address (server, text)
	     ? explain_stop (server, step_session (server->session))
	     : REFUSED;
}

/* The target has no signals to pass.  */
static const char *
after_signal (const char *text)
{
  const char *semicolon = strchr (text, ';');
  return semicolon ? semicolon + 1 : "";
}

static const char *
resume_with_signal (struct server *server, const char *text)
{
  return resume (server, after_signal (text));
}

static const char *
step_with_signal (struct server *server, const char *text)
{
  return step (server, after_signal (text));
}

/* There is one thread, so the first action is the only one.  */
static const char *
resume_by_action (struct server *server, const char *text)
{
  if (strcmp (text, "?") == 0)
    return "vCont;c;C;s;S";
  if (text[0] != ';' || !text[1] || !strchr ("cCsS", text[1]))
    return REFUSED;
  return text[1] == 'c' || text[1] == 'C' ? resume (server, "")
					  : step (server, "");
}

static void
drop_all_points (struct server *server)
{
  while (server->point_count)
    mark_point (server, &server->points[--server->point_count], false);
}

static void
forget_client (struct server *server)
{
  drop_all_points (server);
  server->channel.no_acks = server->extended = server->client_gone = false;
}

/* Let the program run on, with its output here, until a client speaks.  */
static void
detach (struct server *server)
{
  struct host *host = &server->session->host;
  enum outcome outcome;
  send_packet (&server->channel, "OK");
  forget_client (server);
  host->console = NULL;
  do
    outcome = run_slice (server);
  while (outcome == OUTCOME_LIMIT && link_is_quiet (&server->channel.link));
  host->console = send_output;
  note_stop (server, outcome);
}

/* Reset the processor; with LOAD, read and load the program again.  */
static bool
restart (struct server *server, bool load)
{
  c4x_reset (server->sim);
  load = load && server->session->program.path;

  /* To GDB, a new run is a new process, which has no breakpoints.  */
  if (load)
    drop_all_points (server);
  char *problem = load ? reread_program (server->session) : NULL;
  if (!problem)
    problem = start_session (server->session, load);
  note_stop (server, OUTCOME_STEPPED);
  free (problem);
  return !problem;
}

/* vRun.  The file's name is ignored: the server has but one program.  */
static const char *
run_with_arguments (struct server *server, const char *text)
{
  char **arguments = XCNEWVEC (char *, strlen (text) + 2);
  bool good = true;
  for (size_t count = 0; good && *text++ == ';'; count++)
    {
      size_t digits = strcspn (text, ";");
      char *copy = xstrndup (text, digits);
      good = decode_octets (
	  copy, arguments[count] = xcalloc (digits / 2 + 1, 1), digits / 2);
      free (copy);
      text += digits;
    }
  if (arguments[0] && !*arguments[0] && server->session->program.path)
    arguments[0]
	= reconcat (arguments[0], server->session->program.path, NULL);
  freeargv (server->own_arguments);
  server->session->host.arguments = server->own_arguments = arguments;
  return good && restart (server, true) ? server->stop_reply : REFUSED;
}

/* GDB's "monitor" command.  */
static const char *
obey (struct server *server, const char *text)
{
  char command[32] = "", answer[100] = "The commands are cycles and reset.\n";
  if (strlen (text) >= 2 * sizeof command
      || !decode_octets (text, command, strlen (text) / 2))
    return REFUSED;
  if (strcmp (command, "reset") == 0)
    return verdict (restart (server, false));
  if (strcmp (command, "cycles") == 0)
    sprintf (answer, "cycles: %" PRIu64 "\ninstructions: %" PRIu64 "\n",
	     c4x_cycles (server->sim), c4x_instructions (server->sim));
  send_output (server, answer, strlen (answer));
  return "OK";
}

static const struct
{
  const char *prefix;
  packet_handler *handler;
} handlers[] = {
  { "g", read_registers },
  { "p", read_registers },
  { "G", write_all_registers },
  { "P", write_one_register },
  { "m", read_memory },
  { "M", write_memory },
  { "Z", insert_point },
  { "z", remove_point },
  { "c", resume },
  { "C", resume_with_signal },
  { "s", step },
  { "S", step_with_signal },
  { "vCont", resume_by_action },
  { "vRun", run_with_arguments },
  { "qRcmd,", obey },
};

static bool
starts_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

/* The packets that have no operands of interest.  */
static const char *
answer_simple (struct server *server, const char *text)
{
  if (starts_with (text, "qSupported"))
    {
      sprintf (server->reply, "PacketSize=%x;QStartNoAckMode+;vContSupported+",
	       MAX_PACKET);
      return server->reply;
    }
  if (strcmp (text, "qC4xFamily") == 0)
    return c4x_is_c4x (server->sim) ? "C4x" : "C3x";
  if (strcmp (text, "QC4xHostIO") == 0)
    {
      leave_host_io (server->session);
      return "OK";
    }
  if (strcmp (text, "QStartNoAckMode") == 0)
    {
      server->client_gone = send_packet (&server->channel, "OK") < 0;
      server->channel.no_acks = true;
      return NULL;
    }
  switch (*text)
    {
    case '?':
      return server->stop_reply;
    case '!':
      server->extended = true;
      return "OK";
    case 'H':
    case 'T':
      return "OK";
    case 'D':
      detach (server);
      return NULL;
    case 'R':
      restart (server, true);
      return NULL;
    case 'k':
      server->finished = !server->extended;
      return NULL;
    default:
      return "";
    }
}

static const char *
answer (struct server *server, const char *text)
{
  for (size_t i = 0; i < ARRAY_SIZE (handlers); i++)
    if (starts_with (text, handlers[i].prefix))
      return handlers[i].handler (server, text + strlen (handlers[i].prefix));
  return answer_simple (server, text);
}

void
serve_debuggers (struct session *session, const struct link *link)
{
  struct server state
      = { .session = session,
	  .sim = session->sim,
	  .channel = { .link = *link, .timeout_ms = CLIENT_TIMEOUT_MS } },
      *server = &state;
  char packet[MAX_PACKET + 1];
  char **arguments = session->host.arguments;
  session->host.console = send_output;
  session->host.console_data = server;
  note_stop (server, OUTCOME_STEPPED);
  while (!server->finished)
    {
      int length = receive_packet (&server->channel, packet, WAIT_FOREVER);
      const char *reply = length >= 0 ? answer (server, packet) : NULL;
      if (length == LINK_CLOSED || server->client_gone
	  || (reply && send_packet (&server->channel, reply) == LINK_CLOSED))
	{
	  forget_client (server);
	  server->finished
	      = link->listener < 0 && server->channel.link.input < 0;
	}
    }
  session->host.console = NULL;
  session->host.arguments = arguments;
  freeargv (server->own_arguments);
}
