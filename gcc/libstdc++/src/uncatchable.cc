/* The library's ways to throw, for a program that cannot catch.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* Where no function has a handler, throwing can only end in the terminate
   handler.  Going there directly keeps the unwinder out of a program that
   uses new or containers.  These weak definitions come first in the archive,
   and yield to those of catchable.cc.  */

#include <bits/functexcept.h>
#include <cstdlib>
#include "unwind-cxx.h"

[[noreturn]] static void
uncaught ()
{
  __cxxabiv1::__terminate_handler ();
  std::abort ();
}

#define UNCAUGHT(DECLARATOR)                                                  \
  [[gnu::weak]] void DECLARATOR                                               \
  {                                                                           \
    uncaught ();                                                              \
  }

UNCAUGHT (__cxxabiv1::__cxa_bad_cast ())
UNCAUGHT (__cxxabiv1::__cxa_bad_typeid ())
UNCAUGHT (__cxxabiv1::__cxa_throw_bad_array_new_length ())
UNCAUGHT (std::__throw_bad_alloc ())
UNCAUGHT (std::__throw_bad_array_new_length ())
UNCAUGHT (std::__throw_bad_cast ())
UNCAUGHT (std::__throw_domain_error (const char *))
UNCAUGHT (std::__throw_invalid_argument (const char *))
UNCAUGHT (std::__throw_length_error (const char *))
UNCAUGHT (std::__throw_logic_error (const char *))
UNCAUGHT (std::__throw_out_of_range (const char *))
UNCAUGHT (std::__throw_out_of_range_fmt (const char *, ...))
UNCAUGHT (std::__throw_overflow_error (const char *))
UNCAUGHT (std::__throw_range_error (const char *))
UNCAUGHT (std::__throw_runtime_error (const char *))
