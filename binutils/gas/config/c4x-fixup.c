/* Putting integers into TMS320C3x/C4x words: at once, when the source has
   been read, or through a relocation.  Each way has the same range check.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"

#define ANY_WORD INT32_MIN, INT32_MAX

static const struct slot
{
  const char *description;
  int shift;
  int bits;
  int32_t least;
  int32_t greatest;
  bfd_reloc_code_real_type relocation;
} slots[] = {
  [C4X_SLOT_WORD]
  = { N_("value"), 0, 32, ANY_WORD, BFD_RELOC_32 },
      [C4X_SLOT_HALF]
      = { N_("value"), 0, 16, -32768, 65535, BFD_RELOC_16 },
	  [C4X_SLOT_OCTET]
	  = { N_("value"), 0, 8, -128, 255, BFD_RELOC_NONE },
	      [C4X_SLOT_SIGNED_16]
	      = { N_("immediate"), 0, 16, -32768, 32767, BFD_RELOC_16 },
		  [C4X_SLOT_UNSIGNED_16]
		  = { N_("immediate"), 0, 16, 0, 65535, BFD_RELOC_16 },
		      [C4X_SLOT_SIGNED_8]
		      = { N_("immediate"), 0, 8, -128, 127, BFD_RELOC_NONE },
			  [C4X_SLOT_SIGNED_5]
			  = { N_("immediate"), 16, 5, -16, 15,
				  BFD_RELOC_NONE },
			      [C4X_SLOT_LOW]
			      = { N_("address"), 0, 16, ANY_WORD,
				      BFD_RELOC_LO16 },
				  [C4X_SLOT_HIGH]
				  = { N_("address"), 0, 16, ANY_WORD,
					  BFD_RELOC_HI16 },
				      [C4X_SLOT_HIGH_OR_VALUE]
				      = { N_("immediate"), 0, 16, 0, 65535,
					      BFD_RELOC_HI16 },
					  [C4X_SLOT_C3X_TRAP]
					  = { N_("trap number"), 0, 5, 0, 31,
						  BFD_RELOC_NONE },
					      [C4X_SLOT_C4X_TRAP]
					      = { N_("trap number"), 0, 9, 0,
						      511, BFD_RELOC_NONE },
						  [C4X_SLOT_DISPLACEMENT]
						  = { N_("displacement"), 0,
							  8, 0, 255,
							  BFD_RELOC_NONE },
						      [C4X_SLOT_FIRST_OFFSET]
						      = { N_("displacement"),
							      3, 5, 0, 31,
							      BFD_RELOC_NONE },
							  [C4X_SLOT_SECOND_OFFSET]
							  = { N_("displacement"),
								  11, 5, 0, 31,
								  BFD_RELOC_NONE },
							      [C4X_SLOT_ADDRESS_24]
							      = { N_("address"),
								      0, 24, 0,
								      0xffffff,
								      BFD_RELOC_24 },
								  [C4X_SLOT_RELATIVE_24]
								  = { N_("branch distance"),
									  0,
									  24,
									  -0x800000,
									  0x7fffff,
									  BFD_RELOC_24_PCREL },
								      [C4X_SLOT_RELATIVE_16]
								      = { N_("branch distance"),
									      0,
									      16,
									      -32768,
									      32767,
									      BFD_RELOC_16_PCREL },
								      };

/* What a relative branch to a constant address is relocated against.  */
static symbolS *address_zero;

void
c4x_begin_fixups (void)
{
  address_zero
      = symbol_new (".Lzero", absolute_section, &zero_address_frag, 0);
}

static bool
word_p (offsetT value)
{
  return value >= INT32_MIN && value <= (offsetT) UINT32_MAX;
}

/* The chip has 32 bits, so 0xffffffff is -1.  */

bool
c4x_fits_p (enum c4x_slot slot, offsetT value)
{
  return (word_p (value) && (int32_t) value >= slots[slot].least
	  && (int32_t) value <= slots[slot].greatest);
}

/* Whether VALUE has the 16 bits of an immediate SLOT, but the wrong sign.
   TI's assembler takes LDI 0C000h,R0, and real sources count on it.  */

bool
c4x_tolerable_p (enum c4x_slot slot, offsetT value)
{
  return ((slot == C4X_SLOT_SIGNED_16 || slot == C4X_SLOT_UNSIGNED_16)
	  && c4x_fits_p (C4X_SLOT_HALF, value));
}

/* Say why VALUE does not fit SLOT.  The text lasts until the next call.  */

const char *
c4x_range_complaint (enum c4x_slot slot, offsetT value)
{
  static char text[160];
  const struct slot *s = &slots[slot];
  if (s->least == INT32_MIN)
    snprintf (text, sizeof text,
	      _("%s %#" PRIx64 " does not fit in 32 bits"),
		 _(s->description), (uint64_t) value);
  else
    snprintf (text, sizeof text,
	      _("%s %" PRId64 " is out of range (%d to %d)"),
		 _(s->description), (int64_t) value, s->least, s->greatest);
  return text;
}

static void
store (char *place, struct c4x_fix_data how, offsetT value, const char *file,
       unsigned int line)
{
  enum c4x_slot slot = how.slot;
  uint32_t word = bfd_getl32 (place);
  if (slot == C4X_SLOT_HIGH && !c4x_family_p () && c4x_loads_page_p (word)
      && !c4x_fits_p (C4X_SLOT_ADDRESS_24, value))
    slot = C4X_SLOT_ADDRESS_24;
  if (c4x_fits_p (slot, value))
    ;
  else if (how.ti_dialect && c4x_tolerable_p (slot, value))
    as_warn_where (file, line,
		   _("immediate %" PRId64 " acts as %d"), (int64_t) value,
		      slot == C4X_SLOT_SIGNED_16 ? (int16_t) value
						 : (uint16_t) value);
  else
    as_bad_where (file, line, "%s", c4x_range_complaint (slot, value));

  uint64_t field = (uint32_t) value >> (slot == C4X_SLOT_HIGH ? 16 : 0);
  field &= (UINT64_C (1) << slots[slot].bits) - 1;
  bfd_putl32 (word | field << slots[slot].shift, place);
}

/* The slot that makes ADDRESS>>16 or ADDRESS&0xffff out of ADDRESS, if E is
   one of those, and otherwise SLOT.  */

static enum c4x_slot
half_address_slot (enum c4x_slot slot, const expressionS *e)
{
  if ((slot != C4X_SLOT_SIGNED_16 && slot != C4X_SLOT_UNSIGNED_16)
      || (e->X_op != O_right_shift && e->X_op != O_bit_and)
      || e->X_add_number != 0
      || S_GET_SEGMENT (e->X_op_symbol) != absolute_section)
    return slot;

  valueT operand = S_GET_VALUE (e->X_op_symbol);
  if (e->X_op == O_right_shift)
    return operand == 16 ? C4X_SLOT_HIGH : slot;
  return operand == 0xffff && slot == C4X_SLOT_UNSIGNED_16 ? C4X_SLOT_LOW
							   : slot;
}

/* Put E in SLOT of the word at PLACE, in the current frag.  If CONSTANT_ONLY,
   it must not turn out to be an address.  */

void
c4x_put_integer (char *place, enum c4x_slot slot, const expressionS *e,
		 bool constant_only)
{
  bool relative = slot == C4X_SLOT_RELATIVE_16 || slot == C4X_SLOT_RELATIVE_24;
  struct c4x_fix_data how = { slot, constant_only, c4x_ti_dialect };
  if (e->X_op == O_float)
    as_bad (_("an integer is needed, not a floating-point value"));
  else if (e->X_op == O_constant && !relative)
    {
      unsigned int line;
      const char *file = as_where (&line);
      store (place, how, e->X_add_number, file, line);
    }
  else
    {
      expressionS copy = *e;
      if (half_address_slot (slot, e) != slot)
	{
	  how.slot = slot = half_address_slot (slot, e);
	  how.constant_only = false;
	  copy.X_op = O_symbol;
	}
      fixS *fix = fix_new_exp (frag_now, place - frag_now->fr_literal,
			       OCTETS_PER_BYTE, &copy, relative,
			       slots[slot].relocation);
      fix->tc_fix_data = how;
      fix->fx_no_overflow = true;
    }
}

long
md_pcrel_from (fixS *fix)
{
  return ((fix->fx_frag->fr_address + fix->fx_where) / OCTETS_PER_BYTE
	  + c4x_branch_origin (
	      bfd_getl32 (fix->fx_frag->fr_literal + fix->fx_where)));
}

/* Whether the linker can finish FIX; if not, say why.  */

static bool
relocatable_p (const fixS *fix)
{
  const char *name = S_GET_NAME (fix->fx_addsy);
  const char *complaint = NULL;
  if (c4x_float_symbol_p (name))
    complaint = _("an integer is needed, but `%s' is a floating-point value");
  else if (S_GET_SEGMENT (fix->fx_addsy) == reg_section)
    complaint = _("`%s' must be defined as a register before it is used");
  else if (fix->fx_r_type == BFD_RELOC_NONE || fix->fx_size != OCTETS_PER_BYTE)
    complaint = _("this field needs a constant, not an address");
  else if (fix->tc_fix_data.constant_only)
    complaint = _("the operand is an address; write @ before it to reach "
		  "memory, or # to make it an immediate");
  if (complaint != NULL)
    as_bad_where (fix->fx_file, fix->fx_line, complaint, name);
  return complaint == NULL;
}

/* A branch in an .asect is relative to where the section will run, of which
   the linker knows nothing.  */

static void
branch_from_absolute (fixS *fix, valueT *value, offsetT run_address)
{
  if (fix->fx_addsy == NULL
      || S_GET_SEGMENT (fix->fx_addsy) != absolute_section)
    as_bad_where (
	fix->fx_file, fix->fx_line,
	_("a relative branch in an .asect needs an absolute target"));
  *value -= run_address;
  fix->fx_addsy = NULL;
}

void
md_apply_fix (fixS *fix, valueT *value, segT section)
{
  char *place = fix->fx_frag->fr_literal + fix->fx_where;
  const struct c4x_section_data *data
      = &seg_info (section)->tc_segment_info_data;
  if (data->absolute && fix->tc_fix_data.slot >= C4X_SLOT_RELATIVE_24)
    branch_from_absolute (fix, value, data->run_address);

  if (fix->fx_addsy == NULL)
    {
      if (fix->fx_size != OCTETS_PER_BYTE)
	md_number_to_chars (place, *value, fix->fx_size);
      else
	store (place, fix->tc_fix_data, *value, fix->fx_file, fix->fx_line);
      fix->fx_done = true;
      return;
    }

  if (fix->fx_addsy == abs_section_sym)
    fix->fx_addsy = address_zero;
  if (!relocatable_p (fix))
    {
      fix->fx_done = true;
      return;
    }
  if (!word_p (*value))
    as_bad_where (fix->fx_file, fix->fx_line, "%s",
		  c4x_range_complaint (C4X_SLOT_WORD, *value));

  uint32_t word = bfd_getl32 (place);
  fix->fx_addnumber = bfd_c4x_store_addend (
      bfd_reloc_type_lookup (stdoutput, fix->fx_r_type), &word, *value);
  bfd_putl32 (word, place);
}

arelent *
tc_gen_reloc (asection *section, fixS *fix)
{
  arelent *reloc = notes_alloc (sizeof *reloc);
  reloc->sym_ptr_ptr = notes_alloc (sizeof *reloc->sym_ptr_ptr);
  *reloc->sym_ptr_ptr = symbol_get_bfdsym (fix->fx_addsy);
  reloc->address = ((fix->fx_frag->fr_address + fix->fx_where)
		    / bfd_octets_per_byte (stdoutput, section));
  reloc->howto = bfd_reloc_type_lookup (stdoutput, fix->fx_r_type);

  /* As in all COFF, the addend cancels the symbol's value in the field.  */
  reloc->addend = fix->fx_addnumber;
  if (S_IS_DEFINED (fix->fx_addsy) && !S_IS_COMMON (fix->fx_addsy))
    reloc->addend -= S_GET_VALUE (fix->fx_addsy);
  return reloc;
}
