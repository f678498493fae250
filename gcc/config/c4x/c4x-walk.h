/* Choosing the addressing modes that take a pointer through its accesses.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef GCC_C4X_WALK_H
#define GCC_C4X_WALK_H

#include "c4x-address.h"

/* One access of a pointer, and how to make it.  */

struct walk_step
{
  distance target;

  /* The cycles lost if it needs a displacement other than 0, 1 or an index
     register, or -1 if it cannot have one.  */
  int long_cost;

  /* Whether it shares an instruction with the step before.  Then neither may
     move the pointer.  */
  bool joined;

  /* The outcome: what is first added by an instruction of its own, and then
     the addressing mode.  */
  distance added;
  indirect_address::update_kind update;
  distance displacement;
};

/* The accesses of one pointer, in the order in which they are made.  */

struct pointer_walk
{
  std::vector<walk_step> steps;

  /* Whether it wraps around, which it can do only after an access.  */
  bool circular;

  /* Whether it can move only one word at a time.  */
  bool by_ones;

  /* The outcome: where the pointer starts and ends, and what is added after
     the last access to get it there.  */
  distance start, end, added;
};

class walk_planner
{
public:
  /* INDEXES holds the values of IR0 and IR1, or zero.  */
  explicit walk_planner (const distance *indexes);

  static const int impossible = 1000;
  int plan (pointer_walk &, distance start, const distance *end) const;
  int plan_cycle (pointer_walk &, distance step) const;

  bool short_p (distance d) const
  {
    return std::count (m_short, m_short + m_short_count, d);
  }

private:
  distance m_short[7];
  int m_short_count = 0;
};

/* Remembers recent plans.  Most changes to a kernel leave most of its pointers
   as they were.  */

class walk_memo
{
public:
  int plan_cycle (pointer_walk &, distance step, const distance *indexes);

private:
  struct entry
  {
    std::vector<distance> question;
    pointer_walk answer;
    int cost;
  };

  static const unsigned int size = 256;
  std::vector<entry> m_entries;
  std::vector<distance> m_question;
};

#endif /* GCC_C4X_WALK_H */
