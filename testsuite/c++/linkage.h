/* Definitions of which a program keeps one copy.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

void note (char event);

template <typename T> struct Tally
{
  static inline T total;
};

struct Noisy
{
  explicit Noisy (char name) : name (name) { note (name); }
  ~Noisy () { note (name - 'a' + 'A'); }
  char name;
};

inline int
next_serial ()
{
  static Noisy local ('s');
  static int serial;
  return ++serial;
}

int (*other_function ()) ();
float *other_total ();
