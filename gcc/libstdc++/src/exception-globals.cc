/* Where the C++ library keeps the exceptions that are being handled.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later WITH GCC-exception-3.1  */

#include <cxxabi.h>
#include "unwind-cxx.h"

extern "C" {
#include "exception-state.h"
}

namespace __cxxabiv1 {

static_assert (sizeof (__cxa_eh_globals)
	       == (sizeof __c4x_exception_state
		   - sizeof __c4x_exception_state.context));

extern "C" __cxa_eh_globals *
__cxa_get_globals () noexcept
{
  return reinterpret_cast<__cxa_eh_globals *> (&__c4x_exception_state.caught);
}

extern "C" __cxa_eh_globals *
__cxa_get_globals_fast () noexcept
{
  return __cxa_get_globals ();
}

}
