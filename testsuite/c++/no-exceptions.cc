/* A program for -fno-exceptions, which ends by asking for too much.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cstdlib>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct Stage
{
  virtual ~Stage () = default;
  virtual int delay () const = 0;
};

struct Delay : Stage
{
  int delay () const override
  {
    static std::string name (40, 'x');
    return name.size ();
  }
};

int
main (int argc, char **)
{
  std::map<int, std::unique_ptr<Stage>> stages;
  stages[argc] = std::make_unique<Delay> ();
  std::vector<int> line (stages.at (1)->delay ());
  line.at (argc == 1 ? 39 : 40) = 1;
  return !line.back ();
}
