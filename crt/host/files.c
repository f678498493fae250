/* Opening, closing, positioning and naming the host's files.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#define DESCRIPTOR_LIMIT 32
#define STANDARD_STREAMS 3

/* The host's flags have newlib's values, but for this one.  */
#define HOST_BINARY 0x8000
#define HOST_FLAGS (O_ACCMODE | O_APPEND | O_CREAT | O_TRUNC | O_EXCL)

/* The descriptors of open files, a bit each.  The program chooses them.  */
static unsigned descriptors;

__attribute__ ((weak)) int
_open (const char *name, int flags, ...)
{
  int fd = STANDARD_STREAMS;
  while (descriptors >> fd & 1)
    if (++fd == DESCRIPTOR_LIMIT)
      {
	errno = EMFILE;
	return -1;
      }

  flags = (flags & HOST_FLAGS) | HOST_BINARY;
  if (__c4x_host_request_names (HOST_OPEN, name, NULL, fd, flags) < 0)
    return -1;
  descriptors |= 1U << fd;
  return fd;
}

__attribute__ ((weak)) int
_unlink (const char *name)
{
  return __c4x_host_request_names (HOST_UNLINK, name, NULL, 0, 0);
}

__attribute__ ((weak)) int
_rename (const char *old_name, const char *new_name)
{
  return __c4x_host_request_names (HOST_RENAME, old_name, new_name, 0, 0);
}

__attribute__ ((weak)) int
_close (int fd)
{
  if ((unsigned) fd < DESCRIPTOR_LIMIT)
    descriptors &= ~(1U << fd);
  return host_short_result (__c4x_host_request (HOST_CLOSE, 0, fd, 0));
}

__attribute__ ((weak)) off_t
_lseek (int fd, off_t offset, int origin)
{
  _CIOBUF_.request.parameters[1]
      = (unsigned) offset >> 16 | (unsigned) origin << 16;
  return __c4x_host_request (HOST_LSEEK, HOST_UNUSED_DATA, fd, offset);
}

/* The protocol cannot tell, so take the standard streams for terminals.  */

__attribute__ ((weak)) int
_isatty (int fd)
{
  if ((unsigned) fd < STANDARD_STREAMS)
    return 1;
  errno = ENOTTY;
  return 0;
}

__attribute__ ((weak)) int
_fstat (int fd, struct stat *status)
{
  if ((unsigned) fd >= STANDARD_STREAMS)
    {
      errno = ENOSYS;
      return -1;
    }
  memset (status, 0, sizeof *status);
  status->st_mode = S_IFCHR;
  return 0;
}
