/* The host's environment.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "host.h"

#include <c4x/octets.h>
#include <errno.h>
#include <stdlib.h>

/* The result lasts until the next call.  */

char *
getenv (const char *name)
{
  static unsigned char value[HOST_DATA_OCTETS + 1];

  int saved_errno = errno;
  int found = __c4x_host_request_names (HOST_GETENV, name, NULL, 0, 0);
  errno = saved_errno;
  if (found <= 0)
    return NULL;

  c4x_unpack_octets (value, _CIOBUF_.reply.data, HOST_DATA_OCTETS);
  return (char *) value;
}

char *
_getenv_r (struct _reent *state __attribute__ ((unused)), const char *name)
{
  return getenv (name);
}
