/* The library's ways to throw, for a program that can catch.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

/* Every handler and cleanup refers to the personality routine.  Sharing its
   object file, these functions are linked with it, and then replace those of
   uncatchable.cc.  */

/* Put the index and the size into the message of out_of_range.  */
#define _GLIBCXX_VERBOSE 1

#include "../src/c++11/functexcept.cc"
#include "eh_aux_runtime.cc"
#include "eh_personality.cc"
