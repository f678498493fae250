/* A value-initialized float is 0.0, though zero bits are 1.0.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <algorithm>
#include <array>
#include <complex>
#include <deque>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <valarray>
#include <variant>
#include <vector>
#include "check.h"

template <typename T>
[[gnu::noipa]] bool
zeros (const T *first, int count)
{
  return std::count (first, first + count, T (0)) == count;
}

template <typename T> struct Filter
{
  int taps;
  T state[40];
};

template <typename T> struct Shape
{
  virtual ~Shape () = default;
  T area;
};

template <typename T> struct Square : virtual Shape<T>
{
  T side;
};

template <typename T> struct Constructed
{
  Constructed () : state (), filter () {}
  T state[30];
  Filter<T> filter;
};

template <typename T>
void
test_language (int n)
{
  static T fixed[20];
  static constexpr Filter<T> constant{};
  T partial[20] = { T (0) };
  Filter<T> braced{}, called = Filter<T> ();
  Constructed<T> constructed;
  CHECK (zeros (fixed, 20) && zeros (partial, 20));
  CHECK (zeros (constant.state, 40));
  CHECK (zeros (braced.state, 40) && zeros (called.state, 40));
  CHECK (zeros (constructed.state, 30));
  CHECK (zeros (constructed.filter.state, 40));
  CHECK (zeros (std::unique_ptr<T[]> (new T[n]()).get (), n));
  CHECK (zeros (std::unique_ptr<T[]> (new T[n]{ T (0) }).get (), n));
  CHECK (zeros (std::unique_ptr<T[]> (new T[50]{}).get (), 50));
  CHECK (zeros (std::make_unique<Filter<T>[]> (n)[n - 1].state, 40));

  auto square = std::make_unique<Square<T>> ();
  CHECK (zeros (&square->area, 1) && zeros (&square->side, 1));
}

template <typename T>
void
test_containers (int n)
{
  std::vector<T> vector (n);
  vector.resize (2 * n);
  CHECK (zeros (vector.data (), 2 * n));
  std::fill (vector.begin (), vector.end (), T (1));
  std::fill (vector.begin (), vector.end (), T ());
  CHECK (zeros (vector.data (), 2 * n));

  std::valarray<T> values (n);
  CHECK (zeros (&values[0], n));
  values = T (1);
  CHECK (zeros (&values.shift (3)[n - 3], 3));

  CHECK (zeros (std::array<T, 9>{}.data (), 9));
  CHECK (zeros (&std::deque<T> (n).back (), 1));
  CHECK (zeros (&std::list<T> (n).back (), 1));
  CHECK (zeros (&std::map<int, T> ()[n], 1));
  CHECK (zeros (&std::unordered_map<int, T> ()[n], 1));
  CHECK (zeros (std::make_shared<T> ().get (), 1));

  std::tuple<int, T> tuple;
  std::variant<T, int> variant;
  std::optional<T> optional (std::in_place);
  CHECK (zeros (&std::get<T> (tuple), 1) && zeros (&std::get<T> (variant), 1));
  CHECK (zeros (&*optional, 1));
}

template <typename T>
void
test ()
{
  test_language<T> (opaque (33));
  test_containers<T> (opaque (33));
}

using limits = std::numeric_limits<float>;
static_assert (!limits::is_iec559 && !limits::has_infinity);
static_assert (limits::digits == 24 && limits::epsilon () == 0x1p-23f);
static_assert (limits::round_style == std::round_toward_neg_infinity);
static_assert (std::numeric_limits<long double>::digits == 32);
static_assert (std::numeric_limits<unsigned char>::digits == 32);

int
main ()
{
  test<float> ();
  test<long double> ();
  test<std::complex<double>> ();
}
