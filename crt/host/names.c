/* Requests that carry names.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "host.h"

#include <errno.h>

/* Append NAME and its terminator to the LENGTH octets of the request.  Return
   the new length, which is too great if NAME does not fit.  */

static size_t
append_name (size_t length, const char *name)
{
  do
    {
      if (length >= HOST_DATA_OCTETS)
	return HOST_DATA_OCTETS + 1;

      unsigned *word = &_CIOBUF_.request.data[length / 4];
      unsigned shift = length++ % 4 * 8;
      *word = (shift ? *word : 0) | (*name & 0xffU) << shift;
    }
  while (*name++);
  return length;
}

int
__c4x_host_request_names (enum host_command command, const char *name,
			  const char *second_name, unsigned p0, unsigned p1)
{
  size_t length = append_name (0, name);
  if (second_name)
    length = append_name (length, second_name);
  if (length > HOST_DATA_OCTETS)
    {
      errno = ENAMETOOLONG;
      return -1;
    }
  return host_short_result (__c4x_host_request (command, length, p0, p1));
}
