/* Swapping the exception state as a kernel would.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <algorithm>
#include <exception>
#include "check.h"

extern "C" unsigned __c4x_exception_state[3];

/* Run another task in the middle of this one's unwinding.  */

struct Switch
{
  ~Switch ()
  {
    unsigned saved[3] = {};
    CHECK (std::uncaught_exceptions () == 1 && std::current_exception ());
    std::swap (saved, __c4x_exception_state);
    opaque (other_task) ();
    std::swap (saved, __c4x_exception_state);
    CHECK (!saved[0] && !saved[1] && !saved[2]);
  }

  static void other_task ()
  {
    CHECK (std::uncaught_exceptions () == 0 && !std::current_exception ());
    CHECK (throws<float> ([] { throw 1.0f; }));
  }
};

int
main ()
{
  try
    {
      throw 'a';
    }
  catch (char)
    {
      CHECK (throws<int> ([] {
	Switch on_unwinding;
	throw 1;
      }));
      CHECK (throws<char> ([] { throw; }));
    }
}
