/* Work out the data flow of an inner loop, for the pipeliner.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The graph forgets whatever the pipeliner is to decide afresh: registers,
   which instruction reads which word, and how the pointers get there.  */

#include "c4x-includes.h"
#include "cfgloop.h"
#include "tree-ssa-alias.h"
#include "c4x-address.h"
#include "c4x-loops.h"
#include "c4x-loop-graph.h"

/* Stands for the source of an operand until the whole body has been seen.  */
const int source_unknown = -2;

static bool
pseudo_p (const_rtx x)
{
  return REG_P (x) && !HARD_REGISTER_P (x);
}

static bool
contains_memory_p (const_rtx x)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iterator, array, x, NONCONST)
    if (MEM_P (*iterator))
      return true;
  return false;
}

/* Move from INSNS to CONTROL the jump and all that it depends on.  Return
   false unless that is independent of the rest.  */

bool
loop_graph::separate_control (std::vector<rtx_insn *> &insns)
{
  control.push_back (insns.back ());
  insns.pop_back ();

  auto needed_p = [&] (rtx_insn *insn) {
    rtx dest = SET_DEST (PATTERN (insn));
    return std::any_of (
	control.begin (), control.end (), [&] (rtx_insn *user) {
	  return REG_P (dest) && reg_referenced_p (dest, PATTERN (user));
	});
  };
  for (;;)
    {
      auto found = std::find_if (insns.begin (), insns.end (), needed_p);
      if (found == insns.end ())
	break;
      control.push_back (*found);
      insns.erase (found);
    }
  std::sort (control.begin (), control.end (), [] (rtx_insn *a, rtx_insn *b) {
    return DF_INSN_LUID (a) < DF_INSN_LUID (b);
  });

  for (rtx_insn *insn : control)
    {
      rtx dest = SET_DEST (PATTERN (insn));
      if (contains_memory_p (PATTERN (insn)))
	return C4X_DECLINE ("its end depends on memory");
      for (rtx_insn *other : insns)
	for (df_ref use = DF_INSN_USES (insn); use;
	     use = DF_REF_NEXT_LOC (use))
	  if (reg_set_p (DF_REF_REG (use), other)
	      || (REG_P (dest) && reg_mentioned_p (dest, PATTERN (other))))
	    return C4X_DECLINE ("its body shares a variable with its test");
    }
  return true;
}

loop_graph::pointer_state *
loop_graph::pointer (const_rtx reg)
{
  for (pointer_state &state : m_pointers)
    if (rtx_equal_p (state.reg, reg))
      return &state;
  return NULL;
}

bool
loop_graph::invariant_p (const_rtx x) const
{
  if (MEM_P (x))
    return MEM_READONLY_P (x) && CONSTANT_P (XEXP (x, 0));
  return (CONSTANT_P (x) || x == frame_pointer_rtx || x == arg_pointer_rtx
	  || (pseudo_p (x) && !bitmap_bit_p (m_written, REGNO (x))));
}

/* Note the base of every address in INSNS.  */

bool
loop_graph::find_pointers (const std::vector<rtx_insn *> &insns)
{
  for (rtx_insn *insn : insns)
    {
      subrtx_var_iterator::array_type array;
      FOR_EACH_SUBRTX_VAR (iterator, array, PATTERN (insn), NONCONST)
	{
	  rtx x = *iterator;
	  indirect_address address;
	  if (!MEM_P (x) || invariant_p (x))
	    continue;
	  if (MEM_VOLATILE_P (x))
	    return C4X_DECLINE ("it has a volatile access");
	  rtx base = address.parse (XEXP (x, 0)) ? address.base : XEXP (x, 0);
	  if (!pseudo_p (base) && !invariant_p (base))
	    return C4X_DECLINE ("it uses the stack");
	  if (!pointer (base))
	    m_pointers.push_back ({ base, 0, false });
	}
    }
  return true;
}

/* Set *RESULT to SIGN times AMOUNT.  */

bool
loop_graph::encode_step (rtx amount, int sign, distance *result)
{
  if (CONST_INT_P (amount) && abs_hwi (INTVAL (amount)) <= max_displacement)
    {
      *result = sign * INTVAL (amount);
      return true;
    }
  if (!invariant_p (amount) || MEM_P (amount))
    return C4X_DECLINE ("a pointer does not move by a fixed step");

  unsigned int i = 0;
  while (i < variable_steps.size ()
	 && !rtx_equal_p (variable_steps[i], amount))
    i++;
  if (i == 2)
    return C4X_DECLINE ("it needs more than two index registers");
  if (i == variable_steps.size ())
    variable_steps.push_back (amount);
  *result = sign * variable_step_unit (i);
  return true;
}

/* Make NODE an access to MEM.  */

bool
loop_graph::locate (loop_node &node, rtx mem)
{
  indirect_address address;
  if (!address.parse (XEXP (mem, 0)))
    address = indirect_address (), address.base = XEXP (mem, 0);

  pointer_state *state = pointer (address.base);
  rtx index = NULL_RTX;
  distance step = address.displacement;
  if (address.index && address.update == address.none)
    {
      if (!invariant_p (address.index) || step < 0)
	return C4X_DECLINE ("an address has a varying index");
      index = address.index, step = 0;
    }
  else if (address.index && !encode_step (address.index, step, &step))
    return false;

  node.mem = mem;
  node.offset = state->advance + (address.update == address.after ? 0 : step);
  if (address.update != address.none)
    state->advance += step;

  for (node.stream = 0; node.stream < (int) streams.size (); node.stream++)
    if (streams[node.stream].base == state->reg
	&& streams[node.stream].index == index)
      return true;
  streams.push_back ({ state->reg, index, 0, false, false });
  return true;
}

static loop_node
new_node (rtx set, rtx_insn *insn)
{
  loop_node node = loop_node ();
  node.pattern = set;
  node.location = INSN_LOCATION (insn);
  node.mode = GET_MODE (SET_DEST (set));
  node.length = 1;
  return node;
}

/* Add to NODE, which comes from INSN, the operand of MODE at PLACE.  */

bool
loop_graph::add_operand (loop_node &node, rtx *place, machine_mode mode,
			 rtx_insn *insn)
{
  rtx x = *place;
  if (GET_MODE (x) != VOIDmode)
    mode = GET_MODE (x);
  if (mode != QImode && mode != QFmode)
    return C4X_DECLINE ("insn %d has a wide operand", INSN_UID (insn));

  node_operand &operand = node.operands[node.operand_count++];
  operand = { -1, false, -1, false, place };
  if (invariant_p (x))
    {
      operand.immediate = CONSTANT_P (x) || (MEM_P (x) && TARGET_SMALL);
      for (const loop_invariant &known : invariants)
	if (rtx_equal_p (known.value, x) && known.mode == mode)
	  operand.invariant = &known - invariants.data ();
      if (operand.invariant < 0)
	{
	  operand.invariant = invariants.size ();
	  invariants.push_back ({ x, mode });
	}
    }
  else if (MEM_P (x))
    {
      loop_node load
	  = new_node (gen_rtx_SET (gen_rtx_SCRATCH (mode), x), insn);
      load.kind = pair_half::load;
      operand.source = nodes.size ();
      if (!locate (load, x))
	return false;
      nodes.push_back (load);
    }
  else if (!pseudo_p (x) || pointer (x))
    return C4X_DECLINE ("insn %d uses a pointer or part of a register",
			INSN_UID (insn));
  else
    {
      int *setter = m_setter.get (x);
      operand.source = setter ? *setter : source_unknown;
    }
  return true;
}

/* Find the operands of NODE, which comes from INSN.  */

bool
loop_graph::add_operands (loop_node &node, rtx_insn *insn)
{
  rtx *source = &SET_SRC (node.pattern), x = *source;
  rtx_code code = GET_CODE (x);
  auto add = [&] (rtx &place, machine_mode mode) {
    return add_operand (node, &place, mode, insn);
  };

  if (OBJECT_P (x) || SUBREG_P (x) || CONSTANT_P (x))
    return add (*source, node.mode);
  if (code == UNSPEC)
    {
      for (int i = 0; i < XVECLEN (x, 0); i++)
	if (!add (XVECEXP (x, 0, i), node.mode))
	  return false;
      return true;
    }

  if (code == IF_THEN_ELSE)
    {
      rtx test = XEXP (x, 0);
      node.overwritten = 3;
      return (add (XEXP (x, 1), node.mode) && add (XEXP (x, 2), node.mode)
	      && add (XEXP (test, 0), VOIDmode)
	      && add (XEXP (test, 1), QImode));
    }

  if (code == ROTATE || code == ROTATERT)
    node.overwritten = 1;
  if (UNARY_P (x) || node.overwritten || code == SIGN_EXTRACT
      || code == ZERO_EXTRACT)
    return add (XEXP (x, 0), VOIDmode);

  /* Keep the count of a right shift as the hardware takes it.  */
  if (code == LSHIFTRT || code == ASHIFTRT)
    {
      if (CONST_INT_P (XEXP (x, 1)))
	XEXP (x, 1) = gen_rtx_NEG (QImode, GEN_INT (-INTVAL (XEXP (x, 1))));
      return add (XEXP (x, 0), QImode) && add (XEXP (XEXP (x, 1), 0), QImode);
    }
  if (code == AND && GET_CODE (XEXP (x, 0)) == NOT)
    {
      node.kind = pair_half::unpairable;
      return add (XEXP (x, 1), QImode) && add (XEXP (XEXP (x, 0), 0), QImode);
    }
  return (BINARY_P (x) && add (XEXP (x, 0), node.mode)
	  && add (XEXP (x, 1), node.mode));
}

/* Note that INSN moves the pointer of STATE.  */

bool
loop_graph::add_step (pointer_state &state, rtx_insn *insn)
{
  rtx source = SET_SRC (PATTERN (insn));
  distance step;
  plain_cycles++;

  bool written = (recog_memoized (insn) == CODE_FOR_circular_step
		  && (XVECEXP (source, 0, 1) == const1_rtx
		      || XVECEXP (source, 0, 1) == constm1_rtx));
  if ((written || recog_memoized (insn) == CODE_FOR_ring_step)
      && XVECEXP (source, 0, 0) == state.reg && state.advance == 0)
    {
      int length = written ? length_in_bk : INTVAL (XVECEXP (source, 0, 2));
      if (ring_length && ring_length != length)
	return C4X_DECLINE ("its rings differ in length");
      ring_length = length;
      state.circular = true;
      step = INTVAL (XVECEXP (source, 0, 1));
    }
  else if (GET_CODE (source) != PLUS || state.circular
	   || (XEXP (source, 0) != state.reg && XEXP (source, 1) != state.reg))
    return C4X_DECLINE ("insn %d computes an address", INSN_UID (insn));
  else if (!encode_step (XEXP (source, XEXP (source, 0) == state.reg), 1,
			 &step))
    return false;

  state.advance += step;
  return true;
}

bool
loop_graph::add_insn (rtx_insn *insn)
{
  rtx set = copy_insn (PATTERN (insn));
  rtx dest = SET_DEST (set), source = SET_SRC (set);

  if (pointer_state *state = MEM_P (dest) ? NULL : pointer (dest))
    return add_step (*state, insn);

  pair_half half (set);
  loop_node node = new_node (set, insn);
  node.kind = half.kind;
  node.commutative = half.commutative;
  node.length = get_attr_length (insn);
  if ((node.mode != QImode && node.mode != QFmode)
      || (!MEM_P (dest) && !pseudo_p (dest))
      || (MEM_P (dest) && !OBJECT_P (source)))
    return C4X_DECLINE ("insn %d has an odd result", INSN_UID (insn));

  bool load_p = MEM_P (source) && !invariant_p (source);
  if (!(load_p ? locate (node, source) : add_operands (node, insn))
      || (MEM_P (dest) && !locate (node, dest)))
    return false;

  /* A copy can share an instruction only on augmented silicon.  */
  if (node.kind == pair_half::load && !load_p)
    node.kind = pair_half::unpairable;
  if (!MEM_P (dest))
    {
      node.reg = dest;
      m_setter.put (dest, nodes.size ());
    }
  nodes.push_back (node);
  return nodes.size () <= max_nodes || C4X_DECLINE ("it is too long");
}

/* Connect what one pass leaves to what the next takes, and to the exit.  */

bool
loop_graph::close_cycles ()
{
  bitmap live_after = DF_LR_IN (single_exit (m_loop)->dest);
  for (loop_node &node : nodes)
    {
      for (int i = 0; i < node.operand_count; i++)
	if (node.operands[i].source == source_unknown)
	  {
	    node_operand &operand = node.operands[i];
	    operand.source = *m_setter.get (*operand.place);
	    operand.carried = nodes[operand.source].carried = true;
	  }
      node.live_out = (node.reg && &nodes[*m_setter.get (node.reg)] == &node
		       && REGNO_REG_SET_P (live_after, REGNO (node.reg)));
    }

  for (const loop_node &node : nodes)
    if (node.mem && pointer (streams[node.stream].base)->circular
	&& (node.offset != 0 || streams[node.stream].index))
      return C4X_DECLINE ("a ring is not accessed where its pointer stands");

  for (stream &walk : streams)
    {
      walk.step = pointer (walk.base)->advance;
      walk.circular = pointer (walk.base)->circular;
      walk.live_out
	  = walk.step && REGNO_REG_SET_P (live_after, REGNO (walk.base));
      if (walk.live_out && walk.index)
	return C4X_DECLINE ("an indexed pointer is needed afterward");
    }
  return true;
}

/* Return true if "restrict" on MEM holds for the whole of LOOP, and not only
   for one pass, as it may after inlining.  */

static bool
restriction_lasts_p (const_rtx mem, const class loop *loop)
{
  tree base = MEM_EXPR (mem) ? get_base_address (MEM_EXPR (mem)) : NULL_TREE;
  return (!base || DECL_P (base) || CONSTANT_CLASS_P (base)
	  || MR_DEPENDENCE_CLIQUE (base) <= 1
	  || MR_DEPENDENCE_CLIQUE (base) == cfun->machine->argument_clique
	  || MR_DEPENDENCE_CLIQUE (base) == loop->owned_clique);
}

/* Return true if the references A and B may meet in any two passes.  */

static bool
may_meet_p (const_rtx a, const_rtx b, const class loop *loop)
{
  if (MEM_READONLY_P (a) || MEM_READONLY_P (b)
      || !alias_sets_conflict_p (MEM_ALIAS_SET (a), MEM_ALIAS_SET (b)))
    return false;
  if (!MEM_EXPR (a) || !MEM_EXPR (b) || !restriction_lasts_p (a, loop)
      || !restriction_lasts_p (b, loop))
    return true;

  /* Ask about whole objects, since the offsets change.  */
  ao_ref first, second;
  ao_ref_init (&first, MEM_EXPR (a));
  ao_ref_init (&second, MEM_EXPR (b));
  for (ao_ref *ref : { &first, &second })
    {
      ao_ref_base (ref);
      ref->ref = NULL_TREE;
      ref->offset = HOST_WIDE_INT_MIN / 4;
      ref->size = ref->max_size = -1;
    }

  tree x = first.base, y = second.base;
  if (!DECL_P (x) && !DECL_P (y) && !CONSTANT_CLASS_P (x)
      && !CONSTANT_CLASS_P (y)
      && operand_equal_p (TREE_OPERAND (x, 0), TREE_OPERAND (y, 0), 0))
    return true;
  return refs_may_alias_p_1 (&first, &second, false);
}

/* Note how the access FIRST must be ordered before the access SECOND.  */

void
loop_graph::order_accesses (int first, int second)
{
  const loop_node &a = nodes[first], &b = nodes[second];
  const stream &walk = streams[a.stream];
  bool same = a.stream == b.stream;
  const stream &other = streams[b.stream];
  bool parallel = walk.step == other.step && !walk.circular && !other.circular;
  if ((a.load_p () && b.load_p ())
      || (!same && !may_meet_p (a.mem, b.mem, m_loop)))
    return;

  for (bool carried : { false, true })
    {
      /* A variable step might be anything.  */
      distance gap = b.offset + carried * walk.step - a.offset;
      bool apart = same && gap != 0
		   && !(walk.circular && ring_length == length_in_bk)
		   && abs_hwi (gap) < variable_step_unit (0) / 2;
      if ((carried || first < second) && !apart)
	orders.push_back (
	    { first, second, carried, parallel && (gap || !same) });
    }
}

/* Return the cycles that INSNS would take without pipelining, counting the
   copies and stalls that can be foreseen.  */

static int
cycles_as_written (const std::vector<rtx_insn *> &insns)
{
  int cycles = 0;
  bool after_store
      = !insns.empty () && MEM_P (SET_DEST (PATTERN (insns.back ())));
  for (rtx_insn *insn : insns)
    {
      pair_half half (PATTERN (insn));
      cycles += get_attr_length (insn);
      for (int i = 0; half.source_count () == 2 && i < 2; i++)
	{
	  rtx x = half.sources[i], other = half.sources[1 - i];
	  cycles += (MEM_P (x) && !c4x_short_indirect_p (x)
		     && !(TARGET_C4X && c4x_near_indirect_p (x))
		     && !(REG_P (other) && dead_or_set_p (insn, other)));
	}
      cycles += (after_store && half.source_count () == 2
		 && MEM_P (half.sources[0]) && MEM_P (half.sources[1]));
      after_store = half.kind == pair_half::store;
    }
  return cycles;
}

/* Fill in the graph for LOOP, which has one block.  */

bool
loop_graph::build (class loop *loop)
{
  m_loop = loop;
  block = loop->header;
  std::vector<rtx_insn *> insns = c4x_block_insns (block);
  if (insns.size () > max_nodes)
    return C4X_DECLINE ("it is too long");
  if (!single_exit (loop) || insns.empty () || !any_condjump_p (insns.back ()))
    return C4X_DECLINE ("it does not end in a test");

  for (rtx_insn *insn : insns)
    {
      if (GET_CODE (PATTERN (insn)) != SET || recog_memoized (insn) < 0
	  || (!JUMP_P (insn) && get_attr_type (insn) != TYPE_PLAIN)
	  || volatile_insn_p (PATTERN (insn)))
	return C4X_DECLINE ("insn %d is not plain", INSN_UID (insn));
      for (df_ref def = DF_INSN_DEFS (insn); def; def = DF_REF_NEXT_LOC (def))
	bitmap_set_bit (m_written, DF_REF_REGNO (def));
    }

  if (!separate_control (insns) || !find_pointers (insns))
    return false;
  plain_cycles = cycles_as_written (insns);
  for (rtx_insn *insn : insns)
    if (!add_insn (insn))
      return false;
  if (!close_cycles ())
    return false;

  for (unsigned int i = 0; i < nodes.size (); i++)
    for (unsigned int j = 0; j < nodes.size (); j++)
      if (i != j && nodes[i].mem && nodes[j].mem)
	order_accesses (i, j);
  return true;
}
