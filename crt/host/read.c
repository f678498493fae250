/* Input from the host.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "host.h"

#include <c4x/octets.h>
#include <errno.h>

int
_read (int fd, void *buffer, size_t count)
{
  if (count > HOST_DATA_OCTETS)
    count = HOST_DATA_OCTETS;

  int got = host_short_result (__c4x_host_request (HOST_READ, 0, fd, count));
  if (got < 0)
    /* With no host, input is empty.  */
    return errno == ENOSYS ? 0 : -1;

  if ((size_t) got > count)
    got = count;
  c4x_unpack_octets (buffer, _CIOBUF_.reply.data, got);
  return got;
}
