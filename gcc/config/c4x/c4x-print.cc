/* Assembly syntax of operands and calls on the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-includes.h"
#include "c4x-address.h"

/* Return the suffix that tests for CODE after a comparison.  */

static const char *
condition_name (rtx_code code)
{
  switch (code)
    {
    case EQ:
      return "eq";
    case NE:
      return "ne";
    case LT:
      return "lt";
    case LE:
      return "le";
    case GT:
      return "gt";
    case GE:
      return "ge";
    case LTU:
      return "lo";
    case LEU:
      return "ls";
    case GTU:
      return "hi";
    case GEU:
      return "hs";
    default:
      output_operand_lossage ("invalid condition");
      return "";
    }
}

static void
print_indirect (FILE *file, const indirect_address &address)
{
  const char *base = reg_names[REGNO (address.base)];
  char sign = address.displacement < 0 ? '-' : '+';
  HOST_WIDE_INT distance = abs_hwi (address.displacement);

  if (distance == 0)
    {
      fprintf (file, "*%s", base);
      return;
    }

  if (address.update == address.after)
    fprintf (file, "*%s%c%c", base, sign, sign);
  else if (address.update == address.before)
    fprintf (file, "*%c%c%s", sign, sign, base);
  else
    fprintf (file, "*%c%s", sign, base);

  if (address.index)
    fprintf (file, "(%s)", reg_names[REGNO (address.index)]);
  else if (distance != 1 || address.update == address.none || address.circular)
    fprintf (file, "(" HOST_WIDE_INT_PRINT_DEC ")", distance);
  if (address.circular || address.reversed)
    fputc (address.circular ? '%' : 'b', file);
}

/* Implement TARGET_PRINT_OPERAND_ADDRESS.  */

void
c4x_print_operand_address (FILE *file, machine_mode, rtx x)
{
  indirect_address address;
  if (address.parse (x))
    print_indirect (file, address);
  else
    {
      fputc ('@', file);
      output_addr_const (file, GET_CODE (x) == LO_SUM ? XEXP (x, 1) : x);
    }
}

/* Print the name of the control register whose number is X.  */

static void
print_control_register (FILE *file, const_rtx x)
{
  if (!control_register_number (const_cast<rtx> (x), VOIDmode))
    output_operand_lossage ("'%%K' needs the number of a control register");
  else if (INTVAL (x) >= IVTP_NUMBER)
    fputs (INTVAL (x) == IVTP_NUMBER ? "ivtp" : "tvtp", file);
  else
    fputs (reg_names[INTVAL (x)], file);
}

/* Implement TARGET_PRINT_OPERAND.  The modifiers are:

     #	"d" if the instruction has delay slots, or "af" if they are annulled
     C	the condition for a comparison
     N	the opposite condition
     H	the upper half of an integer
     I	the complement of an integer
     K	the control register with that number
     R	the second word of a value that has two.  */

void
c4x_print_operand (FILE *file, rtx x, int modifier)
{
  switch (modifier)
    {
    case 0:
      break;

    case '#':
      if (final_sequence)
	fputs (INSN_FROM_TARGET_P (final_sequence->insn (1)) ? "af" : "d",
	       file);
      return;

    case 'C':
      fputs (condition_name (GET_CODE (x)), file);
      return;

    case 'N':
      fputs (COMPARISON_P (x)
		 ? condition_name (reverse_condition (GET_CODE (x)))
		 : condition_name (UNKNOWN),
	     file);
      return;

    case 'H':
    case 'I':
      if (!CONST_INT_P (x))
	return output_operand_lossage ("'%%%c' needs an integer", modifier);
      x = GEN_INT (modifier == 'I' ? ~INTVAL (x) : INTVAL (x) >> 16 & 0xffff);
      break;

    case 'K':
      return print_control_register (file, x);

    case 'R':
      if (MEM_P (x))
	x = adjust_address_nv (x, QImode, 1);
      else if (REG_P (x) && REG_NREGS (x) == 2)
	x = gen_rtx_REG (QImode, REGNO (x) + 1);
      else
	return output_operand_lossage ("'%%R' needs a value of two words");
      break;

    default:
      return output_operand_lossage ("invalid modifier '%%%c'", modifier);
    }

  if (REG_P (x))
    fputs (reg_names[REGNO (x)], file);
  else if (MEM_P (x))
    output_address (GET_MODE (x), XEXP (x, 0));
  else if (CONST_DOUBLE_AS_FLOAT_P (x))
    {
      /* Every immediate has an exact decimal form of this length.  */
      char text[40];
      real_to_decimal (text, CONST_DOUBLE_REAL_VALUE (x), sizeof text, 24, 1);
      fputs (text, file);
    }
  else
    output_addr_const (file, x);
}

/* Implement TARGET_PRINT_OPERAND_PUNCT_VALID_P.  */

bool
c4x_print_operand_punct_valid_p (unsigned char code)
{
  return code == '#';
}

/* Output the call INSN to TARGET.  A delayed call is the C4x's LAJ, whose last
   slot pushes the return address where the callee expects it.  */

const char *
c4x_output_call (rtx_insn *insn, rtx target)
{
  bool indirect = REG_P (target);
  const char *text
      = (SIBLING_CALL_P (insn) ? (indirect ? "bu%#\t%0" : "br%#\t%0")
	 : final_sequence      ? (indirect ? "laju\t%0" : "laj\t%0")
	 : indirect	       ? "callu\t%0"
			       : "call\t%0");
  output_asm_insn (text, &target);
  return "";
}

/* Implement FUNCTION_PROFILER.  */

void
c4x_function_profiler (FILE *)
{
  sorry ("%<-p%> and %<-pg%>; the simulator profiles unchanged programs");
}

/* Implement ADJUST_INSN_LENGTH.  */

int
c4x_adjust_insn_length (rtx_insn *insn, int length)
{
  return length + (c4x_far_branches_p () && any_condjump_p (insn) ? 2 : 0);
}
