/* Keep the constants of loops in idle registers on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Only after allocation is it known which registers are idle throughout a
   loop, and which instructions need a copy because of an immediate operand
   (see c4x-immediates.cc).  This pass puts the one to work for the other.  It
   also lifts out of loops the constants that the allocator chose to load
   afresh, and lets instructions read other constants straight from the
   pool.  */

#include "c4x-includes.h"
#include "cfgloop.h"
#include "function-abi.h"
#include "c4x-effects.h"
#include "c4x-loops.h"

namespace {

/* Return the source of INSN if it only copies that to a register.  */

rtx
moved_value (rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  return (GET_CODE (set) == SET && REG_P (SET_DEST (set))
		  && (OBJECT_P (SET_SRC (set)) || CONSTANT_P (SET_SRC (set)))
		  && !side_effects_p (SET_SRC (set))
	      ? SET_SRC (set)
	      : NULL_RTX);
}

bool
constant_value_p (const_rtx x)
{
  return (CONSTANT_P (x)
	  || (MEM_P (x) && MEM_READONLY_P (x) && CONSTANT_P (XEXP (x, 0))));
}

/* A move, and the one insn that uses its result.  */

struct feed
{
  rtx_insn *move, *user;

  /* Return the pattern of the user with VALUE for the result of the move.  */
  rtx with (rtx value) const
  {
    rtx pattern = copy_insn (PATTERN (user));
    rtx reg = SET_DEST (PATTERN (move));
    subrtx_ptr_iterator::array_type array;
    FOR_EACH_SUBRTX_PTR (iterator, array, &SET_SRC (pattern), NONCONST)
      if (rtx_equal_p (**iterator, reg))
	{
	  **iterator = copy_rtx (value);
	  iterator.skip_subrtxes ();
	}
    return pattern;
  }

  /* Do without the move by giving the user PATTERN, if that is valid.  */
  bool replace (rtx pattern) const
  {
    if (!c4x_valid_pattern_p (pattern))
      return false;

    /* The register no longer gets the value that debug insns expect.  */
    reg_mask reg = insn_effects (move).defs;
    for (rtx_insn *insn = NEXT_INSN (move);
	 insn != NEXT_INSN (BB_END (BLOCK_FOR_INSN (move)))
	 && !(NONDEBUG_INSN_P (insn) && (insn_effects (insn).defs & reg));
	 insn = NEXT_INSN (insn))
      if (DEBUG_BIND_INSN_P (insn) && (insn_effects (insn).uses & reg))
	c4x_forget_location (insn);
    c4x_replace_pattern (user, pattern);
    delete_insn (move);
    return true;
  }
};

/* Return the moves of BLOCK that serve a single insn, at which their source
   still has its value.  */

std::vector<feed>
find_feeds (basic_block block)
{
  const unsigned int search_limit = 8;
  std::vector<rtx_insn *> insns = c4x_block_insns (block);
  std::vector<feed> feeds;

  for (unsigned int i = 0; i < insns.size (); i++)
    {
      rtx value = moved_value (insns[i]);
      if (!value || (!REG_P (value) && !constant_value_p (value)))
	continue;
      const insn_effects move (insns[i]);
      rtx reg = SET_DEST (PATTERN (insns[i]));

      for (unsigned int j = i + 1; j < MIN (insns.size (), i + search_limit);
	   j++)
	{
	  const insn_effects user (insns[j]);
	  rtx set = PATTERN (insns[j]);
	  if (CALL_P (insns[j]) || recog_memoized (insns[j]) < 0)
	    break;
	  if (user.uses & move.defs)
	    {
	      if (GET_CODE (set) == SET && !(user.addressed & move.defs)
		  && !fixed_regs[REGNO (reg)]
		  && dead_or_set_regno_p (insns[j], REGNO (reg))
		  && count_occurrences (SET_SRC (set), reg, 0) > 0)
		feeds.push_back ({ insns[i], insns[j] });
	      break;
	    }
	  if (user.defs & (move.uses | move.defs))
	    break;
	}
    }
  return feeds;
}

class loop_constants
{
public:
  explicit loop_constants (class loop *);
  void improve ();

private:
  void lift_invariants ();
  bool use_spare (const feed &, rtx, bool);
  void emit_before_loop (rtx);

  class loop *m_loop;
  std::vector<basic_block> m_blocks;
  reg_mask m_idle, m_written = 0, m_written_twice = 0, m_live_in;

  /* The constants that have been given registers.  */
  std::vector<std::pair<rtx, rtx>> m_held;
};

loop_constants::loop_constants (class loop *loop)
    : m_loop (loop), m_blocks (c4x_loop_blocks (loop)),
      m_live_in (c4x_reg_mask (DF_LR_IN (loop->header)))
{
  reg_mask busy = m_live_in;
  for (basic_block block : m_blocks)
    for (rtx_insn *insn : c4x_block_insns (block))
      {
	insn_effects effects (insn);
	if (CALL_P (insn))
	  effects.defs |= ~(addr_regs & ~reg_range (AR0_REGNUM, AR2_REGNUM));
	busy |= effects.uses | effects.defs;
	m_written_twice |= m_written & effects.defs;
	m_written |= effects.defs;
      }

  /* Reading an address register stalls, and so does loading one.  */
  m_idle = ~busy & ~addr_regs;
  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if (fixed_regs[regno])
      m_idle &= ~reg_bit (regno);

  std::stable_sort (
      m_blocks.begin (), m_blocks.end (), [] (basic_block a, basic_block b) {
	return a->count.to_frequency (cfun) > b->count.to_frequency (cfun);
      });
}

void
loop_constants::emit_before_loop (rtx pattern)
{
  for (edge e : m_loop->header->preds)
    if (!flow_bb_inside_loop_p (m_loop, e->src))
      insert_insn_on_edge (copy_insn (pattern), e);
}

/* Lift the moves that give a register its only value in the loop.  */

void
loop_constants::lift_invariants ()
{
  for (basic_block block : m_blocks)
    for (rtx_insn *insn : c4x_block_insns (block))
      {
	rtx value = moved_value (insn);
	const insn_effects move (insn);
	if (value
	    && (constant_value_p (value)
		|| (REG_P (value) && !(move.uses & m_written)))
	    && !fixed_regs[REGNO (SET_DEST (PATTERN (insn)))]
	    && !(move.defs & (m_written_twice | m_live_in)))
	  {
	    C4X_DUMP ("  lifted insn %d", INSN_UID (insn));
	    emit_before_loop (PATTERN (insn));
	    delete_insn (insn);
	  }
      }
}

/* Try to do without the move of FEED by keeping a constant in a register.  The
   constant is what the move loads, unless the move is the copy for an
   IMMEDIATE.  MOVED is the source of the move.  */

bool
loop_constants::use_spare (const feed &feed, rtx moved, bool immediate)
{
  machine_mode mode = GET_MODE (SET_DEST (PATTERN (feed.move)));
  auto rewrite = [&] (rtx reg, rtx *value) {
    rtx pattern = feed.with (immediate ? moved : reg);
    *value = immediate ? c4x_substitute_for_immediate (pattern, reg) : moved;
    return pattern;
  };

  rtx value;
  rewrite (gen_rtx_REG (mode, R0_REGNUM), &value);
  if (!value)
    return false;
  for (const auto &held : m_held)
    if (rtx_equal_p (held.first, value) && GET_MODE (held.second) == mode)
      return feed.replace (rewrite (held.second, &value));

  /* A register that has to be saved costs a push and a pop.  */
  int gain = BLOCK_FOR_INSN (feed.move)->count.to_frequency (cfun);
  int saving_cost
      = 3 * ENTRY_BLOCK_PTR_FOR_FN (cfun)->count.to_frequency (cfun);
  for (bool may_save : { false, true })
    for (int regno = R11_REGNUM; regno >= 0; regno--)
      {
	bool free = (df_regs_ever_live_p (regno)
		     || (call_used_or_fixed_reg_p (regno)
			 && c4x_ordinary_function_p ()));
	if (!(m_idle & reg_bit (regno))
	    || !c4x_hard_regno_mode_ok (regno, mode)
	    || !(free || (may_save && gain > saving_cost)))
	  continue;

	rtx reg = gen_rtx_REG (mode, regno);
	if (!feed.replace (rewrite (reg, &value)))
	  return false;
	df_set_regs_ever_live (regno, true);
	emit_before_loop (gen_rtx_SET (reg, value));
	m_held.push_back ({ value, reg });
	m_idle &= ~reg_bit (regno);
	return true;
      }
  return C4X_DECLINE ("no idle register for insn %d", INSN_UID (feed.user));
}

void
loop_constants::improve ()
{
  C4X_DUMP ("loop at block %d", m_loop->header->index);
  int entries = 0;
  for (edge e : m_loop->header->preds)
    if (e->flags & EDGE_COMPLEX)
      return;
    else if (!flow_bb_inside_loop_p (m_loop, e->src))
      entries += EDGE_FREQUENCY (e);

  auto rare_p = [&] (basic_block block) {
    return (block->loop_father != m_loop
	    || block->count.to_frequency (cfun) <= entries);
  };
  m_blocks.erase (std::remove_if (m_blocks.begin (), m_blocks.end (), rare_p),
		  m_blocks.end ());

  lift_invariants ();
  if (optimize_loop_for_speed_p (m_loop))
    for (basic_block block : m_blocks)
      for (const feed &feed : find_feeds (block))
	if (rtx moved = feed.move->deleted () || feed.user->deleted ()
			    ? NULL_RTX
			    : moved_value (feed.move))
	  use_spare (feed, moved, REG_P (moved));
}

/* Let the users of moves take the moved value directly where they can.  */

void
bypass_moves ()
{
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (const feed &feed : find_feeds (block))
      {
	rtx moved = moved_value (feed.move);
	if (!moved || feed.user->deleted ())
	  continue;

	/* Doubling is the one shift that needs no count.  */
	rtx pattern = feed.with (moved), source = SET_SRC (pattern);
	if (GET_CODE (source) == ASHIFT && XEXP (source, 1) == const1_rtx
	    && REG_P (XEXP (source, 0)))
	  SET_SRC (pattern)
	      = gen_rtx_PLUS (QImode, XEXP (source, 0), XEXP (source, 0));

	/* In the big model the pool is no place for a loop to read from.  */
	if (TARGET_SMALL || !MEM_P (moved) || bb_loop_depth (block) == 0)
	  feed.replace (pattern);
      }
}

unsigned int
use_spare_registers ()
{
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  df_note_add_problem ();
  df_analyze ();
  bypass_moves ();

  /* What leaves one loop may then leave the next.  */
  const unsigned int deepest = 4;
  for (unsigned int depth = deepest; depth > 0; depth--)
    {
      bool analyzed = false;
      for (class loop *loop : loops_list (cfun, 0))
	if (loop_depth (loop) == depth)
	  {
	    if (!analyzed)
	      df_analyze ();
	    analyzed = true;
	    loop_constants (loop).improve ();
	  }
      if (analyzed)
	commit_edge_insertions ();
    }

  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
  return 0;
}

} // namespace

DEFINE_C4X_PASS (rtl, c4x_spare, optimize >= 2 && TARGET_SPARE_REGISTERS,
		 use_spare_registers)
