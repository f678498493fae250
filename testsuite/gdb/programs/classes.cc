/* Classes with several and virtual bases.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

struct named
{
  int id = 1;
  virtual int kind () { return 10; }
};

struct gain
{
  float factor = 0.5f;
  float apply (float x) { return factor * x; }
};

struct shared
{
  int users = 3;
};

struct stage : named, gain, virtual shared
{
  int taps = 4;
  int kind () override { return 20 + taps; }
};

int
main ()
{
  stage object;
  named *base = &object;
  gain &reference = object;
  return base->kind () + reference.apply (2); /* Ready.  */
}
