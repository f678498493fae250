/* exit, which links only the clean-up that the program needs.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <stdlib.h>
#include <unistd.h>

/* These come with atexit, our start-up file and the streams.  */
void __call_exitprocs (int status, void *module) __attribute__ ((weak));
void __c4x_finalize (void) __attribute__ ((weak));
void _cleanup (void) __attribute__ ((weak));

void
exit (int status)
{
  if (__call_exitprocs)
    __call_exitprocs (status, NULL);
  if (__c4x_finalize)
    __c4x_finalize ();
  if (_cleanup)
    _cleanup ();
  _exit (status);
}
