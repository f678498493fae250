/* Where errno lives.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <errno.h>
#include <reent.h>

/* A program that uses nothing else of newlib's state, some 200 words, need
   not link it for errno's sake.  */
#pragma weak _impure_ptr

int *
__errno (void)
{
  static int lone_errno;
  return &_impure_ptr ? &_impure_ptr->_errno : &lone_errno;
}
