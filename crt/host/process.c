/* The one process.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "host.h"

#include <errno.h>
#include <unistd.h>

#define PROCESS_ID 1

__attribute__ ((weak)) int
_getpid (void)
{
  return PROCESS_ID;
}

/* End the run with the status that a shell reports for the signal.  */

__attribute__ ((weak)) int
_kill (int process, int signal_number)
{
  if (process != PROCESS_ID)
    {
      errno = ESRCH;
      return -1;
    }
  if (signal_number)
    _exit (128 + signal_number);
  return 0;
}
