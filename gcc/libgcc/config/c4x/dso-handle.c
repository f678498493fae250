/* The handle by which C++ code registers destructors.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* A program is a single module, so only the address matters.  */
void *__dso_handle;
