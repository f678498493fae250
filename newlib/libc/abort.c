/* abort, which links signal handling only if the program has some.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#pragma weak raise

void
abort (void)
{
  if (raise)
    raise (SIGABRT);
  _exit (128 + SIGABRT);
}
