/* The rules of the parallel instructions of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The pairs are (SPRU031F 13.4.3):

	two loads, or two stores
	an operation on a word of memory, and a store
	a multiplication into R0 or R1, and an addition or subtraction into R2
	or R3, which between them read two words of memory

   Both halves are integer or both are float.  They use R0 to R7 and the memory
   of constraint Q, and read everything before they write anything.  With
   -maugmented a register may stand for a word of memory that is read.  */

#include "c4x-includes.h"
#include "c4x-effects.h"
#include "c4x-parallel.h"

struct pair_operator
{
  rtx_code code;
  pair_half::half_kind kind;
  bool commutative;
  const char *integer_mnemonic, *float_mnemonic;
};

static const pair_operator pair_operators[] = {
  { PLUS, pair_half::sum, true, "addi3", "addf3" },
  { MINUS, pair_half::sum, false, "subi3", "subf3" },
  { MULT, pair_half::multiply, true, "mpyi3", "mpyf3" },
  { AND, pair_half::binary, true, "and3", NULL },
  { IOR, pair_half::binary, true, "or3", NULL },
  { XOR, pair_half::binary, true, "xor3", NULL },
  { ASHIFT, pair_half::binary, false, "lsh3", NULL },
  { LSHIFTRT, pair_half::binary, false, "lsh3", NULL },
  { ASHIFTRT, pair_half::binary, false, "ash3", NULL },
  { ABS, pair_half::unary, false, "absi", "absf" },
  { NEG, pair_half::unary, false, "negi", "negf" },
  { NOT, pair_half::unary, false, "not", NULL },
  { FLOAT, pair_half::unary, false, NULL, "float" },
  { FIX, pair_half::unary, false, "fix", NULL },
};

/* Classify SET by its operator.  The operands are not checked.  */

pair_half::pair_half (rtx set) : dest (SET_DEST (set))
{
  rtx source = SET_SRC (set);
  rtx_code code = GET_CODE (source);
  is_float = GET_MODE (dest) == QFmode;
  if (!is_float && GET_MODE (dest) != QImode)
    return;

  if (MEM_P (dest) || MEM_P (source) || REG_P (source))
    {
      kind = MEM_P (dest) ? store : load;
      mnemonic = (kind == store ? (is_float ? "stf" : "sti")
				: (is_float ? "ldf" : "ldi"));
      sources[0] = source;
      return;
    }

  if (code == UNSPEC)
    code = (XINT (source, 1) == UNSPEC_MULTIPLY_24 ? MULT
	    : XINT (source, 1) == UNSPEC_FLOOR	   ? FIX
						   : UNKNOWN);
  for (const pair_operator &op : pair_operators)
    if (op.code == code)
      {
	kind = op.kind;
	commutative = op.commutative;
	mnemonic = is_float ? op.float_mnemonic : op.integer_mnemonic;
	for (int i = 0; i < source_count (); i++)
	  sources[i] = (GET_CODE (source) == UNSPEC ? XVECEXP (source, 0, i)
						    : XEXP (source, i));
      }

  /* The hardware shifts right by a negative count.  */
  if (code == LSHIFTRT || code == ASHIFTRT)
    {
      if (GET_CODE (sources[1]) == NEG)
	sources[1] = XEXP (sources[1], 0);
      else if (CONST_INT_P (sources[1]))
	sources[1] = GEN_INT (-INTVAL (sources[1]));
    }
}

static bool
register_in_p (const_rtx x, reg_mask regs)
{
  return REG_P (x) && REGNO (x) <= R11_REGNUM && (regs & reg_bit (REGNO (x)));
}

static bool
low_register_p (const_rtx x)
{
  return register_in_p (x, low_ext_regs);
}

static bool
short_memory_p (const_rtx x)
{
  return (MEM_P (x) && !MEM_VOLATILE_P (x) && c4x_short_indirect_p (x)
	  && !reg_mentioned_p (stack_pointer_rtx, x));
}

/* Return true if X can be read through a field meant for an address.  */

static bool
indirect_source_p (const_rtx x)
{
  return short_memory_p (x) || (TARGET_AUGMENTED && low_register_p (x));
}

/* Return true if HALF can stand beside a store or a load.  */

static bool
single_access_p (const pair_half &half)
{
  if (half.kind == half.store)
    return short_memory_p (half.dest) && low_register_p (half.sources[0]);
  if (!low_register_p (half.dest))
    return false;
  if (half.source_count () == 1)
    return indirect_source_p (half.sources[0]);
  return (
      (indirect_source_p (half.sources[0]) && low_register_p (half.sources[1]))
      || (half.commutative && indirect_source_p (half.sources[1])
	  && low_register_p (half.sources[0])));
}

static bool
multiply_and_sum_p (const pair_half &product, const pair_half &sum)
{
  if (!TARGET_PARALLEL_MPY
      || !register_in_p (product.dest, reg_range (R0_REGNUM, R1_REGNUM))
      || !register_in_p (sum.dest, reg_range (R2_REGNUM, R3_REGNUM)))
    return false;

  int accesses = 0;
  for (const pair_half *half : { &product, &sum })
    for (const_rtx source : half->sources)
      if (short_memory_p (source))
	accesses++;
      else if (!low_register_p (source))
	return false;
  return TARGET_AUGMENTED ? accesses <= 2 : accesses == 2;
}

/* Return true if one of the memory operands in FIRST and SECOND modifies an
   address register that another uses.  The chip may lose that update.  */

static bool
address_clash_p (const pair_half &first, const pair_half &second)
{
  auto_vec<rtx, 4> addresses;
  for (const pair_half *half : { &first, &second })
    for (rtx x : { half->dest, half->sources[0], half->sources[1] })
      if (x && MEM_P (x))
	addresses.safe_push (XEXP (x, 0));

  for (const rtx &x : addresses)
    for (const rtx &y : addresses)
      if (&x != &y && GET_RTX_CLASS (GET_CODE (x)) == RTX_AUTOINC
	  && reg_mentioned_p (XEXP (x, 0), y))
	return true;
  return false;
}

/* Return true if FIRST and SECOND, written in that order, make a pair.  */

static bool
ordered_pair_p (const pair_half &first, const pair_half &second)
{
  if (first.kind == first.unpairable || first.is_float != second.is_float)
    return false;

  bool fits;
  switch (second.kind)
    {
    case pair_half::sum:
      fits
	  = first.kind == first.multiply && multiply_and_sum_p (first, second);
      break;

    case pair_half::load:
      fits = (first.kind == first.load && single_access_p (first)
	      && single_access_p (second) && MEM_P (second.sources[0])
	      && !rtx_equal_p (first.dest, second.dest));
      break;

    case pair_half::store:
      /* Two integer stores were unreliable on early C40s.  */
      fits = (single_access_p (first) && single_access_p (second)
	      && (TARGET_C3X || first.kind != first.store || first.is_float));
      break;

    default:
      return false;
    }
  return fits && !address_clash_p (first, second);
}

/* Return true if the PARALLEL X is a parallel instruction.  */

bool
c4x_instruction_pair_p (rtx x)
{
  if (!cfun->machine->pairs_allowed || !IN_RANGE (XVECLEN (x, 0), 2, 3))
    return false;
  rtx first = XVECEXP (x, 0, 0), second = XVECEXP (x, 0, 1);
  return (GET_CODE (first) == SET && GET_CODE (second) == SET
	  && ordered_pair_p (pair_half (first), pair_half (second)));
}

/* Return the pattern that does the sets FIRST and SECOND at once, or null if
   there is none.  Two stores must not overlap.  */

rtx
c4x_make_pair (rtx first, rtx second)
{
  if (!TARGET_PARALLEL)
    return NULL_RTX;
  if (!ordered_pair_p (pair_half (first), pair_half (second)))
    {
      std::swap (first, second);
      if (!ordered_pair_p (pair_half (first), pair_half (second)))
	return NULL_RTX;
    }

  if (!c4x_flags_visible_p () || MEM_P (SET_DEST (first)))
    return gen_rtx_PARALLEL (VOIDmode, gen_rtvec (2, first, second));
  return gen_rtx_PARALLEL (VOIDmode,
			   gen_rtvec (3, first, second, c4x_flags_set_rtx ()));
}

/* Output the parallel instruction X.  */

const char *
c4x_output_pair (rtx x)
{
  for (int i = 0; i < 2; i++)
    {
      pair_half half (XVECEXP (x, 0, i));
      rtx operands[] = { half.dest, half.sources[0], half.sources[1] };
      if (half.commutative && MEM_P (operands[1]) && !MEM_P (operands[2]))
	std::swap (operands[1], operands[2]);

      char text[32];
      sprintf (text, "%s\t%s%%1,%%0", half.mnemonic,
	       half.source_count () == 2 ? "%2," : "");
      if (i == 1)
	fputs ("||", asm_out_file);
      output_asm_insn (text, operands);
    }
  return "";
}
