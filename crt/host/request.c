/* One exchange with the host.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "host.h"

#include <errno.h>

union host_buffer _CIOBUF_;

int
__c4x_host_request (enum host_command command, size_t length, unsigned p0,
		    unsigned p1)
{
  _CIOBUF_.request.length = length;
  _CIOBUF_.request.command = command;
  _CIOBUF_.request.parameters[0] = (p0 & 0xffff) | p1 << 16;
  __c4x_host_serve ();

  /* No reply has both the length and the command of its request.  */
  if (_CIOBUF_.request.length == length && _CIOBUF_.request.command == command)
    {
      errno = ENOSYS;
      return -1;
    }

  if (_CIOBUF_.reply.result == -1)
    {
      /* TI's debugger gives no reason.  */
      int error = _CIOBUF_.reply.error;
      errno = error > 0 && error <= EOWNERDEAD ? error : EIO;
    }
  return _CIOBUF_.reply.result;
}
