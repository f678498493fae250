/* Two-way streams of octets: sockets, terminals and pipes.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "remote/link.h"
#include "host/command.h"

#include <errno.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

#define LOOPBACK "127.0.0.1"

static _Noreturn void
fail_on (const char *subject)
{
  fatal ("%s: %s", subject, xstrerror (errno));
}

static struct addrinfo *
resolve (const char *end)
{
  const char *colon = strrchr (end, ':');
  if (!colon)
    fatal ("expected [HOST]:PORT, not '%s'", end);
  char *port = xasprintf (
      "%d", (int) parse_number ("a TCP port", colon + 1, 0, 65535));
  bool bracketed = end[0] == '[' && colon[-1] == ']';
  char *host = xstrndup (end + bracketed, colon - end - 2 * bracketed);

  struct addrinfo *found;
  int error
      = getaddrinfo (*host ? host : LOOPBACK, port,
		     &(struct addrinfo){ .ai_socktype = SOCK_STREAM }, &found);
  if (error)
    fatal ("%s: %s", end, gai_strerror (error));
  free (host);
  free (port);
  return found;
}

static void
use_socket (struct link *link, int socket)
{
  setsockopt (socket, IPPROTO_TCP, TCP_NODELAY, &(int){ 1 }, sizeof (int));
  link->input = link->output = socket;
}

static void
listen_on (struct link *link, const char *end, const char *purpose)
{
  struct addrinfo *address = resolve (end);
  char host[NI_MAXHOST], port[NI_MAXSERV];
  link->listener = socket (address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (link->listener < 0
      || setsockopt (link->listener, SOL_SOCKET, SO_REUSEADDR, &(int){ 1 },
		     sizeof (int))
      || bind (link->listener, address->ai_addr, address->ai_addrlen)
      || listen (link->listener, 4)
      || getsockname (link->listener, address->ai_addr, &address->ai_addrlen))
    fail_on (end);
  getnameinfo (address->ai_addr, address->ai_addrlen, host, sizeof host, port,
	       sizeof port, NI_NUMERICHOST | NI_NUMERICSERV);
  fprintf (stderr, "%s: %s is at %s:%s\n", program_invocation_short_name,
	   purpose, host, port);
  freeaddrinfo (address);
}

static void
make_raw (int terminal, speed_t speed, const char *name)
{
  struct termios settings;
  if (tcgetattr (terminal, &settings) != 0)
    fatal ("%s: not a serial line", name);
  cfmakeraw (&settings);
  settings.c_cflag |= CLOCAL | CREAD;
  settings.c_iflag &= ~IXOFF;
  if (cfsetspeed (&settings, speed)
      || tcsetattr (terminal, TCSAFLUSH, &settings))
    fail_on (name);
}

/* The far end stays open here, so that its users may come and go.  */
static void
open_terminal (struct link *link, const char *purpose)
{
  int far_end;
  if (openpty (&link->input, &far_end, NULL, NULL, NULL) != 0)
    fail_on ("pty");
  link->output = link->input;
  make_raw (far_end, B115200, "pty");
  fprintf (stderr, "%s: %s is at %s\n", program_invocation_short_name, purpose,
	   ttyname (far_end));
}

void
offer_link (struct link *link, const char *end, const char *purpose)
{
  *link = (struct link){ .input = -1, .output = -1, .listener = -1 };
  if (strcmp (end, "-") == 0)
    {
      link->input = STDIN_FILENO;
      link->output = STDOUT_FILENO;
    }
  else if (strcmp (end, "pty") == 0)
    open_terminal (link, purpose);
  else
    listen_on (link, end, purpose);
}

static speed_t
line_speed (const char *text)
{
  static const struct
  {
    const char *baud;
    speed_t speed;
  } speeds[]
      = { { "1200", B1200 },	 { "2400", B2400 },	{ "4800", B4800 },
	  { "9600", B9600 },	 { "19200", B19200 },	{ "38400", B38400 },
	  { "57600", B57600 },	 { "115200", B115200 }, { "230400", B230400 },
	  { "460800", B460800 }, { "921600", B921600 } };
  for (size_t i = 0; i < ARRAY_SIZE (speeds); i++)
    if (strcmp (speeds[i].baud, text) == 0)
      return speeds[i].speed;
  fatal ("'%s' is not a standard baud rate from 1200 to 921600", text);
}

/* Opening must not wait for a carrier.  */
static void
open_line (struct link *link, const char *target)
{
  size_t length = strcspn (target, ",");
  char *path = xstrndup (target, length);
  speed_t speed = target[length] ? line_speed (target + length + 1) : B115200;
  link->input = link->output
      = open (path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
  if (link->input < 0)
    fail_on (path);
  make_raw (link->input, speed, path);
  fcntl (link->input, F_SETFL, 0);
  free (path);
}

void
connect_link (struct link *link, const char *target, int timeout_ms)
{
  *link = (struct link){ .input = -1, .output = -1, .listener = -1 };
  if (target[0] == '/' || !strchr (target, ':'))
    {
      open_line (link, target);
      return;
    }

  struct addrinfo *found = resolve (target);
  struct timeval timeout = { timeout_ms / 1000, timeout_ms % 1000 * 1000 };
  for (const struct addrinfo *address = found; address && link->input < 0;
       address = address->ai_next)
    {
      int connection
	  = socket (address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
      if (connection < 0)
	continue;
      setsockopt (connection, SOL_SOCKET, SO_SNDTIMEO, &timeout,
		  sizeof timeout);
      if (connect (connection, address->ai_addr, address->ai_addrlen) == 0)
	use_socket (link, connection);
      else
	close (connection);
    }
  if (link->input < 0)
    fatal ("%s: %s", target,
	   xstrerror (errno == EINPROGRESS ? ETIMEDOUT : errno));
  freeaddrinfo (found);
}

static bool
readable (int descriptor, int timeout_ms)
{
  return poll (&(struct pollfd){ descriptor, POLLIN, 0 }, 1, timeout_ms) > 0;
}

int
get_octet (struct link *link, int timeout_ms)
{
  if (link->next < link->end)
    return link->buffer[link->next++];
  if (link->input < 0 && link->listener < 0)
    return LINK_CLOSED;
  if (link->input < 0 && readable (link->listener, timeout_ms))
    use_socket (link, accept4 (link->listener, NULL, NULL, SOCK_CLOEXEC));
  if (link->input < 0 || !readable (link->input, timeout_ms))
    return LINK_SILENT;

  ssize_t count = read (link->input, link->buffer, sizeof link->buffer);
  if (count > 0)
    {
      link->next = 1;
      link->end = count;
      return link->buffer[0];
    }
  if (link->input == link->output)
    {
      close (link->input);
      link->output = -1;
    }
  link->input = -1;
  return LINK_CLOSED;
}

bool
link_is_quiet (struct link *link)
{
  int octet = get_octet (link, 0);
  link->next -= octet >= 0;
  return octet == LINK_SILENT || (octet == LINK_CLOSED && link->listener >= 0);
}

/* A lost connection must not raise SIGPIPE, as write would.  */
bool
put_octets (struct link *link, const void *octets, size_t count)
{
  const char *next = octets;
  while (count)
    {
      ssize_t sent = send (link->output, next, count, MSG_NOSIGNAL);
      if (sent < 0 && errno == ENOTSOCK)
	sent = write (link->output, next, count);
      if (sent <= 0)
	return false;
      next += sent;
      count -= sent;
    }
  return true;
}
