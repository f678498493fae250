/* Loops written with the library, to be timed against their C twins.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>
#include "check.h"

extern "C" {
#include "loops.h"
}

using Signal = std::vector<float>;

template <typename T, int N> struct Fir
{
  std::array<T, N> taps;

  template <typename Iterator> T operator() (Iterator window) const
  {
    T sum{};
    for (int i = 0; i < N; i++)
      sum += taps[i] * window[i];
    return sum;
  }
};

extern "C" [[gnu::noipa]] float
cxx_dot (const Signal &a, const Signal &b)
{
  return std::inner_product (a.begin (), a.end (), b.begin (), 0.0f);
}

extern "C" [[gnu::noipa]] void
cxx_scale (const Signal &in, Signal &out, float gain)
{
  std::transform (in.begin (), in.end (), out.begin (),
		  [gain] (float sample) { return sample * gain; });
}

extern "C" [[gnu::noipa]] void
cxx_filter (const Fir<float, TAPS> &fir, const Signal &in, Signal &out)
{
  auto window = in.begin ();
  for (float &sample : out)
    sample = fir (window++);
}

int
main ()
{
  const int count = 256, filtered = count - TAPS;
  Signal in (count), out (count), twin (count);
  Fir<float, TAPS> fir;
  std::iota (in.begin (), in.end (), -100);
  std::iota (fir.taps.begin (), fir.taps.end (), 1);

  CHECK (cxx_dot (in, in) == c_dot (in.data (), in.data (), count));

  cxx_scale (in, out, 3);
  c_scale (in.data (), twin.data (), count, 3);
  CHECK (out == twin);

  out.resize (filtered);
  twin.resize (filtered);
  cxx_filter (fir, in, out);
  c_filter (fir.taps.data (), in.data (), twin.data (), filtered);
  CHECK (out == twin);
}
