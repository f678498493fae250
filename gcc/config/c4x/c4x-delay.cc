/* Fill the delay slots of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A branch takes four cycles, taken or not.  Its delayed form takes one, and
   the three words after it always run.  So each insn put there saves a cycle:

	addi	1,r2				cmpi	r0,r1
	cmpi	r0,r1				bltd	top+1
	blt	top			=>	addi	1,r2
						ldiu	r4,r3	; as at top
						nop

   The slots are filled from before the branch if possible.  Otherwise they
   come from the likelier side, provided that the other side does not mind.
   The shared filler cannot do this: a branch reads the flags before its slots
   run, so the slots may change them.  */

#include "c4x-includes.h"
#include "c4x-effects.h"

namespace {

/* How many insns a search passes over.  */
const int search_limit = 24;

/* The insns chosen for one branch.  */

struct slot_list
{
  std::vector<insn_effects> insns;
  unsigned int capacity = delay_slots;

  bool full () const { return insns.size () >= capacity; }
};

class slot_filler
{
public:
  slot_filler ();
  void fill (rtx_insn *);

private:
  void take_from_before (rtx_insn *, slot_list &, reg_mask, reg_mask) const;
  std::vector<insn_effects> harmless_at_target (rtx_insn *, unsigned int);
  void take_from_target (rtx_insn *, slot_list &,
			 const std::vector<insn_effects> &);
  bool fill_annulled (rtx_insn *, unsigned int);
  void take_from_next (rtx_insn *, slot_list &, reg_mask);
  void take_from_join (rtx_insn *, slot_list &);
  void fill_jump (rtx_insn *, slot_list &);
  void fill_return (rtx_insn *, slot_list &);

  /* What is live at each label, and after each jump if it is not taken.  */
  hash_map<rtx_insn *, reg_mask> m_live;
  hash_set<rtx_insn *> m_hot;
  reg_mask m_live_at_exit;
};

slot_filler::slot_filler ()
{
  df_analyze ();
  m_live_at_exit = c4x_reg_mask (DF_LR_IN (EXIT_BLOCK_PTR_FOR_FN (cfun)));

  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    {
      if (LABEL_P (BB_HEAD (block)))
	m_live.put (BB_HEAD (block), c4x_reg_mask (DF_LR_IN (block)));
      if (edge next = find_fallthru_edge (block->succs))
	if (JUMP_P (BB_END (block)))
	  m_live.put (BB_END (block), c4x_reg_mask (DF_LR_IN (next->dest)));

      rtx_insn *insn;
      if (optimize_bb_for_speed_p (block))
	FOR_BB_INSNS (block, insn)
	  if (JUMP_P (insn) || CALL_P (insn)
	      || (NONJUMP_INSN_P (insn)
		  && recog_memoized (insn) == CODE_FOR_repeat_block))
	    m_hot.add (insn);
    }
}

/* Return the next or previous insn after INSN that takes up a word, or the
   label or barrier that comes first.  */

rtx_insn *
neighbour (rtx_insn *insn, bool forward)
{
  do
    insn = forward ? NEXT_INSN (insn) : PREV_INSN (insn);
  while (insn && !LABEL_P (insn) && !BARRIER_P (insn)
	 && (!NONDEBUG_INSN_P (insn) || GET_CODE (PATTERN (insn)) == USE
	     || GET_CODE (PATTERN (insn)) == CLOBBER));
  return insn;
}

bool
plain_p (rtx_insn *insn)
{
  return (insn && NONJUMP_INSN_P (insn)
	  && GET_CODE (PATTERN (insn)) != SEQUENCE
	  && insn_effects (insn).plain);
}

/* Return true if INSN is the last word of a repeat block.  */

bool
ends_repeat_block_p (rtx_insn *insn)
{
  rtx_insn *next = next_active_insn (insn);
  return next && JUMP_P (next) && recog_memoized (next) == CODE_FOR_repeat_end;
}

/* Return true if the flags after INSN may yet be read.  */

bool
flags_live_after_p (rtx_insn *insn)
{
  for (insn = next_active_insn (insn); insn; insn = next_active_insn (insn))
    {
      const insn_effects later (insn);
      if (GET_CODE (PATTERN (insn)) == SEQUENCE)
	return true;
      if (!plain_p (insn) || ((later.uses | later.defs) & flags_reg))
	return later.uses & flags_reg;
    }
  return false;
}

/* Choose insns that can move down past BRANCH.  They must not write the
   registers in KEEP nor read those in AVOID.  */

void
slot_filler::take_from_before (rtx_insn *branch, slot_list &slots,
			       reg_mask keep, reg_mask avoid) const
{
  std::vector<insn_effects> passed;

  /* Who reads the flags as they are at the current point: an insn that stays,
     or one in the slots.  */
  bool read_before = keep & flags_reg, read_in_slots = false;
  keep &= ~flags_reg;

  for (rtx_insn *insn = neighbour (branch, false);
       plain_p (insn) && !slots.full () && passed.size () < search_limit;
       insn = neighbour (insn, false))
    {
      const insn_effects candidate (insn);
      bool sets_flags = candidate.defs & flags_reg;
      bool reads_flags = candidate.uses & flags_reg;
      bool movable = !((candidate.defs & keep) || (candidate.uses & avoid)
		       || (sets_flags && read_before));
      for (const insn_effects &later : passed)
	movable
	    = movable
	      && !later.must_follow (candidate, reads_flags ? 0 : flags_reg);

      if (movable)
	slots.insns.insert (slots.insns.begin (), candidate);
      else
	passed.push_back (candidate);

      /* An earlier setter would come between this one and its reader.  */
      if (sets_flags && read_in_slots && !movable)
	keep |= flags_reg;
      if (sets_flags)
	read_before = read_in_slots = false;
      if (reads_flags)
	(movable ? read_in_slots : read_before) = true;
    }
}

/* Return up to ROOM insns from the start of the target of JUMP, for as long as
   ACCEPT_P accepts them.  */

template <typename predicate>
std::vector<insn_effects>
start_of_target (rtx_insn *jump, unsigned int room, predicate accept_p)
{
  std::vector<insn_effects> found;
  for (rtx_insn *insn = neighbour (JUMP_LABEL_AS_INSN (jump), true);
       found.size () < room; insn = neighbour (insn, true))
    {
      while (insn && LABEL_P (insn))
	insn = neighbour (insn, true);
      if (!plain_p (insn) || ends_repeat_block_p (insn)
	  || RTX_FRAME_RELATED_P (insn)
	  || find_reg_note (insn, REG_ARGS_SIZE, NULL_RTX)
	  || !accept_p (insn_effects (insn), found.size ()))
	break;
      found.push_back (insn_effects (insn));
    }
  return found;
}

/* Return the insns at the target of JUMP that may run whether or not it is
   taken.  */

std::vector<insn_effects>
slot_filler::harmless_at_target (rtx_insn *jump, unsigned int room)
{
  return start_of_target (jump, room, [&] (const insn_effects &insn, int) {
    return (simplejump_p (jump)
	    || (insn.harmless_p () && !(insn.defs & *m_live.get (jump))));
  });
}

/* Return the insns at the target of JUMP that the C4x can annul.  Annulling
   stops only the last stage, so accesses and early loads would still happen,
   and a comparison in the first slot sets the flags too soon.  */

std::vector<insn_effects>
annullable_at_target (rtx_insn *jump)
{
  return start_of_target (jump, delay_slots,
			  [] (const insn_effects &insn, int slot) {
			    return (!insn.addressed && insn.address_delay == 2
				    && (slot > 0 || insn.defs != flags_reg));
			  });
}

/* Add to SLOTS copies of ORIGINALS, which start the target of JUMP, and make
   it jump past them.  */

void
slot_filler::take_from_target (rtx_insn *jump, slot_list &slots,
			       const std::vector<insn_effects> &originals)
{
  if (originals.empty ())
    return;

  rtx_insn *label = JUMP_LABEL_AS_INSN (jump);
  reg_mask live = *m_live.get (label);
  for (const insn_effects &original : originals)
    {
      rtx_insn *copy = make_insn_raw (copy_insn (PATTERN (original.insn)));
      INSN_LOCATION (copy) = INSN_LOCATION (original.insn);
      slots.insns.push_back (insn_effects (copy));
      live |= original.defs;
    }

  rtx_insn *resume
      = emit_label_after (gen_label_rtx (), originals.back ().insn);
  live = (live & ~flags_reg) | (flags_live_after_p (resume) ? flags_reg : 0);
  m_live.put (resume, live);
  replace_label_in_insn (jump, label, resume, true);
}

/* Move to SLOTS those insns after START that ACCEPT_P accepts and that can be
   moved up past PASSED and each other.  Return the registers that they set. */

template <typename predicate>
reg_mask
take_following (rtx_insn *start, std::vector<insn_effects> passed,
		slot_list &slots, predicate accept_p)
{
  reg_mask written = 0;
  for (rtx_insn *insn = neighbour (start, true), *next;
       plain_p (insn) && !ends_repeat_block_p (insn) && !slots.full ()
       && passed.size () < search_limit;
       insn = next)
    {
      next = neighbour (insn, true);
      const insn_effects candidate (insn);

      /* Flags that nobody reads may be set early, unless that cuts in between
	 an insn in the slots and its readers.  */
      bool idle_flags
	  = (!(candidate.uses & flags_reg) && !(written & flags_reg)
	     && !flags_live_after_p (insn));
      bool movable = accept_p (candidate);
      for (const insn_effects &earlier : passed)
	movable = (movable
		   && !candidate.must_follow (earlier,
					      idle_flags ? flags_reg : 0));

      if (!movable)
	{
	  passed.push_back (candidate);
	  continue;
	}
      written |= candidate.defs & ~(idle_flags ? flags_reg : 0);
      remove_insn (insn);
      slots.insns.push_back (candidate);
    }
  return written;
}

/* Move up insns that follow JUMP when it is not taken.  They must not write
   the registers in KEEP.  */

void
slot_filler::take_from_next (rtx_insn *jump, slot_list &slots, reg_mask keep)
{
  reg_mask written
      = take_following (jump, {}, slots, [&] (const insn_effects &candidate) {
	  return candidate.harmless_p () && !(candidate.defs & keep);
	});
  *m_live.get (jump) |= written;
}

/* If JUMP only skips some insns, move up what runs after them either way.  */

void
slot_filler::take_from_join (rtx_insn *jump, slot_list &slots)
{
  rtx_insn *label = JUMP_LABEL_AS_INSN (jump), *insn = jump;
  std::vector<insn_effects> skipped;
  while (plain_p (insn = neighbour (insn, true))
	 && skipped.size () < search_limit)
    skipped.push_back (insn_effects (insn));
  if (insn != label || LABEL_NUSES (label) != 1 || LABEL_PRESERVE_P (label))
    return;

  reg_mask written = take_following (
      label, skipped, slots, [] (const insn_effects &candidate) {
	return (!RTX_FRAME_RELATED_P (candidate.insn)
		&& !(candidate.defs & reg_bit (SP_REGNUM)));
      });
  *m_live.get (jump) |= written;
  *m_live.get (label) |= written;
}

/* Take the insns of SLOTS out of the stream.  */

void
lift (const slot_list &slots)
{
  for (const insn_effects &chosen : slots.insns)
    remove_insn (chosen.insn);
}

/* Replace BRANCH by a sequence of it and SLOTS, which are out of the stream,
   padded to their capacity and followed by LAST if that is given.  */

void
emit_delayed (rtx_insn *branch, const slot_list &slots, rtx last = NULL_RTX)
{
  rtvec parts = rtvec_alloc (1 + delay_slots);
  rtx_insn *whole = make_insn_raw (gen_rtx_SEQUENCE (VOIDmode, parts));
  INSN_LOCATION (whole) = INSN_LOCATION (branch);

  rtx_insn *before = PREV_INSN (branch);
  remove_insn (branch);

  start_sequence ();
  for (unsigned int i = 0; i <= delay_slots; i++)
    {
      rtx_insn *part
	  = (i == 0			? branch
	     : i <= slots.insns.size () ? slots.insns[i - 1].insn
	     : last && i == delay_slots ? make_insn_raw (last)
					: make_insn_raw (gen_nop ()));
      SET_PREV_INSN (part) = SET_NEXT_INSN (part) = NULL;
      RTVEC_ELT (parts, i) = part;
      add_insn (part);
    }
  end_sequence ();
  add_insn_after (whole, before, NULL);
  C4X_DUMP ("branch %d: %d slots filled", INSN_UID (branch),
	    (int) slots.insns.size ());
}

/* Return how likely the conditional JUMP is to be taken, in percent.  */

int
percent_taken (rtx_insn *jump)
{
  rtx note = find_reg_note (jump, REG_BR_PROB, NULL_RTX);
  if (!note)
    return 50;
  auto probability
      = profile_probability::from_reg_br_prob_note (XINT (note, 0));
  return probability.to_reg_br_prob_base () * 100 / REG_BR_PROB_BASE;
}

/* Make the conditional JUMP return if that is all that its target does.  */

bool
make_conditional_return (rtx_insn *jump)
{
  rtx_insn *target = next_active_insn (JUMP_LABEL_AS_INSN (jump));
  if (!c4x_flags_test (jump) || !target || !JUMP_P (target)
      || recog_memoized (target) != CODE_FOR_return_from_subroutine)
    return false;
  return redirect_jump (as_a<rtx_jump_insn *> (jump), simple_return_rtx, 0);
}

/* Fill the slots of JUMP with insns that run only if it is taken, provided
   that beats the ordinary form, which has SURE slots to begin with.  */

bool
slot_filler::fill_annulled (rtx_insn *jump, unsigned int sure)
{
  std::vector<insn_effects> annullable = annullable_at_target (jump);
  int taken = percent_taken (jump);
  int harmless = harmless_at_target (jump, delay_slots - sure).size ();
  if (taken < 50
      || ((int) annullable.size () - harmless) * taken <= (int) sure * 100)
    return false;

  slot_list slots;
  take_from_target (jump, slots, annullable);

  /* The unwinder allows an annulled branch only one slot, so the slots alone
     are marked.  */
  for (const insn_effects &chosen : slots.insns)
    INSN_FROM_TARGET_P (chosen.insn) = 1;
  emit_delayed (jump, slots);
  return true;
}

void
slot_filler::fill_jump (rtx_insn *jump, slot_list &slots)
{
  bool hot = m_hot.contains (jump);
  bool labelled = any_condjump_p (jump) || simplejump_p (jump);
  bool conditional = any_condjump_p (jump);
  const insn_effects branch (jump);

  take_from_before (jump, slots, branch.uses | branch.defs, branch.defs);

  /* A conditional return saves a whole branch when it is taken.  */
  int taken = conditional ? percent_taken (jump) : 100;
  if (conditional
      && (int) slots.insns.size () * 100 < (1 + delay_slots) * taken
      && (taken > 25 || !hot) && make_conditional_return (jump))
    return;

  if (!hot && !slots.full ())
    return;
  if (TARGET_C4X && conditional && c4x_flags_test (jump)
      && fill_annulled (jump, slots.insns.size ()))
    return;
  lift (slots);

  if (conditional)
    take_from_join (jump, slots);
  for (bool from_target : { taken >= 50, taken < 50 })
    if (from_target && labelled)
      take_from_target (
	  jump, slots,
	  harmless_at_target (jump, slots.capacity - slots.insns.size ()));
    else if (!from_target && conditional)
      take_from_next (jump, slots, *m_live.get (JUMP_LABEL_AS_INSN (jump)));

  if (!slots.insns.empty ())
    emit_delayed (jump, slots);
}

/* RETS has no delayed form, but popping the address and branching to it costs
   only one cycle more than one would.  */

void
slot_filler::fill_return (rtx_insn *jump, slot_list &slots)
{
  const reg_mask sp = reg_bit (SP_REGNUM);
  take_from_before (jump, slots, sp, sp);

  reg_mask spare = c4x_usable_regs () & ~m_live_at_exit;
  for (const insn_effects &chosen : slots.insns)
    spare &= ~(chosen.uses | chosen.defs)
	     & (chosen.uses & flags_reg ? repeat_regs : ~0u);
  spare &= ext_regs | repeat_regs;
  if (slots.insns.size () < 2 || !spare || !m_hot.contains (jump))
    return;

  rtx target = gen_rtx_REG (Pmode, ctz_hwi (spare));
  rtx pattern = c4x_pop_rtx (target);
  rtx_insn *pop = emit_insn_before (
      EXT_REGNO_P (REGNO (target)) ? c4x_with_flags (pattern) : pattern, jump);
  c4x_note_return_address_popped (pop, target);

  c4x_replace_pattern (jump, gen_return_through (target));
  lift (slots);
  emit_delayed (jump, slots);
}

void
slot_filler::fill (rtx_insn *insn)
{
  slot_list slots;
  int code = recog_memoized (insn);
  if (code < 0 || code == CODE_FOR_repeat_end
      || code == CODE_FOR_return_from_interrupt)
    return;
  if (code == CODE_FOR_return_from_subroutine)
    return fill_return (insn, slots);
  if (JUMP_P (insn))
    return fill_jump (insn, slots);

  /* A call reads its arguments only after its slots.  */
  rtx last = NULL_RTX;
  reg_mask keep = insn_effects (insn).operands, avoid = 0;
  if (code == CODE_FOR_repeat_block && TARGET_C4X)
    keep = avoid = repeat_regs;
  else if (CALL_P (insn) && !SIBLING_CALL_P (insn) && TARGET_C4X
	   && !find_reg_note (insn, REG_SETJMP, NULL_RTX))
    {
      slots.capacity--;
      avoid = reg_bit (SP_REGNUM);
      keep |= avoid;
      last = gen_push_link ();
    }
  else if (!CALL_P (insn) || !SIBLING_CALL_P (insn))
    return;

  take_from_before (insn, slots, keep, avoid);
  if (m_hot.contains (insn) ? !slots.insns.empty () : slots.full () && !last)
    {
      lift (slots);
      emit_delayed (insn, slots, last);
    }
}

} // namespace

void
c4x_fill_delay_slots ()
{
  slot_filler filler;
  init_alias_analysis ();

  /* From here on the blocks are not kept up.  */
  free_bb_for_insn ();
  df_set_flags (DF_NO_INSN_RESCAN);

  auto_vec<rtx_insn *> branches;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn) && !insn_effects (insn).plain)
      branches.safe_push (insn);
  for (rtx_insn *branch : branches)
    filler.fill (branch);

  end_alias_analysis ();
}
