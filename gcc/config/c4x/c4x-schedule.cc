/* Reorder and pair the instructions of a block on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Writing an address register holds up an indirect access for two cycles, so
   other work should come between:

	ldiu	r2,ar0				ldiu	r2,ar0
	ldfu	*ar0,r0				ldfu	0.0,r1
	ldfu	0.0,r1			=>	addi	1,r3
	addi	1,r3				ldf	*ar0,r0
	stf	r2,*ar1			||	stf	r2,*ar1

   This is a list scheduler.  The shared one cannot serve: the C3x stalls on
   registers that an insn does not use, and nearly every insn sets the flags,
   which would tie them all in order.  Here a setter whose flags nobody reads
   may go anywhere but between another setter and its readers.  */

#include "c4x-includes.h"
#include "c4x-effects.h"

namespace {

/* A set of the insns of a region, by their original positions.  */
typedef uint64_t node_set;

const unsigned int region_limit = 64;

constexpr node_set
node_bit (unsigned int position)
{
  return (node_set) 1 << position;
}

struct node
{
  insn_effects effects;

  /* The insns that must come before, and those of them that may instead share
     an instruction with this one.  */
  node_set predecessors = 0, pairable_with = 0;

  /* The insns that read the flags that this one sets.  */
  node_set flag_readers = 0;

  /* The cycles from this insn to the end of the region.  */
  int height = 0;
};

/* One instruction of a schedule.  */

struct slot
{
  int first, second;
  rtx pair;
  insn_effects effects;
};

/* A run of movable insns, and the insn after them, if any, which stays.  */

class region
{
public:
  region (const vec<rtx_insn *> &, rtx_insn *, reg_mask, bool);
  void schedule (pipeline_state &);

private:
  void find_dependences ();
  void order_flags ();
  void compute_heights ();
  bool ready_p (int, node_set, node_set) const;
  bool find_partner (slot &, node_set, node_set) const;
  std::vector<slot> choose_order (pipeline_state) const;
  int cycles (const std::vector<slot> &, pipeline_state &) const;
  void place_debug_insns (const std::vector<slot> &, rtx_insn *) const;
  void commit (const std::vector<slot> &) const;

  std::vector<node> m_nodes;
  const vec<rtx_insn *> &m_insns;
  insn_effects m_follower;
  bool m_flags_live_out, m_loops;
};

/* INSNS includes debug insns.  FOLLOWER comes after them, and LIVE is what is
   live before it.  LOOPS says that the region follows itself.  */

region::region (const vec<rtx_insn *> &insns, rtx_insn *follower,
		reg_mask live, bool loops)
    : m_insns (insns), m_flags_live_out (live & flags_reg), m_loops (loops)
{
  for (rtx_insn *insn : insns)
    if (!DEBUG_INSN_P (insn))
      {
	m_nodes.emplace_back ();
	m_nodes.back ().effects = insn_effects (insn);
      }
  if (follower)
    m_follower = insn_effects (follower);

  find_dependences ();
  order_flags ();
  compute_heights ();
}

void
region::find_dependences ()
{
  for (unsigned int i = 0; i < m_nodes.size (); i++)
    for (unsigned int j = 0; j < i; j++)
      {
	const insn_effects &later = m_nodes[i].effects;
	const insn_effects &earlier = m_nodes[j].effects;
	if (!later.must_follow (earlier, flags_reg))
	  continue;
	m_nodes[i].predecessors |= node_bit (j);

	/* A pair reads everything before it writes anything.  */
	if (!(earlier.defs & (later.uses | later.defs) & ~flags_reg)
	    && !(earlier.store_count && later.memory_conflict_p (earlier)))
	  m_nodes[i].pairable_with |= node_bit (j);
      }
}

/* Tie readers of the flags to their setter, and keep the setters that have
   readers in order.  Such a setter also waits for every other setter that its
   readers need, or the schedule could get stuck.  */

void
region::order_flags ()
{
  std::vector<node_set> ancestors (m_nodes.size ());
  node_set setters = 0, earlier_readers = 0, readers = 0;
  int setter = -1;

  for (unsigned int i = 0; i < m_nodes.size (); i++)
    {
      node &current = m_nodes[i];
      bool reads = current.effects.uses & flags_reg;
      if (reads && setter >= 0)
	current.predecessors |= node_bit (setter);
      if (current.effects.defs & flags_reg)
	current.predecessors |= setter < 0 || reads ? readers : 0;
      for (unsigned int j = 0; j < i; j++)
	if (current.predecessors & node_bit (j))
	  ancestors[i] |= ancestors[j] | node_bit (j);

      if (reads && setter >= 0)
	{
	  node_set before = node_bit (setter) - 1;
	  m_nodes[setter].flag_readers |= node_bit (i);
	  m_nodes[setter].predecessors
	      |= (ancestors[i] & before) | earlier_readers;
	  m_nodes[setter].pairable_with = 0;
	}
      if (reads)
	readers |= node_bit (i);
      if (current.effects.defs & flags_reg)
	{
	  setter = i;
	  setters |= node_bit (i);
	  earlier_readers = readers;
	}
    }

  if (m_flags_live_out && setter >= 0)
    {
      m_nodes[setter].predecessors
	  |= (setters & ~node_bit (setter)) | earlier_readers;
      m_nodes[setter].pairable_with = 0;
    }
}

/* Return the least distance between EARLIER and LATER that stalls nothing.  */

int
latency (const insn_effects &earlier, const insn_effects &later)
{
  return 1 + (earlier.results & later.addressed ? earlier.address_delay : 0);
}

void
region::compute_heights ()
{
  for (int i = m_nodes.size () - 1; i >= 0; i--)
    {
      node &current = m_nodes[i];
      const insn_effects &effects = current.effects;

      /* Whatever comes next is likely to use an address register that was
	 just written.  */
      const reg_mask stalling = addr_regs | index_regs | reg_bit (SP_REGNUM);
      current.height = effects.results & stalling ? effects.address_delay : 0;

      for (unsigned int j = i + 1; j < m_nodes.size (); j++)
	if (m_nodes[j].predecessors & node_bit (i))
	  current.height = MAX (
	      current.height,
	      (m_nodes[j].height + latency (effects, m_nodes[j].effects)));
    }
}

/* Return true if node POSITION can be issued once DONE have been, while
   WAITING have yet to read the flags.  */

bool
region::ready_p (int position, node_set done, node_set waiting) const
{
  const node &candidate = m_nodes[position];
  return (!(done & node_bit (position)) && !(candidate.predecessors & ~done)
	  && !((candidate.effects.defs & flags_reg)
	       && (waiting & ~node_bit (position))));
}

/* Try to add a second insn to CHOICE.  */

bool
region::find_partner (slot &choice, node_set done, node_set waiting) const
{
  const node &first = m_nodes[choice.first];
  rtx first_set = c4x_main_set (first.effects.insn);
  auto flags_matter = [&] (int position) {
    return m_nodes[position].flag_readers != 0
	   || (m_flags_live_out && (m_nodes[position].effects.defs & flags_reg)
	       && std::none_of (m_nodes.begin () + position + 1,
				m_nodes.end (), [] (const node &later) {
				  return later.effects.defs & flags_reg;
				}));
  };

  /* Any pair is taken to spoil the flags.  */
  if (!first_set || waiting || RTX_FRAME_RELATED_P (first.effects.insn)
      || flags_matter (choice.first))
    return false;

  for (unsigned int i = 0; i < m_nodes.size (); i++)
    {
      const node &second = m_nodes[i];
      node_set allowed
	  = done | (second.pairable_with & node_bit (choice.first));
      if ((int) i == choice.first || !ready_p (i, allowed, waiting)
	  || (done & node_bit (i))
	  || RTX_FRAME_RELATED_P (second.effects.insn))
	continue;

      rtx second_set = c4x_main_set (second.effects.insn);
      rtx pair = second_set ? c4x_make_pair (first_set, second_set) : NULL_RTX;
      if (pair && !flags_matter (i))
	{
	  choice = { choice.first, (int) i, pair,
		     insn_effects (make_insn_raw (pair)) };
	  return true;
	}
    }
  return false;
}

/* Return a new order for the insns, starting from STATE.  */

std::vector<slot>
region::choose_order (pipeline_state state) const
{
  std::vector<slot> order;
  node_set done = 0, waiting = 0;
  bool flags_held = false;

  /* Readers of flags that were set before the region.  */
  for (unsigned int i = 0; i < m_nodes.size (); i++)
    {
      if (m_nodes[i].effects.uses & flags_reg)
	waiting |= node_bit (i);
      if (m_nodes[i].effects.defs & flags_reg)
	break;
    }

  node_set setters_left = 0;
  for (unsigned int i = 0; i < m_nodes.size (); i++)
    if (m_nodes[i].effects.defs & flags_reg)
      setters_left |= node_bit (i);

  for (;;)
    {
      slot best = { -1, -1, NULL_RTX, insn_effects () };
      int best_score = INT_MIN;
      flags_held = m_flags_live_out && !(setters_left & ~done);

      for (unsigned int i = 0; i < m_nodes.size (); i++)
	if (ready_p (i, done, waiting))
	  {
	    slot choice = { (int) i, -1, NULL_RTX, m_nodes[i].effects };
	    bool paired = !flags_held && find_partner (choice, done, waiting);

	    /* A cycle gained or lost now outweighs any height.  */
	    int gain = paired - state.stalls (choice.effects);
	    int score = gain * 4 * region_limit + m_nodes[i].height;
	    if (score > best_score)
	      best = choice, best_score = score;
	  }
      if (best.first < 0)
	return order;

      done |= node_bit (best.first);
      if (best.pair)
	done |= node_bit (best.second);
      waiting = (waiting | m_nodes[best.first].flag_readers) & ~done;
      state.issue (best.effects);
      order.push_back (best);
    }
}

/* Return the cycles that ORDER takes from STATE, and advance STATE.  */

int
region::cycles (const std::vector<slot> &order, pipeline_state &state) const
{
  int total = 0;
  for (int pass = 0; pass <= m_loops; pass++)
    {
      total = 0;
      for (const slot &next : order)
	total += state.issue (next.effects);
    }
  return total + state.stalls (m_follower);
}

/* Put each debug insn after the last insn of ORDER that it depends on, in
   their old order.  START precedes the region.  A location whose inputs have
   been overwritten by then is lost.  */

void
region::place_debug_insns (const std::vector<slot> &order,
			   rtx_insn *start) const
{
  std::vector<int> position (m_nodes.size ());
  for (unsigned int i = 0; i < order.size (); i++)
    {
      position[order[i].first] = i;
      if (order[i].pair)
	position[order[i].second] = i;
    }

  unsigned int passed = 0;
  int after = -1;
  rtx_insn *last = start;
  for (rtx_insn *insn : m_insns)
    {
      if (!DEBUG_INSN_P (insn))
	{
	  passed++;
	  continue;
	}

      const insn_effects debug (insn);
      auto feeds = [&] (int i) {
	const insn_effects &real = m_nodes[i].effects;
	return (real.defs & debug.uses)
	       || (real.store_count && debug.load_count);
      };

      /* Stay about as far along as before, for the sake of stepping.  */
      int wanted = MIN (passed, order.size ()) - 1;
      for (unsigned int i = passed; i < m_nodes.size (); i++)
	if (feeds (i))
	  wanted = MIN (wanted, position[i] - 1);
      for (unsigned int i = 0; i < passed; i++)
	if (feeds (i))
	  wanted = MAX (wanted, position[i]);
      if (wanted > after)
	{
	  after = wanted;
	  last = m_nodes[order[after].first].effects.insn;
	}

      for (unsigned int i = passed; i < m_nodes.size (); i++)
	if (position[i] <= after && feeds (i))
	  c4x_forget_location (insn);
      reorder_insns (insn, insn, last);
      last = insn;
    }
}

/* Rearrange the insns as ORDER says.  */

void
region::commit (const std::vector<slot> &order) const
{
  rtx_insn *start = PREV_INSN (m_insns[0]);
  rtx_insn *last = start;

  for (const slot &next : order)
    {
      rtx_insn *insn = m_nodes[next.first].effects.insn;
      if (next.pair)
	{
	  c4x_replace_pattern (insn, next.pair);
	  remove_reg_equal_equiv_notes (insn);
	  delete_insn (m_nodes[next.second].effects.insn);
	}
      reorder_insns (insn, insn, last);
      last = insn;
    }
  place_debug_insns (order, start);
}

/* Reorder the region if that is quicker from STATE, and advance STATE.  */

void
region::schedule (pipeline_state &state)
{
  std::vector<slot> old_order;
  for (unsigned int i = 0; i < m_nodes.size (); i++)
    old_order.push_back ({ (int) i, -1, NULL_RTX, m_nodes[i].effects });

  pipeline_state old_end = state;
  int old_cycles = cycles (old_order, old_end);
  std::vector<slot> new_order = choose_order (m_loops ? old_end : state);
  int new_cycles = cycles (new_order, state);

  unsigned int placed = 0;
  for (const slot &next : new_order)
    placed += next.pair ? 2 : 1;
  gcc_assert (placed == m_nodes.size ());

  C4X_DUMP ("region at insn %d: %d cycles, or %d reordered",
	    INSN_UID (m_insns[0]), old_cycles, new_cycles);
  if (new_cycles < old_cycles || (new_cycles == old_cycles && !m_loops))
    commit (new_order);
  else
    state = old_end;
}

/* Return the registers that are live before INSN, as far as the flags go.  No
   block passes them on to another.  */

reg_mask
flags_live_before (rtx_insn *insn, basic_block block)
{
  for (; insn != NEXT_INSN (BB_END (block)); insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn))
      {
	const insn_effects effects (insn);
	if ((effects.uses | effects.defs) & flags_reg)
	  return effects.uses & flags_reg;
      }
  return 0;
}

void
schedule_block (basic_block block, pipeline_state &state)
{
  auto_vec<rtx_insn *, region_limit> insns;
  unsigned int count = 0;
  bool whole = true;
  rtx_insn *stop = NEXT_INSN (BB_END (block));

  for (rtx_insn *insn = BB_HEAD (block);; insn = NEXT_INSN (insn))
    {
      bool real = insn != stop && NONDEBUG_INSN_P (insn);
      bool movable = real && insn_effects (insn).plain;
      if (insn == stop || (real && (!movable || count == region_limit)))
	{
	  rtx_insn *end
	      = real && !active_insn_p (insn) ? next_active_insn (insn) : insn;
	  bool loops = (whole && real && end == BB_END (block)
			&& recog_memoized (end) == CODE_FOR_repeat_end
			&& JUMP_LABEL (end) == BB_HEAD (block));
	  if (count)
	    region (insns, real ? insn : NULL, flags_live_before (insn, block),
		    loops)
		.schedule (state);
	  if (insn == stop)
	    return;

	  insns.truncate (0);
	  count = 0;
	  whole = false;
	  if (!movable && get_attr_length (insn) > 0)
	    state = pipeline_state ();
	}
      /* Starting at a debug insn would make the notes' places depend on -g.  */
      if (movable || (count && DEBUG_INSN_P (insn)))
	insns.safe_push (insn);
      count += movable;
    }
}

unsigned int
schedule_function ()
{
  init_alias_analysis ();
  pipeline_state state;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    schedule_block (block, state);
  end_alias_analysis ();
  return 0;
}

} // namespace

DEFINE_C4X_PASS (rtl, c4x_schedule,
		 optimize && !optimize_debug && TARGET_SCHEDULE,
		 schedule_function)
