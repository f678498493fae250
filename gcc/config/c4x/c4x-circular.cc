/* Circular and bit-reversed addressing on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A pointer that wraps is stepped by an insn of its own, which the shared
   passes treat as arithmetic.  Just before registers are allocated, the pass
   here loads BK or IR0 for it, outside as many loops as it can.  At the very
   end the step joins the access before it:

	mpyf	*ar0,r1			=>	mpyf	*ar0++(1)%,r1
	nop	*ar0++(1)%

   Such an address is (post_modify BASE (plus BASE UNSPEC)), where UNSPEC is
   the source of the step.  */

#include "c4x-includes.h"
#include "cfgloop.h"
#include "targhooks.h"
#include "c4x-effects.h"
#include "c4x-loops.h"

/* The longest ring that BK can describe.  */
const int max_ring_words = 0xffff;

/* How many insns the search for an access passes over.  */
const int search_limit = 32;

/* Set OPERANDS[0] to the pointer OPERANDS[1] plus OPERANDS[2], within a ring
   of OPERANDS[3] words.  Return false if constants show that to be wrong.  */

bool
c4x_expand_circular_add (rtx *operands)
{
  rtx step = operands[2], length = operands[3];
  if (CONST_INT_P (length)
      && (!IN_RANGE (INTVAL (length), 1, max_ring_words)
	  || (CONST_INT_P (step)
	      && abs_hwi (INTVAL (step)) > INTVAL (length))))
    return false;
  if (!TARGET_BK)
    error ("circular addressing needs the BK register, which %qs reserves",
	   "-mno-bk");

  /* An index is unsigned, so going back means going on round the ring.  */
  if (!circular_step_operand (step, QImode) || !CONST_INT_P (step))
    {
      rtx sign = c4x_emit_binary (ASHIFTRT, step, GEN_INT (BITS_PER_WORD - 1));
      if (sign != const0_rtx)
	step = c4x_emit_binary (PLUS, step,
				c4x_emit_binary (AND, sign, length));
      step = force_reg (QImode, step);
    }
  emit_insn (gen_circular_step (operands[0], operands[1], step, length));
  return true;
}

/* Return true if X is the UNSPEC that stands for a wrapping step.  */

bool
c4x_wrapping_step_p (const_rtx x)
{
  return (GET_CODE (x) == UNSPEC
	  && (XINT (x, 1) == UNSPEC_CIRCULAR
	      || XINT (x, 1) == UNSPEC_BIT_REVERSED));
}

/* Implement TARGET_UNSPEC_MAY_TRAP_P.  A step reads the word at its pointer,
   so it must not run before the program says.  */

int
c4x_unspec_may_trap_p (const_rtx x, unsigned int flags)
{
  return c4x_wrapping_step_p (x) || default_unspec_may_trap_p (x, flags);
}

/* Return the wrapping step that INSN takes, if that is all it does.  */

rtx
c4x_wrapping_step (const rtx_insn *insn)
{
  rtx set = PATTERN (insn);
  return (GET_CODE (set) == SET && c4x_wrapping_step_p (SET_SRC (set))
	      ? SET_SRC (set)
	      : NULL_RTX);
}

/* Return the operand of STEP that belongs in a certain register.  */

static rtx &
parameter (rtx step)
{
  return XVECEXP (step, 0, XVECLEN (step, 0) - 1);
}

/* Return that register.  */

static rtx
parameter_register (const_rtx step)
{
  bool circular = XINT (step, 1) == UNSPEC_CIRCULAR;
  return gen_rtx_REG (QImode, circular ? BK_REGNUM : IR0_REGNUM);
}

/* Return true if LOOP leaves REG free to hold VALUE throughout.  */

static bool
keeps_parameter_p (const class loop *loop, rtx reg, rtx value)
{
  if (!loop_outer (loop) || (loop_preheader_edge (loop)->flags & EDGE_COMPLEX))
    return false;

  for (basic_block block : c4x_loop_blocks (loop))
    for (rtx_insn *insn : c4x_block_insns (block))
      {
	rtx step = c4x_wrapping_step (insn);
	if (CALL_P (insn) || asm_noperands (PATTERN (insn)) >= 0
	    || GET_CODE (PATTERN (insn)) == ASM_INPUT
	    || reg_mentioned_p (reg, PATTERN (insn))
	    || modified_in_p (value, insn)
	    || (step && rtx_equal_p (parameter_register (step), reg)
		&& !rtx_equal_p (parameter (step), value)))
	  return C4X_DECLINE ("insn %d keeps %s inside loop %d",
			      INSN_UID (insn), reg_names[REGNO (reg)],
			      loop->num);
      }
  return true;
}

static rtx_insn *
parameter_load (rtx reg, rtx value)
{
  start_sequence ();
  value = copy_rtx (value);
  if (TARGET_C3X || REGNO (reg) != BK_REGNUM)
    emit_move_insn (reg, value);
  else
    emit_insn (gen_load_block_size (
	satisfies_constraint_I (value) ? value : force_reg (QImode, value)));
  rtx_insn *insns = get_insns ();
  end_sequence ();
  return insns;
}

/* Make the step INSN use its register.  Do the same for its fellows in the
   outermost loop that one load can serve.  */

static void
load_parameter (rtx_insn *insn)
{
  rtx reg = parameter_register (c4x_wrapping_step (insn));
  rtx value = parameter (c4x_wrapping_step (insn));
  if (rtx_equal_p (reg, value))
    return;

  class loop *served = NULL;
  for (class loop *loop = BLOCK_FOR_INSN (insn)->loop_father;
       optimize && keeps_parameter_p (loop, reg, value);
       loop = loop_outer (loop))
    served = loop;

  auto use_register = [reg] (rtx_insn *user) {
    rtx step = c4x_wrapping_step (user);
    if (step && rtx_equal_p (parameter_register (step), reg))
      {
	parameter (step) = reg;
	remove_reg_equal_equiv_notes (user);
	df_insn_rescan (user);
      }
  };

  if (!served)
    {
      emit_insn_before (parameter_load (reg, value), insn);
      return use_register (insn);
    }

  emit_insn_after (parameter_load (reg, value),
		   BB_END (loop_preheader_edge (served)->src));
  for (basic_block block : c4x_loop_blocks (served))
    for (rtx_insn *user : c4x_block_insns (block))
      use_register (user);
}

static unsigned int
load_parameters ()
{
  auto_vec<rtx_insn *> steps;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (NONJUMP_INSN_P (insn) && c4x_wrapping_step (insn))
      steps.safe_push (insn);
  if (steps.is_empty ())
    return 0;

  loop_optimizer_init (LOOPS_HAVE_PREHEADERS | LOOPS_HAVE_FALLTHRU_PREHEADERS);
  for (rtx_insn *insn : steps)
    load_parameter (insn);
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
  return 0;
}

DEFINE_C4X_PASS (rtl, c4x_circular, true, load_parameters)

/* Return the address that takes STEP.  */

static rtx
stepping_address (rtx step)
{
  rtx base = XVECEXP (step, 0, 0);
  return gen_rtx_POST_MODIFY (Pmode, base, gen_rtx_PLUS (Pmode, base, step));
}

/* Make ACCESS take STEP as well, if it uses the pointer only as the address of
   one operand.  */

static bool
join_access (rtx_insn *access, rtx step)
{
  rtx base = XVECEXP (step, 0, 0);
  rtx pattern = copy_rtx (PATTERN (access));
  rtx mem = NULL_RTX;
  int mentions = 0;

  subrtx_var_iterator::array_type array;
  FOR_EACH_SUBRTX_VAR (iterator, array, pattern, NONCONST)
    if (MEM_P (*iterator) && rtx_equal_p (XEXP (*iterator, 0), base))
      mem = *iterator;
    else if (REG_P (*iterator) && REGNO (*iterator) == REGNO (base))
      mentions++;
  if (!mem || mentions != 1)
    return false;

  XEXP (mem, 0) = stepping_address (step);
  if (!c4x_valid_pattern_p (pattern))
    return false;
  c4x_replace_pattern (access, pattern);
  return true;
}

/* Hand the step INSN to the last access through its pointer, if it can.  */

static void
fold_step (rtx_insn *insn)
{
  const insn_effects step (insn);
  rtx_insn *earlier = insn;
  for (int passed = 0; passed < search_limit; passed++)
    {
      earlier = prev_nonnote_nondebug_insn_bb (earlier);
      if (!earlier || !NONJUMP_INSN_P (earlier))
	return;

      const insn_effects access (earlier);
      if (!access.plain || (access.defs & step.uses))
	return;
      if (access.uses & step.defs)
	{
	  if (join_access (earlier, c4x_wrapping_step (insn)))
	    delete_insn (insn);
	  return;
	}
    }
}

void
c4x_fold_wrapping_steps ()
{
  for (rtx_insn *insn = get_insns (), *next; insn; insn = next)
    {
      next = NEXT_INSN (insn);
      if (NONJUMP_INSN_P (insn) && c4x_wrapping_step (insn))
	fold_step (insn);
    }
}

/* Output INSN, a step that has no access to join.  */

const char *
c4x_output_wrapping_step (rtx_insn *insn)
{
  rtx mem = gen_rtx_MEM (QImode, stepping_address (c4x_wrapping_step (insn)));
  output_asm_insn ("nop\t%0", &mem);
  return "";
}
