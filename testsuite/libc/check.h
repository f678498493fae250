/* Checks for tests that run on the target.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                      \
  do                                                                          \
    if (!(condition))                                                         \
      {                                                                       \
	printf ("%s:%d: %s\n", __FILE__, __LINE__, #condition);               \
	exit (1);                                                             \
      }                                                                       \
  while (0)

/* Check that CONDITION holds, and that evaluating it leaves errno as ERROR.  */
#define CHECK_ERRNO(condition, error)                                         \
  CHECK ((errno = 0, (condition)) && errno == (error))

#endif
