/* Choose the addressing modes that take a pointer through its accesses.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* An access can leave the pointer where it is, move it to the word first, or,
   if it is there already, move it on afterward.  Most instructions can go only
   one word or an index register's worth, so what one access chooses limits the
   next.  This finds the cheapest way through by dynamic programming over the
   positions of the pointer.  */

#include "c4x-includes.h"
#include "c4x-loop-graph.h"
#include "c4x-walk.h"

namespace {

/* An addition to an address register, and the stall after it.  */
const int addition_cost = 3;

/* A position that the pointer can have after some access.  */

struct waypoint
{
  distance position;
  int cost;

  /* How it got there: from which waypoint, and by what.  */
  int from;
  distance added, displacement;
  indirect_address::update_kind update;
};

struct frontier
{
  static const int capacity = 24;
  waypoint points[capacity];
  int count;

  void add (const waypoint &point)
  {
    int i = 0;
    while (i < count && points[i].position != point.position)
      i++;
    if (i == count ? count < capacity : point.cost < points[i].cost)
      {
	points[i] = point;
	count = MAX (count, i + 1);
      }
  }
};

} // namespace

walk_planner::walk_planner (const distance *indexes)
{
  m_short[m_short_count++] = 0;
  for (distance d : { (distance) 1, indexes[0], indexes[1] })
    if (!short_p (d))
      {
	m_short[m_short_count++] = d;
	m_short[m_short_count++] = -d;
      }
}

/* Plan WALK from START, to finish at *END if that is given.  Return the cycles
   lost, or IMPOSSIBLE.  */

int
walk_planner::plan (pointer_walk &walk, distance start,
		    const distance *end) const
{
  int count = walk.steps.size ();
  frontier *after = XALLOCAVEC (frontier, count + 1);
  after[0].count = 1;
  after[0].points[0] = { start, 0, 0, 0, 0, indirect_address::none };

  for (int i = 0; i < count; i++)
    {
      const walk_step &step = walk.steps[i];
      const distance *next = i + 1 < count ? &walk.steps[i + 1].target : end;
      bool leads = i + 1 < count && walk.steps[i + 1].joined;
      bool pinned = step.joined || leads;
      frontier &reached = after[i + 1];
      reached.count = 0;

      auto extend = [&] (int from, distance added) {
	const waypoint &last = after[i].points[from];
	auto go = [&] (indirect_address::update_kind update, distance d) {
	  bool moves = update != indirect_address::none;
	  if ((moves && (pinned || d == 0))
	      || (walk.by_ones && abs_hwi (d) > 1)
	      || (walk.circular && d != 0
		  && (update != indirect_address::after
		      || (short_p (d) && abs_hwi (d) > 1)))
	      || (!short_p (d)
		  && (step.long_cost < 0 || abs_hwi (d) > max_displacement)))
	    return;
	  int cost = (last.cost + (added ? addition_cost : 0)
		      + (short_p (d) ? 0 : step.long_cost));
	  reached.add ({ last.position + added + moves * d, cost, from, added,
			 d, update });
	};

	distance rest = step.target - last.position - added;
	go (indirect_address::none, rest);
	go (indirect_address::before, rest);
	for (int j = 0; rest == 0 && j < m_short_count; j++)
	  {
	    if (next && step.long_cost >= 0)
	      go (indirect_address::after, *next - m_short[j] - step.target);
	    go (indirect_address::after, m_short[j]);
	  }
      };

      for (int from = 0; from < after[i].count; from++)
	extend (from, 0);

      /* Nothing can be added in the middle of an instruction, so the first of
	 two accesses has to keep every position open.  */
      distance gap = step.target - after[i].points[0].position;
      for (int j = 0; leads && j < m_short_count; j++)
	extend (0, gap - m_short[j]);
      if (reached.count == 0 && step.joined)
	return impossible;
      if (reached.count == 0)
	extend (0, gap);
    }

  auto total = [&] (int i) {
    const waypoint &last = after[count].points[i];
    return last.cost + (end && last.position != *end ? addition_cost : 0);
  };
  int best = 0;
  for (int i = 1; i < after[count].count; i++)
    if (total (i) < total (best))
      best = i;

  int cost = total (best);
  distance position = after[count].points[best].position;
  walk.start = start;
  walk.end = end ? *end : position;
  walk.added = walk.end - position;
  for (int i = count; i > 0; i--)
    {
      const waypoint &point = after[i].points[best];
      walk.steps[i - 1].added = point.added;
      walk.steps[i - 1].update = point.update;
      walk.steps[i - 1].displacement = point.displacement;
      best = point.from;
    }
  return cost;
}

/* Plan WALK from wherever is best, to finish STEP further on.  */

int
walk_planner::plan_cycle (pointer_walk &walk, distance step) const
{
  int best_cost = INT_MAX;
  distance best_start = 0;
  auto attempt = [&] (distance start) {
    distance end = start + step;
    int cost = plan (walk, start, &end);
    if (cost < best_cost)
      best_cost = cost, best_start = start;
    return cost == 0;
  };

  for (int i = 0; i < m_short_count; i++)
    if (attempt (walk.steps.front ().target - m_short[i]))
      return 0;
  if (!attempt (walk.steps.back ().target - step))
    attempt (best_start);
  return best_cost;
}

/* Do as walk_planner::plan_cycle would with INDEXES.  */

int
walk_memo::plan_cycle (pointer_walk &walk, distance step,
		       const distance *indexes)
{
  m_question = { step, indexes[0], indexes[1], walk.circular, walk.by_ones };
  for (const walk_step &access : walk.steps)
    m_question.insert (m_question.end (),
		       { access.target, access.long_cost, access.joined });

  m_entries.resize (size);
  hashval_t hash = iterative_hash (m_question.data (),
				   m_question.size () * sizeof (distance), 0);
  entry &known = m_entries[hash % size];
  if (known.question == m_question)
    walk = known.answer;
  else
    {
      known.cost = walk_planner (indexes).plan_cycle (walk, step);
      known.question = m_question;
      known.answer = walk;
    }
  return known.cost;
}
