/* The host's time of day and count of cycles.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include "host.h"

#include <sys/time.h>
#include <sys/times.h>
#include <time.h>

#define SECONDS_FROM_1900_TO_1970 2208988800U

/* That of a 50 MHz part.  */
__attribute__ ((weak)) clock_t __c4x_cycles_per_second = 25000000;

__attribute__ ((weak)) int
_gettimeofday (struct timeval *now, void *zone __attribute__ ((unused)))
{
  int seconds = __c4x_host_request (HOST_TIME, HOST_UNUSED_DATA, 0, 0);
  if (seconds == -1)
    return -1;

  /* The host's count wraps in 2036; this difference lasts until 2106.  */
  now->tv_sec = (unsigned) seconds - SECONDS_FROM_1900_TO_1970;
  now->tv_usec = 0;
  return 0;
}

__attribute__ ((weak)) clock_t
_times (struct tms *used)
{
  clock_t cycles = __c4x_host_request (HOST_CLOCK, HOST_UNUSED_DATA, 0, 0);
  *used = (struct tms){ .tms_utime = cycles };
  return cycles;
}
