/* Search for the best kernel of a pipelined loop.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The choices interact too closely for any order of deciding them to work, but
   loops are short and a candidate is quick to cost.  So this is simulated
   annealing from a sensible start.  Its random numbers are its own and always
   the same, so the output is too.  */

#include "c4x-includes.h"
#include "c4x-kernel.h"

namespace {

class kernel_search
{
public:
  explicit kernel_search (kernel &the_kernel)
      : m_kernel (the_kernel), m_graph (the_kernel.graph),
	m_count (m_graph.nodes.size ())
  {
  }

  bool run (kernel_choices &);

private:
  int random (int);
  bool allowed_p (int, int, operand_form) const;
  int least_cycles () const;
  void start (kernel_choices &, bool) const;
  void set_stage (kernel_choices &, int, bool) const;
  void change_form (kernel_choices &, int);
  distance likely_index ();
  void mutate (kernel_choices &);

  kernel &m_kernel;
  const loop_graph &m_graph;
  const int m_count;
  uint64_t m_seed = 1;
};

/* Return a number below LIMIT.  */

int
kernel_search::random (int limit)
{
  m_seed = m_seed * 6364136223846793005ull + 1442695040888963407ull;
  return (m_seed >> 33) % limit;
}

/* Return true if OPERAND of the node NUMBER can take FORM.  */

bool
kernel_search::allowed_p (int number, int operand, operand_form form) const
{
  const loop_node &node = m_graph.nodes[number];
  const node_operand &input = node.operands[operand];
  if (form == as_immediate)
    return (input.immediate && node.kind != pair_half::store
	    && (operand > 0 || node.operand_count == 1 || node.overwritten == 3
		|| node.kind == pair_half::sum));
  if (form == in_memory)
    return (node.kind >= pair_half::unary
	    && (input.source < 0
		|| (m_graph.nodes[input.source].load_p () && !input.carried)));
  return true;
}

/* Return a bound on the cycles of a pass, from the pairs that might exist.  */

int
kernel_search::least_cycles () const
{
  int work = 0, products = 0, sums = 0, stores = 0, loads = 0;
  for (const loop_node &node : m_graph.nodes)
    {
      work
	  += node.load_p () || node.kind == pair_half::store ? 0 : node.length;
      products += node.kind == pair_half::multiply;
      sums += node.kind == pair_half::sum;
      stores += node.kind == pair_half::store;
      loads += node.load_p ();
    }
  int pairs = MIN (products, sums);
  return MAX ((work + stores + 1) / 2,
	      MAX (work - pairs, (loads + stores + 1) / 2));
}

/* Set CHOICES to the loop as it was written.  If FOLD, let instructions read
   memory themselves wherever they can.  */

void
kernel_search::start (kernel_choices &choices, bool fold) const
{
  const unsigned int few_invariants = 4;
  bool crowded = m_graph.invariants.size () > few_invariants;

  choices = kernel_choices ();
  for (int i = 0; i < m_count; i++)
    {
      const loop_node &node = m_graph.nodes[i];
      kernel_choices::for_node &chosen = choices.nodes[i];
      chosen.priority = (i + 1) * UCHAR_MAX / (m_count + 1);

      bool immediate = false;
      for (int j = node.operand_count - 1; j >= 0; j--)
	if (allowed_p (i, j, as_immediate) && (!immediate || node.overwritten)
	    && (crowded || !fold || node.kind == pair_half::unpairable))
	  chosen.form[j] = as_immediate, immediate = true;
	else if (allowed_p (i, j, in_memory) && !immediate
		 && (node.operands[j].source < 0 ? crowded : fold))
	  chosen.form[j] = in_memory;
    }
}

/* Put NODE in the stage that EARLY says, with all that has to go along.  */

void
kernel_search::set_stage (kernel_choices &choices, int node, bool early) const
{
  if (choices.nodes[node].early == early)
    return;
  choices.nodes[node].early = early;

  for (int i = 0; i < m_count; i++)
    for (int j = 0; j < m_graph.nodes[i].operand_count; j++)
      {
	const node_operand &operand = m_graph.nodes[i].operands[j];
	if (operand.source >= 0 && !operand.carried
	    && (early ? i : operand.source) == node)
	  set_stage (choices, early ? operand.source : i, early);
      }
}

/* Change where NODE finds an operand, and now and then where all other users
   of the same value find it.  */

void
kernel_search::change_form (kernel_choices &choices, int node)
{
  int operand = random (m_graph.nodes[node].operand_count);
  const node_operand &changed = m_graph.nodes[node].operands[operand];
  auto form
      = (operand_form) ((choices.nodes[node].form[operand] + 1 + random (2))
			% 3);
  if (!allowed_p (node, operand, form))
    form = (operand_form) (3 - form - choices.nodes[node].form[operand]);
  bool all = random (2);

  for (int i = 0; i < m_count; i++)
    for (int j = 0; j < m_graph.nodes[i].operand_count; j++)
      {
	const node_operand &other = m_graph.nodes[i].operands[j];
	if ((&other == &changed
	     || (all && other.source == changed.source
		 && other.invariant == changed.invariant))
	    && allowed_p (i, j, form))
	  choices.nodes[i].form[j] = form;
      }
}

/* Return a distance that some pointer of the last kernel has to cover.  */

distance
kernel_search::likely_index ()
{
  if (m_kernel.pointers.empty ())
    return 0;
  const kernel_pointer &pointer
      = m_kernel.pointers[random (m_kernel.pointers.size ())];
  const std::vector<walk_step> &steps = pointer.walk.steps;
  unsigned int i = random (steps.size ());

  distance gap = steps[(i + 1) % steps.size ()].target - steps[i].target;
  if (i + 1 == steps.size () && pointer.stream >= 0)
    gap += m_graph.streams[pointer.stream].step;
  return IN_RANGE (abs_hwi (gap), 2, max_displacement) ? abs_hwi (gap) : 2;
}

void
kernel_search::mutate (kernel_choices &choices)
{
  int node = random (m_count);
  kernel_choices::for_node &chosen = choices.nodes[node];
  int kind = random (20);

  if (kind < 7)
    chosen.priority = random (UCHAR_MAX + 1);
  else if (kind < 10)
    {
      set_stage (choices, node, !chosen.early);

      /* What runs a pass ahead usually belongs at the other end.  */
      if (random (2))
	chosen.priority = chosen.early ? UCHAR_MAX : 0;
    }
  else if (kind < 15 && m_graph.nodes[node].operand_count)
    change_form (choices, node);
  else if (kind < 17)
    {
      int copy = random (max_pointer_copies);
      for (unsigned char &pointer : chosen.pointer)
	if (random (4))
	  pointer = copy;
    }
  else if (kind == 17)
    choices.index_constants[random (2)] = likely_index ();
  else if (kind == 18 || !TARGET_OVERLAP_TEST)
    chosen.alone = !chosen.alone;
  else
    choices.test_overlap = !choices.test_overlap;
}

/* Set BEST to the best choices found.  Return false if they gain nothing.  */

bool
kernel_search::run (kernel_choices &best)
{
  const int cycle_cost = 10 * m_kernel.setting.passes;
  const int least = least_cycles ();
  if (least >= m_graph.plain_cycles)
    return C4X_DECLINE ("no pairs could make it shorter");

  kernel_choices current, trial;
  int best_cost = m_graph.plain_cycles * cycle_cost, cost = kernel::impossible;
  bool found = false;
  auto consider = [&] (int limit) {
    int trial_cost = m_kernel.evaluate (trial, limit);
    if (trial_cost > limit || trial_cost == kernel::impossible)
      return;
    current = trial, cost = trial_cost;
    if (m_kernel.complete && cost < best_cost)
      best = current, best_cost = cost, found = true;
  };

  const int rounds = 3;
  const int trials = MIN (40 + 6 * m_count * m_count, 2500);
  for (int round = 0; round < rounds; round++)
    {
      cost = kernel::impossible;
      for (bool fold : { true, false })
	{
	  start (trial, fold);
	  trial.test_overlap = TARGET_OVERLAP_TEST && round == 0;
	  consider (cost);
	}
      if (cost == kernel::impossible)
	break;

      for (int i = 0; i < trials; i++)
	{
	  trial = current;
	  do
	    mutate (trial);
	  while (random (5) < 2);

	  /* Early on, often accept a kernel that is a cycle worse.  */
	  int heat = (cycle_cost * 3 / 2) * (trials - i) / trials;
	  consider (cost + (random (4) ? heat / 8 : random (heat + 1)));
	}
      if (found && best_cost < (least + 1) * cycle_cost)
	break;
    }

  if (!found)
    return C4X_DECLINE ("nothing beats its %d cycles", m_graph.plain_cycles);
  m_kernel.evaluate (best, kernel::impossible);
  C4X_DUMP ("  %d cycles a pass become %d; the bound is %d",
	    m_graph.plain_cycles, m_kernel.cycles, least);
  return true;
}

} // namespace

/* Make RESULT the best kernel that can be found, with its CHOICES.  */

bool
c4x_find_kernel (kernel &result, kernel_choices &choices)
{
  return !result.graph.nodes.empty () && kernel_search (result).run (choices);
}
