/* Floating-point operations, exact to the 40th bit (SPRU031F, chapter 5).

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CPU_FLOAT_H
#define CPU_FLOAT_H

#include "cpu/integer.h"

#include <math.h>

#define ZERO_EXPONENT (-128)
#define MAX_EXPONENT 127
#define SIGN_BIT UINT32_C (0x80000000)
#define FLOAT_ZERO ((struct reg){ 0, ZERO_EXPONENT })

/* The value MANTISSA * 2^(EXPONENT - 31), not necessarily normal.  */
struct unpacked
{
  int64_t mantissa;
  int exponent;
};

ALWAYS_INLINE struct reg
from_single (uint32_t word)
{
  return (struct reg){ word << 8, (int32_t) word >> 24 };
}

ALWAYS_INLINE uint32_t
to_single (struct reg value)
{
  return (uint32_t) value.exponent << 24 | value.bits >> 8;
}

/* The mantissa with its hidden bit, which is the opposite of the sign.  */
ALWAYS_INLINE int64_t
mantissa (struct reg value)
{
  return UNLIKELY (value.exponent == ZERO_EXPONENT) ? 0
						    : widen (value) ^ SIGN_BIT;
}

ALWAYS_INLINE struct reg
tidied (struct reg value)
{
  return value.exponent == ZERO_EXPONENT ? FLOAT_ZERO : value;
}

ALWAYS_INLINE int64_t
shifted_right (int64_t value, int count)
{
  return value >> (count > 63 ? 63 : count);
}

/* As __builtin_clrsbll, for a VALUE of at most 53 bits.  Converting to
   double is several times faster on hosts that microcode their bit scan.  */
ALWAYS_INLINE int
spare_sign_bits (int64_t value)
{
  union
  {
    double number;
    uint64_t bits;
  } odd = { 2 * value + 1 };
  return 63 - ((int) (odd.bits >> 52 & 0x7ff) - 1023);
}

/* Normalize VALUE, dropping surplus bits.  Note overflow and underflow in
   FLAGS.  */
ALWAYS_INLINE struct reg
pack (struct flags *flags, struct unpacked value)
{
  if (UNLIKELY (value.mantissa == 0))
    return FLOAT_ZERO;

  /* This leaves the sign in bit 63 and the hidden bit in bit 62.  */
  int spare = spare_sign_bits (value.mantissa);
  uint32_t bits = (uint64_t) value.mantissa << spare >> 31;
  int exponent = value.exponent + 31 - spare;
  if (UNLIKELY (exponent > MAX_EXPONENT || exponent <= ZERO_EXPONENT))
    {
      if (exponent > 0)
	{
	  note_overflow (flags);
	  return (struct reg){ saturated (value.mantissa), MAX_EXPONENT };
	}
      flags->range |= ST_UF;
      flags->sticky |= ST_LUF;
      return FLOAT_ZERO;
    }
  return (struct reg){ bits ^ SIGN_BIT, exponent };
}

/* Set N and Z for a float with this mantissa, and clear V and UF.  */
ALWAYS_INLINE void
set_float_flags (struct flags *flags, int64_t signed_mantissa)
{
  flags->result = signed_mantissa | (signed_mantissa != 0);
  flags->range = 0;
}

/* Deliver VALUE.  As on the chip, an underflow does not set Z.  */
ALWAYS_INLINE void
deliver_float (const struct insn *insn, struct unpacked value)
{
  struct flags *flags = insn->flags;
  set_float_flags (flags, value.mantissa);
  *insn->dst = pack (flags, value);
}

/* A + B or A - B.  The smaller operand loses its low bits first.  */
ALWAYS_INLINE struct unpacked
float_sum (struct reg a, struct reg b, bool subtract)
{
  int exponent = a.exponent > b.exponent ? a.exponent : b.exponent;
  int64_t left = shifted_right (mantissa (a), exponent - a.exponent);
  int64_t right = shifted_right (mantissa (b), exponent - b.exponent);
  return (struct unpacked){ subtract ? left - right : left + right, exponent };
}

/* A * B.  The whole product has 66 bits, so drop 16 on the way.  */
ALWAYS_INLINE struct unpacked
float_product (const struct c4x_sim *sim, struct reg a, struct reg b)
{
  a.bits &= sim->factor_mask;
  b.bits &= sim->factor_mask;
  int64_t left = mantissa (a), right = mantissa (b);
  return (struct unpacked){ left * (right >> 16)
				+ (left * (right & 0xffff) >> 16),
			    a.exponent + b.exponent - 15 };
}

/* As above, for two words of memory, whose product is the same on both
   families.  */
ALWAYS_INLINE struct unpacked
single_product (uint32_t a, uint32_t b)
{
  int a_exponent = from_single (a).exponent,
      b_exponent = from_single (b).exponent;
  if (UNLIKELY (a_exponent == ZERO_EXPONENT || b_exponent == ZERO_EXPONENT))
    return (struct unpacked){ 0, 0 };
  return (struct unpacked){ (int64_t) (sign_extend (a, 24) ^ 0x800000)
				* (sign_extend (b, 24) ^ 0x800000),
			    a_exponent + b_exponent - 15 };
}

/* As pack, for a running sum, which seldom changes its exponent.  */
ALWAYS_INLINE struct reg
pack_sum (struct flags *flags, struct unpacked sum)
{
  if (UNLIKELY ((sum.mantissa ^ sum.mantissa >> 63) >> 31 != 1))
    return pack (flags, sum);
  return (struct reg){ sum.mantissa ^ SIGN_BIT, sum.exponent };
}

/* Deliver both results of a multiply pair, which clears N and Z.  */
ALWAYS_INLINE void
deliver_float_pair (struct c4x_sim *sim, const struct insn *insn,
		    struct unpacked product, bool subtract)
{
  struct unpacked sum = float_sum (*insn->c, *insn->d, subtract);
  set_float_flags (&sim->flags, 1);
  *insn->dst2 = pack_sum (&sim->flags, sum);
  *insn->dst = pack (&sim->flags, product);
}

/* Deliver a seed for 1/B or 1/sqrt(B).  The chip's tables are unknown: these
   have the same 8 bits of fraction in and out.  */
static inline void
deliver_seed (const struct c4x_sim *sim, const struct insn *insn, struct reg b,
	      bool root)
{
  if (b.exponent == ZERO_EXPONENT)
    {
      deliver_float (insn, (struct unpacked){ SIGN_BIT, MAX_EXPONENT + 1 });
      return;
    }
  double error = sim->config.seed_error;
  int64_t entry = error != 0
		      ? mantissa (b)
		      : (mantissa (b) & ~(int64_t) (BIT (23) - 1)) | BIT (22);
  double input = ldexp (entry, b.exponent - 31);
  int exponent;
  double seed
      = frexp ((1 + error) / (root ? sqrt (fabs (input)) : input), &exponent);
  int bits = error != 0 ? 32 : 9;
  deliver_float (insn, (struct unpacked){ llround (ldexp (seed, bits)),
					  exponent + 31 - bits });
}

DEFINE_OPERATION (absf)
{
  int64_t value = mantissa (b);
  deliver_float (insn,
		 (struct unpacked){ value < 0 ? -value : value, b.exponent });
}

DEFINE_OPERATION (negf)
{
  deliver_float (insn, (struct unpacked){ -mantissa (b), b.exponent });
}

DEFINE_OPERATION (addf)
{
  deliver_float (insn, float_sum (a, b, false));
}

DEFINE_OPERATION (subf)
{
  deliver_float (insn, float_sum (a, b, true));
}

DEFINE_OPERATION (subrf)
{
  op_subf (sim, insn, b, a);
}

DEFINE_OPERATION (mpyf)
{
  deliver_float (insn, float_product (sim, a, b));
}

DEFINE_OPERATION (mpyf_addf)
{
  deliver_float_pair (sim, insn, float_product (sim, a, b), false);
}

DEFINE_OPERATION (mpyf_subf)
{
  deliver_float_pair (sim, insn, float_product (sim, a, b), true);
}

DEFINE_OPERATION (float)
{
  deliver_float (insn, (struct unpacked){ widen (b), 31 });
}

DEFINE_OPERATION (norm)
{
  deliver_float (insn, (struct unpacked){ widen (tidied (b)), b.exponent });
}

DEFINE_OPERATION (rcpf)
{
  deliver_seed (sim, insn, b, false);
}

DEFINE_OPERATION (rsqrf)
{
  deliver_seed (sim, insn, b, true);
}

DEFINE_OPERATION (fix)
{
  if (UNLIKELY (b.exponent > 30))
    {
      deliver_logical (insn, saturated (widen (b)));
      note_overflow (insn->flags);
    }
  else
    deliver_logical (insn, shifted_right (mantissa (b), 31 - b.exponent));
}

/* Rounding zero counts as an underflow, so that Z is never set.  */
DEFINE_OPERATION (rnd)
{
  deliver_float (insn, (struct unpacked){ mantissa (b) + 0x80, b.exponent });
  insn->dst->bits &= ~0xffu;
}

DEFINE_OPERATION (ldf)
{
  set_float_flags (insn->flags, mantissa (b));
  *insn->dst = tidied (b);
}

DEFINE_OPERATION (ldf_cond)
{
  if (condition_holds (sim, insn))
    *insn->dst = tidied (b);
}

DEFINE_OPERATION (ldf_ldf)
{
  *insn->dst = tidied (b);
  *insn->dst2 = a;
}

DEFINE_OPERATION (lde)
{
  *insn->dst = tidied ((struct reg){ a.bits, b.exponent });
}

DEFINE_OPERATION (ldm)
{
  insn->dst->bits = b.bits;
}

/* Denormals become zero; infinities and NaNs overflow.  */
DEFINE_OPERATION (frieee)
{
  uint32_t word = to_single (b);
  int biased = field (word, 30, 23);
  int64_t magnitude
      = biased ? (int64_t) (field (word, 22, 0) | BIT (23)) << 8 : 0;
  deliver_float (insn,
		 (struct unpacked){ word & SIGN_BIT ? -magnitude : magnitude,
				    biased == 255 ? 255 : biased - 127 });
  if (biased == 255)
    insn->dst->bits &= ~0xffu;
}

/* A negative power of two carries into the exponent field by itself.  */
DEFINE_OPERATION (toieee)
{
  int64_t value = b.exponent > ZERO_EXPONENT + 1 ? mantissa (b) >> 8 : 0;
  uint32_t word = ((uint32_t) (b.exponent + 126) << 23)
		  + (value < 0 ? SIGN_BIT - value : value);
  set_float_flags (insn->flags, value);
  *insn->dst = from_single (value ? word : 0);
}

#endif
