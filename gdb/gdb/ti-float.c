/* The floating-point formats of TI's TMS320C3x and C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* With exponent E and fraction F, a number is (1 + F) * 2^E if its sign is
   clear, and (-2 + F) * 2^E if it is set (SPRU031F, section 5.3).  */

#include "defs.h"
#include "ti-float.h"
#include "gdbtypes.h"
#include <cmath>

static const int word_octets = 4;
static const int exponent_bits = 8;
static const int fraction_bits = 31;
static const int max_exponent = 127;
static const uint32_t sign_bit = 0x80000000;

static int
always_valid (const floatformat *, const void *)
{
  return 1;
}

/* Describe a format of SIZE bits, with FRACTION bits of fraction.  */

static constexpr floatformat
make_format (unsigned int size, unsigned int fraction, const char *name)
{
  return { floatformat_little,
	   size,
	   /*sign_start=*/exponent_bits,
	   /*exp_start=*/0,
	   exponent_bits,
	   /*exp_bias=*/0,
	   /*exp_nan=*/0,
	   /*man_start=*/exponent_bits + 1,
	   fraction,
	   floatformat_intbit_no,
	   name,
	   always_valid,
	   /*split_half=*/nullptr };
}

static const floatformat single_format
    = make_format (32, fraction_bits - exponent_bits, "ti_single");
static const floatformat extended_format
    = make_format (64, fraction_bits, "ti_extended");

const floatformat *floatformats_ti_single[BFD_ENDIAN_UNKNOWN]
    = { &single_format, &single_format };
const floatformat *floatformats_ti_extended[BFD_ENDIAN_UNKNOWN]
    = { &extended_format, &extended_format };

bool
ti_float_format_p (const floatformat *format)
{
  return format == &single_format || format == &extended_format;
}

struct type *
ti_float_at (struct type *type, LONGEST bitpos)
{
  type = check_typedef (type);
  switch (type->code ())
    {
    case TYPE_CODE_FLT:
      return (bitpos == 0 && ti_float_format_p (floatformat_from_type (type))
		  ? type
		  : nullptr);

    case TYPE_CODE_ARRAY:
    case TYPE_CODE_COMPLEX:
      {
	struct type *element = check_typedef (type->target_type ());
	LONGEST bits = TARGET_CHAR_BIT * element->length ();
	return bits == 0 ? nullptr : ti_float_at (element, bitpos % bits);
      }

    case TYPE_CODE_STRUCT:
      for (int i = type->num_fields (); i-- > 0;)
	{
	  const field &member = type->field (i);
	  if (member.loc_kind () == FIELD_LOC_KIND_BITPOS
	      && member.loc_bitpos () <= bitpos)
	    return ti_float_at (member.type (), bitpos - member.loc_bitpos ());
	}
      return nullptr;

    default:
      return nullptr;
    }
}

ti_float
ti_float::from_single (uint32_t word)
{
  return { (int8_t) (word >> (32 - exponent_bits)), word << exponent_bits };
}

uint32_t
ti_float::single () const
{
  return ((uint32_t) exponent << (32 - exponent_bits)
	  | mantissa >> exponent_bits);
}

ti_float
ti_float::load (const floatformat *format, const gdb_byte *octets)
{
  ti_float number = from_single (bfd_getl32 (octets));
  if (format == &extended_format)
    number.mantissa = bfd_getl32 (octets + word_octets);
  return number;
}

void
ti_float::store (const floatformat *format, gdb_byte *octets) const
{
  bfd_putl32 (single (), octets);
  if (format == &extended_format)
    bfd_putl32 (mantissa, octets + word_octets);
}

/* What is too large saturates, as it does on the chip.  */

ti_float
ti_float::nearest (const floatformat *format, long double value)
{
  const ti_float zero = { zero_exponent, 0 };
  const ti_float limit = { max_exponent, value < 0 ? sign_bit : ~sign_bit };
  if (value == 0)
    return zero;
  if (!std::isfinite (value))
    return limit;

  int exponent = std::ilogb (value);
  int kept = format->man_len;
  const int64_t one = sign_bit;
  int64_t scaled
      = (std::llrint (std::ldexp (value, kept - exponent)) * (one >> kept));

  /* Mantissas lie in [1, 2) and [-2, -1).  */
  if (scaled == 2 * one)
    {
      scaled = one;
      exponent++;
    }
  else if (scaled == -one)
    {
      scaled = -2 * one;
      exponent--;
    }

  if (exponent <= zero_exponent)
    return zero;
  if (exponent > max_exponent)
    return limit;
  return { exponent, (uint32_t) scaled ^ sign_bit };
}

long double
ti_float::value () const
{
  if (exponent == zero_exponent)
    return 0;

  long double fraction
      = std::ldexp ((long double) (mantissa & ~sign_bit), -fraction_bits);
  return std::ldexp (fraction + (mantissa & sign_bit ? -2 : 1), exponent);
}
