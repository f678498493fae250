/* Registering the destructor of a static C++ object.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: BSD-2-Clause  */

#include <stdlib.h>
#include <stdlib/atexit.h>

int __cxa_atexit (void (*) (void *), void *, void *);

/* Newlib's own does nothing unless the program also calls atexit.  */

int
__cxa_atexit (void (*destructor) (void *), void *object, void *module)
{
  return __register_exitproc (__et_cxa, (void (*) (void)) destructor, object,
			      module);
}
