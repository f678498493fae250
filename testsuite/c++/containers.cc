/* Containers, algorithms and hashing, on seeded data.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <algorithm>
#include <bitset>
#include <complex>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <string>
#include <unordered_map>
#include <vector>
#include "check.h"

static unsigned
next_random ()
{
  static unsigned state = 1;
  state = state * 1664525 + 1013904223;
  return state >> 8;
}

static void
test_sequences ()
{
  std::vector<int> vector (300);
  std::generate (vector.begin (), vector.end (), next_random);
  std::deque<int> deque (vector.rbegin (), vector.rend ());
  std::list<int> list (vector.begin (), vector.end ());
  std::sort (vector.begin (), vector.end ());
  std::stable_sort (deque.begin (), deque.end ());
  list.sort ();
  CHECK (std::is_sorted (vector.begin (), vector.end ()));
  CHECK (std::equal (vector.begin (), vector.end (), deque.begin ()));
  CHECK (std::equal (vector.begin (), vector.end (), list.begin ()));

  std::vector<bool> bits (100, true);
  bits[64] = false;
  CHECK (std::count (bits.begin (), bits.end (), true) == 99);
  CHECK ((std::bitset<70> (0x500000003) << 31).count () == 4);
}

static void
test_maps ()
{
  std::map<std::string, int> tree;
  std::unordered_map<std::string, int> table;
  for (int i = 0; i < 300; i++)
    {
      std::string key = std::to_string (next_random () % 60);
      if (i % 5 == 4)
	CHECK (tree.erase (key) == table.erase (key));
      else
	CHECK (++tree[key] == ++table[key]);
    }
  CHECK (tree == decltype (tree) (table.begin (), table.end ()));
}

/* Random hashes of 256 keys would fill about 162 of 256 buckets, whichever
   bits chose them.  */

template <typename Key>
void
test_hash (Key key)
{
  std::bitset<256> low, high;
  for (int i = 0; i < 256; i++)
    {
      size_t hash = std::hash<decltype (key (i))> () (key (i));
      low.set (hash & 255);
      high.set (hash >> 24);
    }
  CHECK (low.count () > 140 && high.count () > 140);
}

static void
test_utilities ()
{
  auto shared = std::make_shared<std::complex<float>> (3, 4);
  std::weak_ptr<std::complex<float>> weak = shared;
  std::function<float ()> magnitude = [shared] { return std::norm (*shared); };
  CHECK (magnitude () == 25 && weak.use_count () == 2);
  CHECK (*shared * *shared / *shared == *shared);
  CHECK (std::abs (std::abs (*shared) - 5) < 1e-5f);
  shared.reset ();
  magnitude = nullptr;
  CHECK (weak.expired () && throws<std::bad_function_call> (magnitude));
  CHECK (std::stof ("2.5") == 2.5f && std::stoll ("-4294967296") < -1);
}

int
main ()
{
  test_sequences ();
  test_maps ();
  test_hash ([] (int i) { return "key" + std::to_string (i); });
  test_hash ([] (int i) { return std::string (1, unsigned (i) << 24); });
  test_hash ([] (int i) { return float (i); });
  test_utilities ();
}
