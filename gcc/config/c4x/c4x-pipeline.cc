/* Software pipelining of inner loops on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The halves of a parallel instruction cannot feed each other, so the pairs in
   a short loop have to come from different passes:

						mpyf3	*ar0++,r2,r0
	top:	mpyf3	*ar0++,r2,r0	=>  top:mpyf3	*ar0++,r2,r0
		stf	r0,*ar1++	    ||	stf	r0,*ar1++
						...
						stf	r0,*ar1++

   c4x-loop-graph.cc takes the loop apart, c4x-kernel-search.cc finds a better
   kernel for it, and c4x-kernel-emit.cc writes the insns.  This file deals
   with the surroundings.  The pass runs before register allocation but gives
   the kernel hard registers, since pairs are particular about them.  The
   allocator then fits the rest of the function around the loop.  */

#include "c4x-includes.h"
#include "cfganal.h"
#include "cfghooks.h"
#include "cfgloop.h"
#include "dce.h"
#include "c4x-effects.h"
#include "c4x-loops.h"
#include "c4x-kernel-emit.h"

namespace {

/* The passes to expect of a loop whose count is unknown.  */
const int usual_passes = 16;

/* A loop around the one being pipelined.  */

struct outer_loop
{
  basic_block preheader;
  std::vector<unsigned int> written;

  /* The hard registers that it leaves to the inner loop alone.  */
  reg_mask untouched;
};

class pipelined_loop
{
public:
  pipelined_loop () : m_kernel (m_graph, m_setting) {}
  bool plan (class loop *);
  void transform ();

private:
  rtx_insn *last_setter (rtx) const;
  void find_count ();
  void survey (class loop *);
  std::pair<rtx, distance> start_of (const stream &) const;
  void emit_overlap_tests (const kernel_emitter &);
  basic_block home_for (const kernel_emitter::constant &) const;
  void emit_guard (basic_block, basic_block);
  edge entry () const;
  edge exit () const;

  loop_graph m_graph{};
  kernel_setting m_setting{};
  kernel_choices m_choices{};
  kernel m_kernel;
  basic_block m_preheader = NULL;
  std::vector<outer_loop> m_outer;

  /* The insn that sets the loop's counter to a constant, if one does.  */
  rtx_insn *m_constant_count = NULL;
};

/* Emit at the end of BLOCK whatever WORK emits.  */

template <typename function>
void
append (basic_block block, function work)
{
  start_sequence ();
  work ();
  rtx_insn *insns = get_insns ();
  end_sequence ();
  if (insns)
    emit_insn_after_noloc (insns, BB_END (block), block);
}

/* End FROM with a jump to TO if CONDITION holds, which is unlikely.  */

void
branch (basic_block from, rtx condition, basic_block to)
{
  rtx_insn *label = block_label (to);
  rtx target = gen_rtx_IF_THEN_ELSE (
      VOIDmode, condition, gen_rtx_LABEL_REF (VOIDmode, label), pc_rtx);
  rtx_insn *jump
      = emit_jump_insn_after (gen_rtx_SET (pc_rtx, target), BB_END (from));
  JUMP_LABEL (jump) = label;
  LABEL_NUSES (label)++;

  auto taken = profile_probability::guessed_always ().apply_scale (1, 20);
  single_succ_edge (from)->probability = taken.invert ();
  make_edge (from, to, 0)->probability = taken;
  add_reg_br_prob_note (jump, taken);
}

edge
pipelined_loop::entry () const
{
  basic_block body = m_graph.block;
  return EDGE_PRED (body, EDGE_PRED (body, 0)->src == body);
}

edge
pipelined_loop::exit () const
{
  basic_block body = m_graph.block;
  return EDGE_SUCC (body, EDGE_SUCC (body, 0)->dest == body);
}

/* Return the insn of the preheader that gives REG its value, if that is a
   plain set whose inputs last until the loop.  */

rtx_insn *
pipelined_loop::last_setter (rtx reg) const
{
  rtx_insn *insn;
  FOR_BB_INSNS_REVERSE (m_preheader, insn)
    if (NONDEBUG_INSN_P (insn) && reg_set_p (reg, insn))
      {
	rtx set = PATTERN (insn);
	bool plain = GET_CODE (set) == SET && SET_DEST (set) == reg;
	return (
	    plain
		    && !modified_between_p (SET_SRC (set), insn,
					    NEXT_INSN (BB_END (m_preheader)))
		? insn
		: NULL);
      }
  return NULL;
}

/* Estimate the passes of the loop from its counter.  */

void
pipelined_loop::find_count ()
{
  m_setting.passes = usual_passes;
  m_setting.repeats = false;
  rtx_insn *first = m_graph.control.front ();
  if (m_graph.control.size () != 2 || !c4x_count_down_p (first))
    return;

  HOST_WIDE_INT limit = INTVAL (XVECEXP (SET_SRC (PATTERN (first)), 0, 1));
  rtx_insn *setter = last_setter (SET_DEST (PATTERN (first)));
  rtx count = setter ? SET_SRC (PATTERN (setter)) : NULL_RTX;
  if (count && CONST_INT_P (count) && INTVAL (count) > 0)
    {
      m_constant_count = setter;
      m_setting.repeats = true;
      m_setting.passes = MIN (INTVAL (count) + 1, 8 * usual_passes);
    }
  else
    m_setting.passes = MIN (limit + 1, usual_passes);
}

/* Note what the loops around LOOP change.  */

void
pipelined_loop::survey (class loop *loop)
{
  const unsigned int depth_limit = 3, size_limit = 40;
  bool alone = true;
  for (class loop *outer = loop_outer (loop);
       loop_outer (outer) && m_outer.size () < depth_limit
       && outer->num_nodes <= size_limit;
       loop = outer, outer = loop_outer (outer))
    {
      alone &= outer->inner == loop && !loop->next;
      outer_loop level
	  = { loop_preheader_edge (outer)->src,
	      {},
	      alone ? ~c4x_reg_mask (DF_LR_IN (outer->header)) : 0 };
      for (basic_block block : c4x_loop_blocks (outer))
	for (rtx_insn *insn : c4x_block_insns (block))
	  {
	    if (CALL_P (insn) || recog_memoized (insn) < 0)
	      level.untouched = 0;
	    for (df_ref def = DF_INSN_DEFS (insn); def;
		 def = DF_REF_NEXT_LOC (def))
	      if (DF_REF_REGNO (def) <= R11_REGNUM)
		level.untouched &= ~reg_bit (DF_REF_REGNO (def));
	      else
		level.written.push_back (DF_REF_REGNO (def));
	  }
      m_outer.push_back (level);
    }
}

bool
pipelined_loop::plan (class loop *loop)
{
  if (!optimize_loop_for_speed_p (loop))
    return C4X_DECLINE ("size matters more");
  if (!m_graph.build (loop))
    return false;

  m_preheader = loop_preheader_edge (loop)->src;
  find_count ();
  m_setting.nested = loop_depth (loop) > 1;
  m_setting.available = (~c4x_reg_mask (DF_LR_IN (loop->header))
			 & ~reg_bit (HARD_FRAME_POINTER_REGNUM));
  for (unsigned int regno = 0; regno <= R11_REGNUM; regno++)
    if (fixed_regs[regno])
      m_setting.available &= ~reg_bit (regno);

  if (!c4x_find_kernel (m_kernel, m_choices))
    return false;
  survey (loop);
  return true;
}

/* Return a value and an offset that add up to where WALK starts.  Looking
   through the addition of a constant spares another.  */

std::pair<rtx, distance>
pipelined_loop::start_of (const stream &walk) const
{
  rtx_insn *setter
      = REG_P (walk.base) && !walk.circular ? last_setter (walk.base) : NULL;
  rtx sum = setter ? SET_SRC (PATTERN (setter)) : NULL_RTX;
  if (sum && GET_CODE (sum) == PLUS && REG_P (XEXP (sum, 0))
      && XEXP (sum, 0) != walk.base && !HARD_REGISTER_P (XEXP (sum, 0))
      && CONST_INT_P (XEXP (sum, 1))
      && abs_hwi (INTVAL (XEXP (sum, 1))) <= max_displacement)
    return { XEXP (sum, 0), INTVAL (XEXP (sum, 1)) };
  return { walk.base, 0 };
}

/* Keep a copy of the loop as it is, and go there if two accesses whose order
   the kernel changes would meet.  */

void
pipelined_loop::emit_overlap_tests (const kernel_emitter &emitter)
{
  basic_block body = m_graph.block;
  basic_block plain
      = duplicate_block (body, NULL, EXIT_BLOCK_PTR_FOR_FN (cfun)->prev_bb);
  redirect_edge_and_branch_force (find_edge (plain, body), plain);
  plain->count = body->count.apply_scale (1, 20);

  for (const memory_order &order : m_kernel.tests)
    {
      const loop_node &a = m_graph.nodes[order.first];
      const loop_node &b = m_graph.nodes[order.second];
      const stream &first = m_graph.streams[a.stream];
      basic_block block = split_edge (entry ());
      rtx gap;
      append (block, [&] () {
	distance lead = b.offset + order.carried * first.step - a.offset;
	rtx second = m_graph.streams[b.stream].base;
	gap = c4x_emit_binary (MINUS,
			       emitter.emit_address (b.stream, second, lead),
			       emitter.emit_address (a.stream, first.base, 0));

	/* The C3x ignores the upper bits of an address.  */
	if (TARGET_C3X)
	  gap = c4x_emit_binary (ASHIFT, gap, GEN_INT (8));
	gap = force_reg (Pmode, gap);
      });
      branch (block, gen_rtx_EQ (VOIDmode, gap, const0_rtx), plain);
    }
}

/* Return the preheader of the outermost loop throughout which CONSTANT can
   hold, or null if there is none.  */

basic_block
pipelined_loop::home_for (const kernel_emitter::constant &constant) const
{
  basic_block home = NULL;
  for (const outer_loop &level : m_outer)
    {
      if ((REG_P (constant.place)
	   && !(level.untouched & reg_bit (REGNO (constant.place))))
	  || (REG_P (constant.value)
	      && std::count (level.written.begin (), level.written.end (),
			     REGNO (constant.value))))
	break;
      home = level.preheader;
    }
  return home;
}

/* The PROLOGUE has done part of the first pass, so make that pass's test, and
   go to the EPILOGUE if it is also the last.  */

void
pipelined_loop::emit_guard (basic_block prologue, basic_block epilogue)
{
  if (m_constant_count)
    {
      rtx set = PATTERN (m_constant_count);
      rtx fewer = GEN_INT (INTVAL (SET_SRC (set)) - 1);
      append (prologue, [&] () { emit_move_insn (SET_DEST (set), fewer); });
      return;
    }

  append (prologue, [&] () {
    for (rtx_insn *insn : m_graph.control)
      if (!JUMP_P (insn))
	emit_insn (copy_insn (PATTERN (insn)));
  });

  rtx test = copy_rtx (*c4x_flags_test (m_graph.control.back ()));
  if (exit ()->flags & EDGE_FALLTHRU)
    PUT_CODE (test, reverse_condition (GET_CODE (test)));
  branch (prologue, test, epilogue);
}

void
pipelined_loop::transform ()
{
  kernel_emitter emitter (m_kernel);
  std::vector<std::pair<rtx, distance>> bases;
  for (const stream &walk : m_graph.streams)
    bases.push_back (start_of (walk));
  set_curr_insn_location (m_graph.nodes[0].location);

  if (!m_kernel.tests.empty ())
    emit_overlap_tests (emitter);
  basic_block prologue = split_edge (entry ());
  basic_block epilogue = split_edge (exit ());

  for (const kernel_emitter::constant &constant : emitter.constants ())
    {
      basic_block home = home_for (constant);
      append (home ? home : prologue, [&] () {
	if (TARGET_C4X && m_graph.ring_length && REG_P (constant.place)
	    && REGNO (constant.place) == BK_REGNUM)
	  emit_insn (gen_load_block_size (constant.value));
	else
	  emit_move_insn (validize_mem (constant.place),
			  copy_rtx (constant.value));
      });
    }
  append (prologue, [&] () { emitter.emit_prologue (bases); });
  append (epilogue, [&] () { emitter.emit_epilogue (); });
  if (m_kernel.overlapped && !m_kernel.starts_with_zeros)
    emit_guard (prologue, epilogue);

  /* The variables now run out of step, so a debugger is told nothing.  */
  rtx_insn *insn, *next;
  FOR_BB_INSNS_SAFE (m_graph.block, insn, next)
    if (DEBUG_BIND_INSN_P (insn))
      c4x_forget_location (insn);
    else if (NONDEBUG_INSN_P (insn)
	     && !std::count (m_graph.control.begin (), m_graph.control.end (),
			     insn))
      delete_insn (insn);

  start_sequence ();
  emitter.emit_body ();
  rtx_insn *body = get_insns ();
  end_sequence ();
  emit_insn_before_noloc (body, m_graph.control.front (), m_graph.block);
}

unsigned int
pipeline_loops ()
{
  loop_optimizer_init (LOOPS_HAVE_PREHEADERS | LOOPS_HAVE_FALLTHRU_PREHEADERS
		       | LOOPS_HAVE_RECORDED_EXITS);
  df_note_add_problem ();
  df_analyze ();

  std::vector<std::unique_ptr<pipelined_loop>> loops;
  for (class loop *loop : loops_list (cfun, LI_ONLY_INNERMOST))
    {
      C4X_DUMP ("loop at block %d", loop->header->index);
      loops.emplace_back (new pipelined_loop);
      if (loop->num_nodes == 1 ? !loops.back ()->plan (loop)
			       : !C4X_DECLINE ("it has branches"))
	loops.pop_back ();
    }
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);

  cfun->machine->pairs_allowed = true;
  for (auto &loop : loops)
    loop->transform ();
  set_curr_insn_location (UNKNOWN_LOCATION);
  if (!loops.empty ())
    run_fast_dce ();
  return 0;
}

} // namespace

DEFINE_C4X_PASS (rtl, c4x_pipeline,
		 optimize >= 2 && TARGET_PIPELINE_LOOPS && TARGET_PARALLEL,
		 pipeline_loops)
