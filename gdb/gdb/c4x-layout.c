/* Finding the layout of a TMS320C3x/C4x frame from its code.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Every path through the function is followed from its entry.  This serves
   compiled code better than .debug_frame, which is late in delay slots and
   cannot tell PUSH from PUSHF, and it serves assembly too.  */

#include "defs.h"
#include "c4x-layout.h"
#include "block.h"
#include "c4x-stack.h"
#include "minsyms.h"
#include "objfiles.h"
#include "symtab.h"
#include <unordered_set>

/* Limits on the work for code whose extent is not known.  */
static const size_t max_words = 8192;
static const size_t max_words_in_all = 4 * max_words;

static const c4x_word return_address
    = { c4x_word::entry_value, C4X_PC_REGNUM };
static const c4x_word link_register
    = { c4x_word::entry_value, C4X_R11_REGNUM };
static const c4x_word own_link = { c4x_word::link, 0 };

namespace {

/* The paths from one supposed entry.  */

class walk
{
public:
  /* Walk from ENTRY, within FUNCTION unless that is null.  */
  walk (c4x_code &code, CORE_ADDR entry, const block *function, CORE_ADDR pc,
	bool returning);

  gdb::optional<c4x_layout> layout () const;

  /* Return true if the function pops what it never pushed, or the reverse.
     Then ENTRY is only a label within it.  */
  bool unbalanced () const { return m_facts.unbalanced; }
  bool returns () const { return m_facts.returns; }
  size_t words () const { return m_facts.reached.size (); }

private:
  struct path
  {
    CORE_ADDR address;
    c4x_stack_state state;
    bool after_call;
  };

  struct visit
  {
    c4x_word sp;
    bool after_call;
  };

  void follow_pending ();
  void follow_cases ();
  void follow (path current);
  bool enter (const path &current);
  void reach (CORE_ADDR address, const c4x_stack_state &state);
  void run_slots (const c4x_insn &insn, c4x_stack_state &state);
  bool pass_call (const c4x_insn &insn, c4x_stack_state &state);
  void take_branch (const c4x_insn &insn, c4x_stack_state state);
  void note_return (c4x_word target, const c4x_stack_state &state);

  c4x_code &m_code;
  const CORE_ADDR m_entry;
  const block *const m_function;
  const CORE_ADDR m_pc;
  const bool m_returning;

  /* The return addresses of calls that turned out never to return.  */
  std::unordered_set<CORE_ADDR> m_dead_ends;

  struct facts
  {
    std::vector<path> pending;
    std::unordered_map<CORE_ADDR, visit> visits;
    /* Delay slots are reached, but no path starts or ends in them.  */
    std::unordered_set<CORE_ADDR> reached;
    gdb::optional<c4x_stack_state> at_pc;
    gdb::optional<c4x_stack_state> at_computed_jump;
    bool sp_varies = false;
    bool returns = false;
    bool unbalanced = false;
    bool handler = false;
    /* Whether LAJ enters the function, with the return address in R11.  */
    bool linked = false;
  } m_facts;
};

walk::walk (c4x_code &code, CORE_ADDR entry, const block *function,
	    CORE_ADDR pc, bool returning)
    : m_code (code), m_entry (entry), m_function (function), m_pc (pc),
      m_returning (returning)
{
  size_t known_dead_ends;
  do
    {
      known_dead_ends = m_dead_ends.size ();
      m_facts = facts ();
      m_facts.pending.push_back ({ entry, c4x_stack_state (), false });
      follow_pending ();
      follow_cases ();
    }
  while (m_dead_ends.size () != known_dead_ends);
}

void
walk::follow_pending ()
{
  while (!m_facts.pending.empty ())
    {
      path next = std::move (m_facts.pending.back ());
      m_facts.pending.pop_back ();
      follow (std::move (next));
    }
}

/* What no branch leads to must be the cases of a switch.  Follow those up to
   the PC.  */

void
walk::follow_cases ()
{
  const CORE_ADDR goal = m_pc - m_returning;
  while (m_facts.at_computed_jump.has_value ()
	 && !m_facts.reached.count (goal))
    {
      CORE_ADDR start = goal;
      while (start > m_entry && !m_facts.reached.count (start - 1))
	start--;

      follow ({ start, *m_facts.at_computed_jump, false });
      follow_pending ();
      if (!m_facts.reached.count (start))
	return;
    }
}

void
walk::reach (CORE_ADDR address, const c4x_stack_state &state)
{
  if (m_facts.reached.insert (address).second && address == m_pc
      && !m_returning)
    m_facts.at_pc = state;

  c4x_word sp = state.reg (C4X_SP_REGNUM);
  if (sp.kind != c4x_word::stack_address)
    m_facts.sp_varies = true;
  else if (sp.n < -1)
    m_facts.unbalanced = true;
}

/* Return true if CURRENT leads to something new.  */

bool
walk::enter (const path &current)
{
  if (m_function != nullptr ? (current.address < m_function->start ()
			       || current.address >= m_function->end ())
			    : m_facts.visits.size () > max_words)
    return false;

  visit now = { current.state.reg (C4X_SP_REGNUM), current.after_call };
  auto inserted = m_facts.visits.emplace (current.address, now);
  const visit &first = inserted.first->second;
  if (inserted.second)
    reach (current.address, current.state);
  else if (!(first.sp == now.sp))
    {
      if (first.after_call || now.after_call)
	m_dead_ends.insert (current.address);
      m_facts.sp_varies = true;
    }
  return inserted.second;
}

void
walk::run_slots (const c4x_insn &insn, c4x_stack_state &state)
{
  for (CORE_ADDR address = insn.address + 1; address < insn.next (); address++)
    {
      reach (address, state);
      gdb::optional<c4x_insn> slot = m_code.at (address);
      if (slot.has_value ())
	state.execute (*slot);
    }
}

/* Return true if the call or trap INSN is taken to return.  */

bool
walk::pass_call (const c4x_insn &insn, c4x_stack_state &state)
{
  if (insn.delayed)
    {
      /* A slot may push R11, for the callee to pop.  */
      state.set_reg (C4X_R11_REGNUM, own_link);
      run_slots (insn, state);
      if (state.top () == own_link)
	state.pop ();
    }

  CORE_ADDR next = insn.next ();
  if (m_returning && next == m_pc)
    m_facts.at_pc = state;
  if (m_dead_ends.count (next))
    return false;

  /* A symbol further on may start the next function.  */
  if (m_function != nullptr || next <= m_pc - m_returning)
    return true;
  bound_minimal_symbol symbol = lookup_minimal_symbol_by_pc (next);
  return symbol.minsym == nullptr || symbol.value_address () != next;
}

/* STATE is what the caller gets, after a return to TARGET.  */

void
walk::note_return (c4x_word target, const c4x_stack_state &state)
{
  c4x_word sp = state.reg (C4X_SP_REGNUM);
  if (sp.kind != c4x_word::stack_address)
    return;

  m_facts.returns = true;
  if (target == link_register && sp.n == 0)
    m_facts.linked = true;
  else if (!(target == return_address && sp.n == -1))
    m_facts.unbalanced = true;
}

void
walk::take_branch (const c4x_insn &insn, c4x_stack_state state)
{
  bool jump = insn.flow == c4x_flow::jump;
  c4x_word target = (!jump		       ? state.pop ()
		     : insn.target_regnum >= 0 ? state.reg (insn.target_regnum)
					       : c4x_word ());
  if (!insn.annul_if_taken)
    run_slots (insn, state);

  m_facts.handler |= insn.flow == c4x_flow::interrupt_return;
  if (!jump || target == return_address || target == link_register)
    note_return (target, state);
  else if (insn.target_regnum < 0)
    m_facts.pending.push_back ({ insn.target, std::move (state), false });
  else if (!m_facts.at_computed_jump.has_value () || insn.address < m_pc)
    m_facts.at_computed_jump = std::move (state);
}

void
walk::follow (path current)
{
  while (enter (current))
    {
      gdb::optional<c4x_insn> insn = m_code.at (current.address);
      if (!insn.has_value ())
	return;

      current.address = insn->next ();
      current.after_call = false;
      switch (insn->flow)
	{
	case c4x_flow::call:
	case c4x_flow::trap:
	  if (!pass_call (*insn, current.state))
	    return;
	  current.after_call = true;
	  break;

	case c4x_flow::jump:
	case c4x_flow::subroutine_return:
	case c4x_flow::interrupt_return:
	  take_branch (*insn, current.state);
	  if (insn->leaves ())
	    return;
	  if (!insn->annul_unless_taken)
	    run_slots (*insn, current.state);
	  break;

	default:
	  current.state.execute (*insn);
	  run_slots (*insn, current.state);
	}
    }
}

gdb::optional<c4x_layout>
walk::layout () const
{
  if (!m_facts.at_pc.has_value ())
    return {};

  const c4x_stack_state &state = *m_facts.at_pc;
  const int base = m_facts.linked ? 0 : -1;
  c4x_layout result = {};
  result.entry = m_entry;
  result.handler = m_facts.handler;

  /* Assembly may use AR3 in ways that are not modelled, so SP comes first.  */
  bool has_frame = state.reg (C4X_AR3_REGNUM).kind == c4x_word::stack_address;
  result.base_regnum
      = m_facts.sp_varies && has_frame ? C4X_AR3_REGNUM : C4X_SP_REGNUM;
  if (state.reg (result.base_regnum).kind != c4x_word::stack_address)
    return {};
  result.base_offset = base - state.reg (result.base_regnum).n;

  /* The lowest copy is the saved one; any others are arguments.  */
  for (auto slot = state.stack ().rbegin (); slot != state.stack ().rend ();
       ++slot)
    if (slot->second.kind == c4x_word::entry_value)
      result.saved[slot->second.n] = slot->first - base;
    else if (slot->second.kind == c4x_word::entry_float)
      result.saved_float[slot->second.n] = slot->first - base;

  const c4x_word target = m_facts.linked ? link_register : return_address;
  result.saved[C4X_PC_REGNUM] = result.saved[target.n];
  if (result.saved[C4X_PC_REGNUM] != 0)
    return result;
  for (; result.return_regnum < C4X_NUM_CPU_REGS; result.return_regnum++)
    if (state.reg (result.return_regnum) == target)
      return result;
  return {};
}

/* An address where a function may begin.  */

struct guess
{
  CORE_ADDR address;
  bool global;
};

} // namespace

/* Return the last place, up to ADDRESS, where a function may begin: a symbol
   or, in a stripped program, code that nothing falls into.  */

static gdb::optional<guess>
guess_entry (c4x_code &code, CORE_ADDR address)
{
  bound_minimal_symbol symbol = lookup_minimal_symbol_by_pc (address);
  if (symbol.minsym != nullptr)
    return guess{ symbol.value_address (),
		  symbol.minsym->type () == mst_text };

  for (size_t back = 1; back <= std::min<size_t> (address, max_words); back++)
    {
      gdb::optional<c4x_insn> insn = code.at (address - back);
      if (!insn.has_value ())
	return guess{ address - back + 1, true };
      if (insn->leaves () && insn->next () <= address)
	return guess{ insn->next (), false };
    }
  return {};
}

/* Return true if the executable has no code at ADDRESS.  */

static bool
outside_code_p (CORE_ADDR address)
{
  const obj_section *section = find_pc_section (address);
  if (section == nullptr)
    return current_program_space->symfile_object_file != nullptr;
  return !(bfd_section_flags (section->the_bfd_section) & SEC_CODE);
}

/* A call through a bad pointer leaves its return address on top of the stack,
   wherever PC has got to since.  */

static c4x_layout
layout_on_entry (CORE_ADDR pc)
{
  c4x_layout layout = {};
  layout.entry = pc;
  layout.base_regnum = C4X_SP_REGNUM;
  layout.base_offset = -1;
  layout.saved[C4X_PC_REGNUM] = 1;
  return layout;
}

gdb::optional<c4x_layout>
c4x_find_layout (struct gdbarch *gdbarch, CORE_ADDR pc, bool returning)
{
  c4x_code code (gdbarch);
  CORE_ADDR address = pc - returning;
  if (const symbol *function = find_pc_function (address))
    {
      const block *body = function->value_block ();
      return walk (code, body->entry_pc (), body, pc, returning).layout ();
    }

  if (outside_code_p (address))
    return returning ? gdb::optional<c4x_layout> () : layout_on_entry (pc);

  /* A label is told from an entry by the balance of the stack at the returns.
     Where there are none, the earliest label that leads here is the best.  */
  gdb::optional<c4x_layout> best;
  for (size_t words = 0; words < max_words_in_all;)
    {
      gdb::optional<guess> entry = guess_entry (code, address);
      if (!entry.has_value ())
	break;

      walk paths (code, entry->address, nullptr, pc, returning);
      gdb::optional<c4x_layout> layout = paths.layout ();
      if (layout.has_value () && !paths.unbalanced ())
	{
	  best = layout;
	  if (paths.returns ())
	    break;
	}
      if (entry->address == 0 || (entry->global && !paths.unbalanced ()))
	break;
      words += paths.words () + (address - entry->address) + 1;
      address = entry->address - 1;
    }
  return best;
}
