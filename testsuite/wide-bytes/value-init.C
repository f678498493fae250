/* Value-initialized floats are 0.0.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

typedef decltype (sizeof 0) size_t;

inline void *
operator new[] (size_t, void *place)
{
  return place;
}

struct shared
{
  float a;
};

struct left : virtual shared
{
  float b;
};

struct both : left
{
  int n;
  float c[3];
};

struct defaults
{
  float x = 2, y;
};

both global;
defaults table[4];

template <typename T> T __attribute__ ((noipa)) make ()
{
  return T ();
}

int
main ()
{
  int space[40];
  volatile int count = 30;
  float *heap = new (space) float[count]();
  float local[50] = {};
  defaults some[5] = { { 1, 1 } };
  both b = make<both> ();
  /* cppcheck-suppress uninitdata */
  return (heap[29] || local[count] || some[4].y || some[4].x != 2 || b.a || b.b
	  || b.c[2] || global.a || global.b || global.c[1] || table[3].y
	  || make<shared> ().a || make<long double> ());
}
