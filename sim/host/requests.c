/* The requests of TI's CIO protocol.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define MAX_DATA_OCTETS 4096
#define MAX_TEXT_OCTETS 256
#define REQUEST_HEADER_WORDS 4
#define REPLY_HEADER_WORDS 3
#define SECONDS_FROM_1900_TO_1970 2208988800

enum command
{
  OPEN = 0xf0,
  CLOSE,
  READ,
  WRITE,
  LSEEK,
  UNLINK,
  GETENV,
  RENAME,
  TIME,
  CLOCK
};

/* A request, whose data becomes the reply's.  Calls return -1 with errno set
   when they fail.  */
struct request
{
  struct host *host;
  uint16_t parameters[4];
  size_t length;
  size_t reply_length;
  char data[MAX_DATA_OCTETS + 2];
};

static int
refuse (int error)
{
  errno = error;
  return -1;
}

/* The host's descriptor for the first parameter, or -1.  */
static int
descriptor (const struct request *request)
{
  return request->parameters[0] < MAX_DESCRIPTORS
	     ? request->host->descriptors[request->parameters[0]] - 1
	     : -1;
}

static int64_t
do_open (const struct request *request)
{
  static const int modes[] = { O_RDONLY, O_WRONLY, O_RDWR, O_RDWR };
  unsigned number = request->parameters[0], flags = request->parameters[1];
  if (number >= MAX_DESCRIPTORS)
    return refuse (EMFILE);
  if (descriptor (request) >= 0)
    return refuse (EBADF);
  int opened = sandbox_open (&request->host->sandbox, request->data,
			     modes[flags & 3] | (flags & 8 ? O_APPEND : 0)
				 | (flags & 0x200 ? O_CREAT : 0)
				 | (flags & 0x400 ? O_TRUNC : 0)
				 | (flags & 0x800 ? O_EXCL : 0));
  request->host->descriptors[number] = opened + 1;
  return opened < 0 ? -1 : (int) number;
}

/* The host keeps its own standard streams.  */
static int64_t
do_close (const struct request *request)
{
  int file = descriptor (request);
  if (file < 0)
    return refuse (EBADF);
  request->host->descriptors[request->parameters[0]] = 0;
  return file > STDERR_FILENO ? close (file) : 0;
}

static bool
is_console (const struct request *request)
{
  return request->host->console
	 && (unsigned) descriptor (request) <= STDERR_FILENO;
}

static int64_t
do_read (struct request *request)
{
  size_t wanted = request->parameters[1] < MAX_DATA_OCTETS
		      ? request->parameters[1]
		      : MAX_DATA_OCTETS;
  ssize_t count = is_console (request)
		      ? 0
		      : read (descriptor (request), request->data, wanted);
  request->reply_length = count > 0 ? count : 0;
  return count;
}

static int64_t
do_write (const struct request *request)
{
  size_t count = request->parameters[1] < request->length
		     ? request->parameters[1]
		     : request->length;
  if (!is_console (request))
    return write (descriptor (request), request->data, count);
  request->host->console (request->host->console_data, request->data, count);
  return count;
}

static int64_t
do_lseek (const struct request *request)
{
  static const int origins[] = { SEEK_SET, SEEK_CUR, SEEK_END };
  const uint16_t *p = request->parameters;
  if (p[3] >= ARRAY_SIZE (origins))
    return refuse (EINVAL);
  off_t position
      = lseek (descriptor (request), (int32_t) (p[1] | (uint32_t) p[2] << 16),
	       origins[p[3]]);
  return position > INT32_MAX ? refuse (EOVERFLOW) : position;
}

/* A value too long for the reply counts as unset.  */
static int64_t
do_getenv (struct request *request)
{
  size_t length = strlen (request->data);
  const char *value = NULL;
  for (char **entry = request->host->environment; entry && *entry; entry++)
    if (strncmp (*entry, request->data, length) == 0
	&& (*entry)[length] == '=')
      value = *entry + length + 1;
  bool found = value && strlen (value) < MAX_TEXT_OCTETS;
  request->reply_length
      = stpcpy (request->data, found ? value : "") + 1 - request->data;
  return found;
}

static int64_t
dispatch (struct request *request, enum command command)
{
  struct host *host = request->host;
  switch (command)
    {
    case OPEN:
      return do_open (request);
    case CLOSE:
      return do_close (request);
    case READ:
      return do_read (request);
    case WRITE:
      return do_write (request);
    case LSEEK:
      return do_lseek (request);
    case UNLINK:
      return sandbox_unlink (&host->sandbox, request->data);
    case GETENV:
      return do_getenv (request);
    case RENAME:
      return sandbox_rename (&host->sandbox, request->data,
			     strchr (request->data, '\0') + 1);
    case TIME:
      return (int64_t) time (NULL) + SECONDS_FROM_1900_TO_1970;
    case CLOCK:
      return host->target->cycles (host->target) & UINT32_MAX;
    default:
      return refuse (ENOSYS);
    }
}

/* The two agree on the classic numbers.  */
static unsigned
newlib_errno (int error)
{
  switch (error)
    {
    case ENOSYS:
      return 88;
    case ENOTEMPTY:
      return 90;
    case ENAMETOOLONG:
      return 91;
    case ELOOP:
      return 92;
    case EDQUOT:
      return 132;
    case EOVERFLOW:
      return 139;
    default:
      return error <= ERANGE ? error : EIO;
    }
}

bool
answer_request (struct host *host)
{
  struct target *target = host->target;
  uint32_t buffer = host->points[POINT_BUFFER];
  uint32_t words[REQUEST_HEADER_WORDS + MAX_DATA_OCTETS / 4],
      *data = words + REQUEST_HEADER_WORDS;
  host->problem = "the host I/O request is corrupt";
  if (!target->read (target, buffer, words, REQUEST_HEADER_WORDS)
      || words[0] > MAX_DATA_OCTETS
      || !target->read (target, buffer + REQUEST_HEADER_WORDS, data,
			(words[0] + 3) / 4))
    return false;

  struct request request
      = { host,
	  { words[2], words[2] >> 16, words[3], words[3] >> 16 },
	  words[0],
	  0,
	  "" };
  for (size_t i = 0; i < request.length; i++)
    request.data[i] = data[i / 4] >> 8 * (i % 4);
  int64_t result = dispatch (&request, words[1] & 0xff);
  unsigned error = result < 0 ? newlib_errno (errno) : 0;

  memset (words, 0, sizeof words);
  words[0] = request.reply_length;
  words[1] = result;
  words[2] = error;
  data = words + REPLY_HEADER_WORDS;
  for (size_t i = 0; i < request.reply_length; i++)
    data[i / 4] |= (uint32_t) (unsigned char) request.data[i] << 8 * (i % 4);
  return target->write (target, buffer, words,
			REPLY_HEADER_WORDS + (request.reply_length + 3) / 4);
}
