/* What a task knows of its exceptions.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* A kernel saves and restores these words when it switches tasks, and starts
   each task with zeros.  */
struct __c4x_exception_state
{
  /* The innermost function that has a handler or a cleanup.  */
  struct SjLj_Function_Context *context;

  /* The __cxa_eh_globals of the C++ ABI.  */
  void *caught;
  unsigned int uncaught_count;
};

extern struct __c4x_exception_state __c4x_exception_state;
