/* Derive the kernel of a pipelined loop from a set of choices, and cost it.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Every operation takes one cycle, so overlapping passes gains nothing but
   partners for parallel instructions, and two stages are enough for that.  A
   pass of the kernel runs the late nodes for one pass of the loop and the
   early nodes for the next.

   Pairing, addressing and register choice depend on each other, so all three
   are worked out for each candidate.  This file does the first two, and
   c4x-kernel-regs.cc the third.  */

#include "c4x-includes.h"
#include "c4x-kernel.h"

/* Work out which nodes are needed and which of them read memory.  */

bool
kernel::find_forms ()
{
  m_active = 0;
  m_accesses.clear ();
  for (unsigned int i = 0; i < graph.nodes.size (); i++)
    {
      const loop_node &node = graph.nodes[i];
      if (!node.load_p () || node.live_out)
	m_active |= member (i);
      m_reads[i] = node.load_p ();
      m_has_immediate[i] = false;

      for (int j = 0; j < node.operand_count; j++)
	{
	  int source = node.operands[j].source;
	  m_reads[i] += form (i, j) == in_memory;
	  m_has_immediate[i] |= form (i, j) == as_immediate;
	  if (source >= 0 && form (i, j) == in_memory)
	    m_accesses.push_back ({ (int) i, source });
	  else if (source >= 0)
	    m_active |= member (source);
	}
      if (m_has_immediate[i] && m_reads[i])
	return false;
    }

  for (unsigned int i = 0; i < graph.nodes.size (); i++)
    if (graph.nodes[i].mem && (m_active & member (i)))
      m_accesses.push_back ({ (int) i, (int) i });

  small_set early = 0;
  for (unsigned int i = 0; i < graph.nodes.size (); i++)
    early |= early_p (i) ? member (i) : 0;
  overlapped = early & m_active;
  return (m_active & ~early) != 0;
}

/* Require FIRST to run before the SECOND that is PASSES later in the loop, or
   in the same instruction if MAY_SHARE.  Return false if their stages forbid
   it.  */

bool
kernel::require (int first, int second, int passes, bool may_share)
{
  int kernel_passes = passes + early_p (first) - early_p (second);
  if (kernel_passes == 0 && first != second)
    (may_share ? m_not_after : m_before)[second] |= member (first);
  return kernel_passes >= 0;
}

bool
kernel::find_dependences ()
{
  std::fill_n (m_before, graph.nodes.size (), 0);
  std::fill_n (m_not_after, graph.nodes.size (), 0);

  /* A value must be computed before it is used, and used before it is next
     computed, since it keeps one register.  */
  for (unsigned int i = 0; i < graph.nodes.size (); i++)
    for (int j = 0; j < graph.nodes[i].operand_count; j++)
      {
	const node_operand &operand = graph.nodes[i].operands[j];
	if (operand.source >= 0 && form (i, j) == in_register
	    && !(require (operand.source, i, operand.carried, false)
		 && require (i, operand.source, 1 - operand.carried, true)))
	  return false;
      }

  for (const memory_order &order : graph.orders)
    if (!(order.testable && choices->test_overlap))
      for (const access &first : m_accesses)
	if (first.origin == order.first)
	  for (const access &second : m_accesses)
	    if (second.origin == order.second
		&& !require (first.node, second.node, order.carried,
			     graph.nodes[order.first].load_p ()))
	      return false;
  return true;
}

/* Return true if the nodes A and B can share an instruction, given the right
   registers and addresses.  c4x-parallel.cc has the rules.  */

bool
kernel::pairable_p (int a, int b) const
{
  const loop_node &x = graph.nodes[a], &y = graph.nodes[b];
  if (x.kind > y.kind)
    return pairable_p (b, a);
  if (x.mode != y.mode || m_has_immediate[a] || m_has_immediate[b]
      || choices->nodes[a].alone || choices->nodes[b].alone)
    return false;

  int reads = m_reads[a] + m_reads[b];
  switch (x.kind)
    {
    case pair_half::store:
      if (y.kind == pair_half::store)
	return TARGET_C3X || x.mode == QFmode;
      if (reads == 0)
	return TARGET_AUGMENTED;
      return (reads == 1
	      && (y.operand_count < 2 || y.commutative
		  || form (b, 0) == in_memory));

    case pair_half::load:
      return y.kind == pair_half::load;

    case pair_half::multiply:
      return (y.kind == pair_half::sum && TARGET_PARALLEL_MPY
	      && (TARGET_AUGMENTED ? reads <= 2 : reads == 2));

    default:
      return false;
    }
}

/* Order the nodes by priority, pairing them wherever possible.  */

bool
kernel::schedule ()
{
  auto_vec<int, max_nodes + max_operands> waiting;
  for (unsigned int i = 0; i < graph.nodes.size (); i++)
    if (m_active & member (i))
      waiting.quick_push (i);
  std::sort (waiting.begin (), waiting.end (), [&] (int a, int b) {
    return (std::make_pair (choices->nodes[a].priority, a)
	    < std::make_pair (choices->nodes[b].priority, b));
  });

  small_set left = m_active;
  auto ready_p = [&] (int node, small_set with) {
    return !((m_before[node] | (m_not_after[node] & ~with)) & left);
  };
  auto choose = [&] () -> kernel_slot {
    for (int a : waiting)
      if (!(m_before[a] & left))
	{
	  for (int b : waiting)
	    if (b != a && ready_p (b, member (a)) && ready_p (a, member (b))
		&& pairable_p (a, b))
	      return { { a, b } };
	  if (ready_p (a, 0))
	    return { { a, -1 } };
	}
    return { { -1, -1 } };
  };

  slots.clear ();
  while (left)
    {
      kernel_slot slot = choose ();
      if (slot.node[0] < 0)
	return false;
      for (int node : slot.node)
	if (node >= 0)
	  {
	    left &= ~member (node);
	    m_slot_of[node] = slots.size ();
	    waiting.ordered_remove (
		std::find (waiting.begin (), waiting.end (), node)
		- waiting.begin ());
	  }
      slots.push_back (slot);
    }

  /* There are two data accesses a cycle, and a store comes late in its own. */
  auto count = [&] (const kernel_slot &slot, bool stores) {
    int total = 0;
    for (int node : slot.node)
      if (node >= 0)
	total += (stores ? graph.nodes[node].kind == pair_half::store
			 : m_reads[node]);
    return total;
  };
  cycles = 0;
  int stores = count (slots.back (), true);
  for (const kernel_slot &slot : slots)
    {
      int reads = count (slot, false);
      cycles += (graph.nodes[slot.node[0]].length
		 + (stores && reads && stores + reads > 2));
      stores = count (slot, true);
    }
  return true;
}

/* Add to the walk of its pointer the access that NODE makes for OPERAND.
   ORIGIN is the load or store in the graph, or -1 for the table.  */

void
kernel::note_access (int node, int operand, int origin, bool paired)
{
  const loop_node &user = graph.nodes[node];
  int stream = origin < 0 ? -1 : graph.nodes[origin].stream;
  int copy = origin < 0 ? 0 : choices->nodes[node].pointer[operand];
  auto pointer = std::find_if (pointers.begin (), pointers.end (),
			       [&] (const kernel_pointer &p) {
				 return p.stream == stream && p.copy == copy;
			       });
  if (pointer == pointers.end ())
    pointer = pointers.insert (pointer, { stream, copy, -1, {}, {} });

  pointer->walk.circular = stream >= 0 && graph.streams[stream].circular;
  pointer->walk.by_ones
      = pointer->walk.circular && graph.ring_length == graph.length_in_bk;

  walk_step step = walk_step ();
  if (origin < 0)
    {
      step.target = table.size ();
      table.push_back (user.operands[operand].invariant);
    }
  else
    step.target = (graph.nodes[origin].offset
		   + early_p (node) * graph.streams[stream].step);

  /* A long displacement needs the two-operand form, which overwrites the
     other operand.  */
  if (paired || m_reads[node] > 1)
    step.long_cost = -1;
  else if (user.operand_count == 2)
    step.long_cost
	= (operand == 0 && !user.commutative && user.kind != pair_half::sum
	       ? -1
	       : !dies_p (node, 1 - operand));

  std::vector<walk_step> &steps = pointer->walk.steps;
  step.joined
      = (!steps.empty ()
	 && m_slot_of[pointer->users.back ().first] == m_slot_of[node]);
  steps.push_back (step);
  pointer->users.push_back ({ node, operand });
}

/* Give every access a pointer and an addressing mode.  Return the cycles that
   a pass loses, or -1 if there is no way.  */

int
kernel::plan_pointers ()
{
  pointers.clear ();
  table.clear ();
  for (const kernel_slot &slot : slots)
    for (int node : slot.node)
      if (node >= 0)
	{
	  const loop_node &user = graph.nodes[node];
	  for (int i = 0; i < user.operand_count; i++)
	    if (form (node, i) == in_memory)
	      note_access (node, i, user.operands[i].source,
			   slot.node[1] >= 0);
	  if (user.mem)
	    note_access (node, own_access, node, slot.node[1] >= 0);
	}

  for (unsigned int i = 0; i < 2; i++)
    indexes[i] = (i < graph.variable_steps.size () ? variable_step_unit (i)
		  : setting.available & reg_bit (IR0_REGNUM + i)
		      ? choices->index_constants[i]
		      : 0);

  /* One address register stays free, for reaching a large frame.  */
  walk_planner planner (indexes);
  reg_mask free = setting.available & addr_regs;
  int lost = 0;
  used = 0;
  m_long_access = 0;
  for (kernel_pointer &pointer : pointers)
    {
      if (popcount_hwi (free) < 2)
	return -1;
      pointer.regno = ctz_hwi (free);
      free &= ~reg_bit (pointer.regno);
      used |= reg_bit (pointer.regno);

      distance step
	  = pointer.stream < 0 ? 0 : graph.streams[pointer.stream].step;
      lost += m_walks.plan_cycle (pointer.walk, step, indexes);
      if (lost >= walk_planner::impossible)
	return -1;
      for (unsigned int i = 0; i < pointer.users.size (); i++)
	{
	  const walk_step &chosen = pointer.walk.steps[i];
	  if (!planner.short_p (chosen.displacement))
	    {
	      /* The register assignment counts any copy.  */
	      m_long_access |= member (pointer.users[i].first);
	      lost -= chosen.long_cost;
	    }
	  for (int j = 0; j < 2; j++)
	    if (indexes[j] > 1 && abs_hwi (chosen.displacement) == indexes[j])
	      used |= reg_bit (IR0_REGNUM + j);
	}
    }

  for (unsigned int i = 0; i < graph.variable_steps.size (); i++)
    used |= reg_bit (IR0_REGNUM + i);
  if (graph.ring_length > 0)
    used |= reg_bit (BK_REGNUM);
  return used & ~setting.available ? -1 : lost;
}

/* Note the orders of accesses that the schedule breaks.  */

void
kernel::find_tests ()
{
  tests.clear ();
  auto gap = [&] (const memory_order &order) {
    const loop_node &a = graph.nodes[order.first],
		    &b = graph.nodes[order.second];
    return std::make_tuple (
	a.stream, b.stream,
	b.offset - a.offset + order.carried * graph.streams[a.stream].step);
  };
  auto broken_p = [&] (const memory_order &order, int first, int second) {
    int passes = order.carried + early_p (first) - early_p (second);
    int lead = m_slot_of[second] - m_slot_of[first];
    return (passes < 0
	    || (passes == 0 && lead < !graph.nodes[order.first].load_p ()));
  };

  for (const memory_order &order : graph.orders)
    if (order.testable && choices->test_overlap)
      for (const access &first : m_accesses)
	if (first.origin == order.first)
	  for (const access &second : m_accesses)
	    if (second.origin == order.second
		&& broken_p (order, first.node, second.node)
		&& std::none_of (tests.begin (), tests.end (),
				 [&] (const memory_order &test) {
				   return gap (test) == gap (order);
				 }))
	      tests.push_back (order);
}

/* Return true if the late nodes only add early values to running sums, so that
   they do nothing when those values are zero.  */

bool
kernel::zero_start_p () const
{
  auto running_sum = [&] (int node) -> const node_operand * {
    const loop_node &sum = graph.nodes[node];
    for (int i = 0; sum.kind == pair_half::sum && i < 1 + sum.commutative; i++)
      {
	const node_operand &total = sum.operands[i],
			   &term = sum.operands[1 - i];
	if (m_reads[node] == 0 && total.source >= 0 && !early_p (total.source)
	    && term.source >= 0 && early_p (term.source)
	    && !graph.nodes[term.source].carried)
	  return &total;
      }
    return NULL;
  };

  for (unsigned int i = 0; i < graph.nodes.size (); i++)
    if ((m_active & member (i)) && !early_p (i))
      {
	const node_operand *link = running_sum (i);
	while (link && !link->carried)
	  link = running_sum (link->source);
	if (!link || (graph.nodes[i].carried && link->source != (int) i))
	  return false;
      }
  return true;
}

/* Return the cost of getting into and out of the kernel.  */

int
kernel::setup_cost () const
{
  const int each_time = 10, once = setting.nested ? 2 : 10;
  const reg_mask callee_saved
      = (reg_range (R4_REGNUM, R8_REGNUM)
	 & (ext_regs | reg_range (AR4_REGNUM, AR7_REGNUM)));

  int cost = (each_time * (pointers.size () - graph.streams.size ())
	      + each_time * 6 * tests.size ()
	      + once * 2 * popcount_hwi (used & callee_saved)
	      + once * popcount_hwi (used & index_regs));
  if (!table.empty ())
    cost += each_time * 2 + once * (6 + 2 * table.size ());
  for (unsigned int i = graph.nodes.size (); i < regnos.size (); i++)
    cost += regnos[i] >= 0 ? once : 0;

  if (overlapped)
    {
      /* A pair with a half in each stage is split on the way in and out.  */
      for (const kernel_slot &slot : slots)
	if (slot.node[1] >= 0
	    && early_p (slot.node[0]) != early_p (slot.node[1]))
	  cost += each_time * (1 + starts_with_zeros);
      cost += each_time * (starts_with_zeros || setting.repeats ? 1 : 4);
    }
  return cost;
}

/* Work out the kernel for THE_CHOICES, and return its cost.  Give up early if
   that would exceed LIMIT.  */

int
kernel::evaluate (const kernel_choices &the_choices, int limit)
{
  const int cycle_cost = 10 * setting.passes;
  choices = &the_choices;
  if (!find_forms () || !find_dependences () || !schedule ()
      || cycles * cycle_cost > limit)
    return impossible;

  find_lifetimes ();
  int lost = plan_pointers ();
  cycles += lost;
  if (lost < 0 || cycles * cycle_cost > limit)
    return impossible;

  /* A kernel that is short of registers is no use, but may lead to one.  */
  int missing = assign_registers ();
  if (missing < 0)
    return impossible;
  find_tests ();
  starts_with_zeros = overlapped && zero_start_p ();
  return (cycles + 2 * missing) * cycle_cost + setup_cost ();
}
