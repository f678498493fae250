/* Turn the kernel of a pipelined loop into insns.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The prologue is the kernel without its late nodes, and the epilogue the
   kernel without its early ones.  All three use the same hard registers; only
   the pointers have to find new ways between the accesses that remain.  */

#include "c4x-includes.h"
#include "c4x-effects.h"
#include "c4x-kernel-emit.h"

kernel_emitter::kernel_emitter (const kernel &the_kernel)
    : m_kernel (the_kernel), m_graph (the_kernel.graph)
{
  if (!m_kernel.table.empty ())
    m_table = assign_stack_local (BLKmode, m_kernel.table.size (), 0);

  /* An index register that the kernel's addresses do without may be idle, or
     may hold an operand.  */
  for (int i = 0; i < 2; i++)
    {
      int regno = IR0_REGNUM + i;
      bool operand = std::count (m_kernel.regnos.begin (),
				 m_kernel.regnos.end (), regno);
      m_indexes[i] = m_kernel.used & reg_bit (regno) && !operand
			 ? m_kernel.indexes[i]
			 : 0;
    }
}

/* Return what has to be set up once.  */

std::vector<kernel_emitter::constant>
kernel_emitter::constants () const
{
  std::vector<constant> result;
  for (unsigned int i = 0; i < m_kernel.table.size (); i++)
    {
      const loop_invariant &entry = m_graph.invariants[m_kernel.table[i]];
      result.push_back (
	  { adjust_address_nv (m_table, entry.mode, i), entry.value });
    }
  for (unsigned int i = 0; i < 2; i++)
    if (m_indexes[i])
      result.push_back ({ gen_rtx_REG (Pmode, IR0_REGNUM + i),
			  i < m_graph.variable_steps.size ()
			      ? m_graph.variable_steps[i]
			      : GEN_INT (m_indexes[i]) });
  if (m_graph.ring_length > 0)
    result.push_back (
	{ gen_rtx_REG (QImode, BK_REGNUM), GEN_INT (m_graph.ring_length) });
  for (unsigned int i = 0; i < m_graph.invariants.size (); i++)
    if (m_kernel.regnos[m_graph.nodes.size () + i] >= 0)
      result.push_back (
	  { reg (m_graph.nodes.size () + i), m_graph.invariants[i].value });
  return result;
}

/* Return the register of VALUE.  */

rtx
kernel_emitter::reg (int value) const
{
  int count = m_graph.nodes.size ();
  return gen_rtx_REG (value < count ? m_graph.nodes[value].mode
				    : m_graph.invariants[value - count].mode,
		      m_kernel.regnos[value]);
}

/* Split AMOUNT into multiples of the two variable steps and a remainder.  */

static distance
split_distance (distance amount, int *multiples)
{
  for (int i = 1; i >= 0; i--)
    {
      distance unit = variable_step_unit (i);
      multiples[i] = (amount + (amount < 0 ? -unit : unit) / 2) / unit;
      amount -= multiples[i] * unit;
    }
  return amount;
}

/* Return an operand for BASE plus the index of STREAM plus OFFSET.  */

rtx
kernel_emitter::emit_address (int stream, rtx base, distance offset) const
{
  int multiples[2];
  offset = split_distance (offset, multiples);
  rtx sum = force_operand (plus_constant (Pmode, copy_rtx (base), offset),
			   NULL_RTX);

  if (stream >= 0 && m_graph.streams[stream].index)
    sum = c4x_emit_binary (PLUS, sum, m_graph.streams[stream].index);
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < abs (multiples[i]); j++)
      sum = c4x_emit_binary (multiples[i] < 0 ? MINUS : PLUS, sum,
			     m_graph.variable_steps[i]);
  return sum;
}

void
kernel_emitter::add_to_pointer (const kernel_pointer &walker,
				distance amount) const
{
  rtx pointer = gen_rtx_REG (Pmode, walker.regno);
  if (walker.walk.by_ones)
    {
      for (distance i = 0; i < abs_hwi (amount); i++)
	emit_insn (gen_circular_step (pointer, pointer,
				      GEN_INT (amount < 0 ? -1 : 1),
				      gen_rtx_REG (QImode, BK_REGNUM)));
      return;
    }
  if (walker.walk.circular && amount)
    {
      emit_insn (gen_ring_step (pointer, pointer, GEN_INT (amount),
				GEN_INT (m_graph.ring_length)));
      return;
    }

  int multiples[2];
  if (distance rest = split_distance (amount, multiples))
    emit_insn (gen_addqi3 (pointer, pointer, GEN_INT (rest)));
  for (int i = 0; i < 2; i++)
    for (int j = 0; j < abs (multiples[i]); j++)
      emit_insn ((multiples[i] < 0 ? gen_subqi3 : gen_addqi3) (
	  pointer, pointer, gen_rtx_REG (Pmode, IR0_REGNUM + i)));
}

bool
kernel_emitter::included_p (int node, stages which) const
{
  return node >= 0
	 && (which == both
	     || m_kernel.early_p (node) == (which == early_only));
}

/* Return the kernel's pointers with only the accesses of the stages WHICH, yet
   to be planned.  */

std::vector<kernel_pointer>
kernel_emitter::walks (stages which) const
{
  std::vector<kernel_pointer> result = m_kernel.pointers;
  for (kernel_pointer &pointer : result)
    for (int i = pointer.users.size () - 1; i >= 0; i--)
      {
	int node = pointer.users[i].first;
	walk_step &step = pointer.walk.steps[i];

	/* The registers were chosen for the forms that the kernel uses.  */
	if (m_graph.nodes[node].operand_count == 2
	    && walk_planner (m_kernel.indexes).short_p (step.displacement))
	  step.long_cost = -1;
	if (!included_p (node, which))
	  {
	    if (!step.joined && i + 1 < (int) pointer.users.size ())
	      pointer.walk.steps[i + 1].joined = false;
	    pointer.users.erase (pointer.users.begin () + i);
	    pointer.walk.steps.erase (pointer.walk.steps.begin () + i);
	  }
      }
  return result;
}

/* Return the memory that NODE accesses for OPERAND, after emitting whatever
   has to be added to its pointer.  */

rtx
kernel_emitter::access (const std::vector<kernel_pointer> &pointers, int node,
			int operand) const
{
  const loop_node &user = m_graph.nodes[node];
  machine_mode mode = user.mode;
  if (operand != own_access)
    mode = (user.operands[operand].source >= 0
		? m_graph.nodes[user.operands[operand].source].mode
		: m_graph.invariants[user.operands[operand].invariant].mode);

  for (const kernel_pointer &pointer : pointers)
    for (unsigned int i = 0; i < pointer.users.size (); i++)
      if (pointer.users[i] == std::make_pair (node, operand))
	{
	  const walk_step &step = pointer.walk.steps[i];
	  indirect_address address;
	  address.base = gen_rtx_REG (Pmode, pointer.regno);
	  address.update = step.update;
	  address.displacement = step.displacement;
	  address.circular = pointer.walk.circular;
	  for (int j = 0; j < 2 && !address.short_p (); j++)
	    if (abs_hwi (step.displacement) == m_indexes[j])
	      {
		address.index = gen_rtx_REG (Pmode, IR0_REGNUM + j);
		address.displacement = step.displacement < 0 ? -1 : 1;
	      }

	  /* What was known about the word held only within one pass.  */
	  add_to_pointer (pointer, step.added);
	  return gen_rtx_MEM (mode, address.build ());
	}
  gcc_unreachable ();
}

/* Return the SET for NODE, whose accesses follow POINTERS.  */

rtx
kernel_emitter::instantiate (int node,
			     const std::vector<kernel_pointer> &pointers) const
{
  const loop_node &model = m_graph.nodes[node];
  for (int i = 0; i < model.operand_count; i++)
    {
      const node_operand &operand = model.operands[i];
      operand_form form = m_kernel.form (node, i);
      *operand.place = (form == in_memory ? access (pointers, node, i)
			: form == as_immediate
			    ? m_graph.invariants[operand.invariant].value
			: operand.source >= 0
			    ? reg (operand.source)
			    : reg (m_graph.nodes.size () + operand.invariant));
    }

  rtx source = copy_rtx (SET_SRC (model.pattern));
  if (model.load_p ())
    source = access (pointers, node, own_access);
  else if (BINARY_P (source) && GET_CODE (XEXP (source, 1)) == NEG
	   && CONST_INT_P (XEXP (XEXP (source, 1), 0)))
    XEXP (source, 1) = GEN_INT (-INTVAL (XEXP (XEXP (source, 1), 0)));
  return gen_rtx_SET (model.kind == pair_half::store
			  ? access (pointers, node, own_access)
			  : reg (node),
		      source);
}

/* Return the places of the operands that SET might overwrite.  */

static std::vector<rtx *>
overwritable_operands (rtx set)
{
  rtx x = SET_SRC (set);
  if (GET_CODE (x) == UNSPEC)
    return { &XVECEXP (x, 0, 0), &XVECEXP (x, 0, XVECLEN (x, 0) - 1) };
  if (GET_CODE (x) == IF_THEN_ELSE)
    return { &XEXP (x, 2), &XEXP (x, 1) };
  return { &XEXP (x, 0), &XEXP (x, 1) };
}

/* Emit SET, which is NODE, as an instruction of its own.  It may need its
   operands exchanged, or one of them copied to its destination first.  */

void
kernel_emitter::emit_alone (int node, rtx set) const
{
  auto valid_p = [&] () {
    if (c4x_valid_pattern_p (set))
      return true;
    if (!m_graph.nodes[node].commutative)
      return false;
    std::vector<rtx *> places = overwritable_operands (set);
    std::swap (*places[0], *places[1]);
    if (c4x_valid_pattern_p (set))
      return true;
    std::swap (*places[0], *places[1]);
    return false;
  };

  if (!valid_p ())
    {
      rtx copied = NULL_RTX;
      for (rtx *place : overwritable_operands (set))
	{
	  rtx operand = *place;
	  *place = SET_DEST (set);
	  if ((REG_P (operand) || GET_CODE (SET_SRC (set)) == IF_THEN_ELSE
	       || m_graph.nodes[node].operand_count == 2)
	      && OBJECT_P (operand) && valid_p ())
	    {
	      copied = operand;
	      break;
	    }
	  *place = operand;
	}
      gcc_assert (copied);
      emit_move_insn (SET_DEST (set), copied);
    }
  emit_insn (set);
}

/* Emit the nodes of the stages WHICH, whose accesses follow POINTERS.  */

void
kernel_emitter::emit_pass (const std::vector<kernel_pointer> &pointers,
			   stages which) const
{
  for (const kernel_slot &slot : m_kernel.slots)
    {
      rtx sets[2] = {};
      int last = -1;
      for (int i = 0; i < 2; i++)
	if (included_p (slot.node[i], which))
	  sets[i] = instantiate (last = slot.node[i], pointers);

      if (last >= 0)
	set_curr_insn_location (m_graph.nodes[last].location);
      if (sets[0] && sets[1])
	{
	  rtx pair = c4x_make_pair (sets[0], sets[1]);
	  gcc_assert (pair);
	  emit_insn (pair);
	}
      else if (last >= 0)
	emit_alone (last, sets[0] ? sets[0] : sets[1]);

      /* In the prologue, the values from before the loop take the place of
	 late results.  In the epilogue, those go where they are expected.  */
      for (int node : slot.node)
	if (included_p (node, late_only))
	  {
	    const loop_node &late = m_graph.nodes[node];
	    if (which == early_only && late.carried)
	      emit_move_insn (reg (node), late.reg);
	    else if (which == late_only && late.live_out)
	      emit_move_insn (late.reg, reg (node));
	  }
    }

  for (const kernel_pointer &pointer : pointers)
    add_to_pointer (pointer, pointer.walk.added);

  /* A circular address does not name BK.  */
  if (m_graph.ring_length)
    emit_use (gen_rtx_REG (QImode, BK_REGNUM));
}

void
kernel_emitter::emit_prologue (
    const std::vector<std::pair<rtx, distance>> &bases)
{
  bool has_pass = m_kernel.overlapped && !m_kernel.starts_with_zeros;
  std::vector<kernel_pointer> pointers = walks (early_only);
  walk_planner planner (m_indexes);

  for (kernel_pointer &pointer : pointers)
    {
      bool table = pointer.stream < 0;
      rtx base = table ? XEXP (m_table, 0) : bases[pointer.stream].first;
      distance step = table ? 0 : m_graph.streams[pointer.stream].step;

      /* The position that BASE has, counted from the kernel pass that
	 overlaps the loop's first.  */
      distance origin = ((m_kernel.overlapped ? step : 0)
			 - (table ? 0 : bases[pointer.stream].second));
      distance start = pointer.walk.start, end = start + step;
      if (has_pass)
	{
	  /* Starting elsewhere costs an addition, but no stall.  */
	  start = origin;
	  if (planner.plan (pointer.walk, start, &end) > 1)
	    {
	      start = pointer.walk.steps.empty ()
			  ? end
			  : pointer.walk.steps[0].target;
	      planner.plan (pointer.walk, start, &end);
	    }
	}
      distance lead = pointer.walk.circular ? 0 : start - origin;
      emit_move_insn (gen_rtx_REG (Pmode, pointer.regno),
		      emit_address (pointer.stream, base, lead));
      add_to_pointer (pointer, start - origin - lead);
    }

  for (unsigned int i = 0; i < m_graph.nodes.size (); i++)
    if (m_graph.nodes[i].carried && (m_kernel.early_p (i) || !has_pass))
      emit_move_insn (reg (i), m_graph.nodes[i].reg);

  if (has_pass)
    emit_pass (pointers, early_only);
  else if (m_kernel.starts_with_zeros)
    for (unsigned int i = 0; i < m_graph.nodes.size (); i++)
      for (int j = 0;
	   !m_kernel.early_p (i) && j < m_graph.nodes[i].operand_count; j++)
	{
	  int term = m_graph.nodes[i].operands[j].source;
	  if (m_kernel.early_p (term))
	    emit_move_insn (reg (term), CONST0_RTX (m_graph.nodes[term].mode));
	}
}

void
kernel_emitter::emit_body ()
{
  emit_pass (m_kernel.pointers, both);
}

void
kernel_emitter::emit_epilogue ()
{
  for (unsigned int i = 0; i < m_graph.nodes.size (); i++)
    if (m_graph.nodes[i].live_out
	&& (m_kernel.early_p (i) || !m_kernel.overlapped))
      emit_move_insn (m_graph.nodes[i].reg, reg (i));

  std::vector<kernel_pointer> pointers = walks (late_only);
  walk_planner planner (m_indexes);
  auto handed_on_p = [&] (const kernel_pointer &pointer) {
    return (pointer.stream >= 0 && m_graph.streams[pointer.stream].live_out
	    && &pointer
		   == &*std::find_if (pointers.begin (), pointers.end (),
				      [&] (const kernel_pointer &other) {
					return other.stream == pointer.stream;
				      }));
  };

  for (kernel_pointer &pointer : pointers)
    if (m_kernel.overlapped)
      planner.plan (pointer.walk, pointer.walk.start,
		    handed_on_p (pointer)
			? &m_graph.streams[pointer.stream].step
			: NULL);
  if (m_kernel.overlapped)
    emit_pass (pointers, late_only);

  for (const kernel_pointer &pointer : pointers)
    if (handed_on_p (pointer))
      {
	rtx hard = gen_rtx_REG (Pmode, pointer.regno);
	if (!m_kernel.overlapped)
	  add_to_pointer (pointer, -pointer.walk.start);
	emit_move_insn (m_graph.streams[pointer.stream].base, hard);
      }
}
