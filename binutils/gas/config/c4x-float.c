/* Floating-point constants in the TMS320C3x/C4x assembler.

   TI's formats have a two's-complement exponent above a two's-complement
   mantissa, whose first bit after the sign is implied.  The least exponent
   means zero.  Values are rounded to nearest, ties to even.
   Copyright (C) 2027 the GNU C4x-Tools authors
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-as.h"
#include <fenv.h>
#include <math.h>

/* Read the float at TEXT.  An inexact value becomes whichever neighbouring
   double is odd, so that rounding it again cannot go the wrong way.  */

double
c4x_read_float (const char *text, char **end)
{
  fesetround (FE_DOWNWARD);
  double below = strtod (text, end);
  fesetround (FE_UPWARD);
  double above = strtod (text, end);
  fesetround (FE_TONEAREST);

  uint64_t bits;
  memcpy (&bits, &below, sizeof bits);
  return (bits & 1) != 0 ? below : above;
}

struct encoded
{
  uint64_t bits;
  bool in_range;
  bool exact;
};

static struct encoded
encode (double value, int exponent_bits, int fraction_bits)
{
  const int zero_exponent = -(1 << (exponent_bits - 1));
  const int64_t one = INT64_C (1) << fraction_bits;
  struct encoded result = { 0, true, true };
  int exponent = zero_exponent;
  int64_t mantissa = one;

  if (value != 0)
    {
      double scaled = ldexp (frexp (value, &exponent), fraction_bits + 1);
      mantissa = llrint (scaled);
      result.exact = mantissa == scaled;
      exponent--;

      /* The mantissa lies in [1, 2) or [-2, -1).  */
      if (mantissa == 2 * one)
	mantissa = one, exponent++;
      else if (mantissa == -one)
	mantissa = -2 * one, exponent--;
      result.in_range = exponent > zero_exponent && exponent < -zero_exponent;
    }

  result.bits = (uint64_t) (exponent & ((1 << exponent_bits) - 1));
  result.bits <<= fraction_bits + 1;
  result.bits |= (mantissa ^ one) & (2 * one - 1);
  return result;
}

static struct encoded
encode_ieee (double value)
{
  float single = value;
  uint32_t bits;
  memcpy (&bits, &single, sizeof bits);
  return (struct encoded){ bits,
			   isfinite (single) && (single != 0 || value == 0),
			   single == value };
}

/* A float and where it goes.  */
struct request
{
  struct request *next;
  char *place;
  enum c4x_float_format format;
  expressionS value;
  const char *file;
  unsigned int line;
  bool ti_dialect;
};

static void
store (const struct request *request, double value)
{
  enum c4x_float_format format = request->format;
  struct encoded encoded
      = (format == C4X_FLOAT_IEEE	 ? encode_ieee (value)
	 : format == C4X_FLOAT_IMMEDIATE ? encode (value, 4, 11)
	 : format == C4X_FLOAT_EXTENDED	 ? encode (value, 8, 31)
					 : encode (value, 8, 23));

  if (!encoded.in_range)
    as_bad_where (request->file, request->line,
		  format == C4X_FLOAT_IMMEDIATE
		  ? _("%g is out of range for an immediate float")
		  : _("%g is out of range for a float"), value);
  else if (format == C4X_FLOAT_IMMEDIATE && !encoded.exact
	   && !request->ti_dialect)
    as_warn_where (request->file, request->line,
		   _("%.9g is rounded to fit an immediate float"), value);

  /* LDF loads the first word of an extended value, and LDI the second.  */
  if (format == C4X_FLOAT_EXTENDED)
    {
      bfd_putl32 (encoded.bits >> 8, request->place);
      bfd_putl32 (encoded.bits & UINT32_MAX, request->place + OCTETS_PER_BYTE);
    }
  else if (format == C4X_FLOAT_IMMEDIATE)
    bfd_putl16 (encoded.bits, request->place);
  else
    bfd_putl32 (encoded.bits >> (format == C4X_FLOAT_HALF ? 16 : 0),
		request->place);
}

/* Floats that refer to symbols defined later.  */
static struct request *deferred;
static struct request **deferred_end = &deferred;

void
c4x_put_float (char *place, enum c4x_float_format format, const expressionS *e)
{
  struct request request
      = { NULL, place, format, *e, NULL, 0, c4x_ti_dialect };
  request.file = as_where (&request.line);

  double value;
  if (c4x_float_value (e, &value))
    store (&request, value);
  else
    {
      *deferred_end = notes_memdup (&request, sizeof request, sizeof request);
      deferred_end = &(*deferred_end)->next;
    }
}

void
c4x_finish_floats (void)
{
  for (const struct request *r = deferred; r != NULL; r = r->next)
    {
      double value;
      if (c4x_float_value (&r->value, &value))
	store (r, value);
      else
	as_bad_where (r->file, r->line,
		      _("a floating-point operand must be a constant; "
			"write @ before an address"));
    }
}

/* Only GAS's own float directives come here, and they count octets.  */

const char *
md_atof (int type ATTRIBUTE_UNUSED, char *place ATTRIBUTE_UNUSED, int *size)
{
  *size = 0;
  return _("use .float, .ldouble or .ieee");
}
