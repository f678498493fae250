/* Assign the registers of the kernel of a pipelined loop.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The values are the results of the nodes, followed by the invariants.  Each
   keeps one register, for a stretch of the kernel that may wrap around its
   end.  */

#include "c4x-includes.h"
#include "c4x-kernel.h"

/* Return the slots FIRST to LAST - 1.  */

static small_set
slot_range (int first, int last)
{
  return first < last ? member (last) - member (first) : 0;
}

void
kernel::find_lifetimes ()
{
  const int count = graph.nodes.size (), length = slots.size ();
  m_live.assign (count + graph.invariants.size (), 0);

  for (int i = 0; i < count; i++)
    {
      const loop_node &node = graph.nodes[i];
      if (!(m_active & member (i)))
	continue;
      int slot = m_slot_of[i];
      if (node.kind != pair_half::store)
	m_live[i] |= member (slot);

      /* A late result is handed on by the epilogue, if there is one.  */
      if (node.live_out && (early_p (i) || !overlapped))
	m_live[i] |= slot_range (slot, length);

      for (int j = 0; j < node.operand_count; j++)
	{
	  const node_operand &operand = node.operands[j];
	  int source = operand.source;
	  if (form (i, j) != in_register)
	    continue;
	  if (source < 0)
	    m_live[count + operand.invariant] = slot_range (0, length);
	  else if (operand.carried + early_p (source) - early_p (i) == 0)
	    m_live[source] |= slot_range (m_slot_of[source], slot);
	  else
	    m_live[source] |= slot_range (m_slot_of[source], length)
			      | slot_range (0, slot);
	}
    }
}

/* Return true if NODE is the last to need the register of its OPERAND.  */

bool
kernel::dies_p (int node, int operand) const
{
  int source = graph.nodes[node].operands[operand].source;
  return (source >= 0 && form (node, operand) == in_register
	  && (source == node || !(m_live[source] & member (m_slot_of[node]))));
}

/* Return the value that stands for all that share VALUE's register.  */

int
kernel::leader (int value) const
{
  while (m_shares[value] != value)
    value = m_shares[value];
  return value;
}

/* Make NODE put its result in the register of one of the operands in
   CANDIDATES, or else copy that operand first.  Return false if neither can be
   done.  */

bool
kernel::overwrite (int node, unsigned int candidates)
{
  int result = leader (node);
  for (int i = 0; i < graph.nodes[node].operand_count; i++)
    if ((candidates & 1 << i) && dies_p (node, i))
      {
	int input = leader (graph.nodes[node].operands[i].source);
	if (input == result)
	  return true;
	if ((m_live[input] & m_live[result])
	    || !(m_allowed[input] & m_allowed[result]))
	  continue;
	m_shares[input] = result;
	m_live[result] |= m_live[input];
	m_allowed[result] &= m_allowed[input];
	return true;
      }

  /* The copy needs the register while the other operands are still live.  */
  int slot = m_slot_of[node];
  small_set before = member (slot ? slot - 1 : slots.size () - 1);
  bool free = !(m_live[result] & before);
  m_live[result] |= before;
  cycles++;
  return free;
}

/* Give each value a register.  Return how many went without, or -1 if no
   number of registers would do.  */

int
kernel::assign_registers ()
{
  const int count = graph.nodes.size (), values = m_live.size ();
  m_allowed.assign (values, setting.available & ext_regs);
  m_shares.resize (values);
  for (int i = 0; i < values; i++)
    {
      m_shares[i] = i;
      if (i >= count && graph.invariants[i - count].mode == QImode)
	m_allowed[i]
	    |= setting.available & ~used & (index_regs | reg_bit (BK_REGNUM));
    }

  for (const kernel_slot &slot : slots)
    for (int i = 0; slot.node[1] >= 0 && i < 2; i++)
      {
	const loop_node &node = graph.nodes[slot.node[i]];
	m_allowed[slot.node[i]]
	    &= (graph.nodes[slot.node[1 - i]].kind < pair_half::multiply
			|| node.kind < pair_half::multiply
		    ? low_ext_regs
		: node.kind == pair_half::multiply
		    ? reg_range (R0_REGNUM, R1_REGNUM)
		    : reg_range (R2_REGNUM, R3_REGNUM));
	for (int j = 0; j < node.operand_count; j++)
	  if (form (slot.node[i], j) == in_register)
	    m_allowed[node.operands[j].source >= 0
			  ? node.operands[j].source
			  : count + node.operands[j].invariant]
		&= low_ext_regs;
      }

  for (const kernel_slot &slot : slots)
    {
      int i = slot.node[0];
      const loop_node &node = graph.nodes[i];
      unsigned int candidates = node.overwritten;
      if (node.operand_count == 2 && slot.node[1] < 0)
	{
	  bool short_constant
	      = (TARGET_C4X && form (i, 1) == as_immediate
		 && (node.kind == pair_half::binary && node.commutative
			 ? satisfies_constraint_O
			 : satisfies_constraint_J) (
		     graph.invariants[node.operands[1].invariant].value));
	  if ((m_has_immediate[i] && !short_constant)
	      || (m_long_access & member (i)))
	    candidates = 3;
	}
      if (candidates && !overwrite (i, candidates))
	return -1;
    }

  /* The fussiest values choose first, then those that wrap around.  */
  auto_vec<int, 2 * max_nodes> order;
  for (int i = 0; i < values; i++)
    if (m_live[i] && leader (i) == i)
      order.safe_push (i);
  auto rank = [&] (int value) {
    return std::make_tuple (popcount_hwi (m_allowed[value]),
			    !(m_live[value] & member (slots.size () - 1)),
			    ctz_hwi (m_live[value]), value);
  };
  std::sort (order.begin (), order.end (),
	     [&] (int a, int b) { return rank (a) < rank (b); });

  static const int preference[]
      = { BK_REGNUM, IR1_REGNUM, IR0_REGNUM, R0_REGNUM,	 R1_REGNUM,
	  R2_REGNUM, R3_REGNUM,	 R9_REGNUM,  R10_REGNUM, R4_REGNUM,
	  R5_REGNUM, R6_REGNUM,	 R7_REGNUM,  R8_REGNUM };
  small_set busy[R11_REGNUM + 1] = {};
  int missing = 0;
  regnos.assign (values, -1);
  for (int value : order)
    {
      for (int regno : preference)
	if ((m_allowed[value] & reg_bit (regno))
	    && !(busy[regno] & m_live[value]))
	  {
	    regnos[value] = regno;
	    busy[regno] |= m_live[value];
	    used |= reg_bit (regno);
	    break;
	  }
      missing += regnos[value] < 0;
    }

  for (int i = 0; i < count; i++)
    regnos[i] = regnos[leader (i)];
  complete = missing == 0;
  return missing;
}
