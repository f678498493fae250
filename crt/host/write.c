/* Output to the host.  A program that defines _write redirects all output.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "host.h"

#include <c4x/octets.h>
#include <errno.h>

/* Write at most one request's worth.  */

static int
write_part (int fd, const unsigned char *octets, size_t count)
{
  if (count > HOST_DATA_OCTETS)
    count = HOST_DATA_OCTETS;
  c4x_pack_octets (_CIOBUF_.request.data, octets, count);
  return host_short_result (__c4x_host_request (HOST_WRITE, count, fd, count));
}

int
_write (int fd, const void *buffer, size_t count)
{
  const unsigned char *octets = buffer;
  size_t done = 0;

  while (done < count)
    {
      int written = write_part (fd, octets + done, count - done);
      if (written <= 0)
	{
	  /* With no host, output vanishes and the program runs on.  */
	  if (written < 0 && errno == ENOSYS)
	    return count;
	  return done ? (int) done : written;
	}
      done += written;
    }
  return done;
}
