/* Exceptions and run-time type information.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cstring>
#include <exception>
#include <new>
#include <stdexcept>
#include <typeinfo>
#include <vector>
#include "check.h"

struct Base
{
  virtual ~Base () = default;
  virtual int id () const { return 1; }
};

struct Left : virtual Base
{
  float gain = 2;
};

struct Right : virtual Base
{
  int id () const override { return 3; }
};

struct Both : Left, Right
{
};

static int destroyed;

struct Counted
{
  ~Counted () { destroyed += std::uncaught_exceptions (); }
};

template <typename T>
[[gnu::noipa]] void
throw_from (int depth, T value)
{
  Counted counted;
  if (depth == 0)
    throw value;
  throw_from (depth - 1, value);
}

static void
test_types ()
{
  Both both;
  Base *base = opaque<Base *> (&both);
  CHECK (dynamic_cast<Left *> (base)->gain == 2);
  CHECK (dynamic_cast<Right *> (opaque<Left *> (&both)) == &both);
  CHECK (dynamic_cast<void *> (base) == &both);
  CHECK (std::strcmp (typeid (*base).name (), "4Both") == 0);
  CHECK ((opaque<Left *> (&both)->*opaque (&Base::id)) () == 3);

  Base plain;
  CHECK (throws<std::bad_cast> (
      [&] { (void) dynamic_cast<Left &> (*opaque (&plain)); }));
}

/* Values in registers of every kind must outlive a throw.  */

static void
test_unwinding ()
{
  int whole = opaque (-7);
  float real = opaque (1.5f);
  long long wide = opaque (1LL << 40);
  long double extended = opaque (1 + 0x1p-30L);
  try
    {
      throw_from (5, Both ());
    }
  catch (const Right &caught)
    {
      whole += caught.id ();
    }
  CHECK (destroyed == 6 && std::uncaught_exceptions () == 0);
  CHECK (whole == -4 && real == 1.5f && wide == 1LL << 40);
  CHECK (extended == 1 + 0x1p-30L);
  CHECK (throws<float> ([] { throw_from (1, 0.0f); }));
}

static void
test_library ()
{
  CHECK (throws<std::bad_alloc> ([] { opaque (new char[opaque (1 << 28)]); }));
  CHECK (!opaque (new (std::nothrow) char[opaque (1 << 28)]));
  CHECK (throws<std::bad_array_new_length> (
      [] { opaque (new long long[opaque (~0U)]); }));

  std::exception_ptr saved;
  try
    {
      (void) std::vector<int> (3).at (4000000000);
    }
  catch (const std::out_of_range &error)
    {
      CHECK (std::strstr (error.what (), "(which is 4000000000)"));
      saved = std::current_exception ();
    }
  CHECK (throws<std::logic_error> ([&] { std::rethrow_exception (saved); }));
}

int
main ()
{
  test_types ();
  test_unwinding ();
  test_library ();

  /* The emergency store serves when the heap is full.  */
  while (opaque (std::malloc (1)))
    ;
  CHECK (throws<std::bad_alloc> ([] { opaque (new int); }));
}
