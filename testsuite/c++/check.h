/* What the C++ tests share.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cstdio>
#include <cstdlib>

#define CHECK(...)                                                            \
  ((__VA_ARGS__) ? void ()                                                    \
		 : (std::printf ("line %d: %s\n", __LINE__, #__VA_ARGS__),    \
		    std::exit (1)))

/* Hide VALUE from the optimizers.  */

template <typename T>
[[gnu::noipa]] T
opaque (T value)
{
  return value;
}

/* Return true if calling FUNCTION throws an Exception.  */

template <typename Exception, typename Function>
bool
throws (Function function)
{
  try
    {
      function ();
    }
  catch (const Exception &)
    {
      return true;
    }
  return false;
}
