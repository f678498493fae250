/* The floating-point formats of the TMS320C3x/C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A number is an 8-bit two's complement exponent E, a sign S and a fraction
   F.  Its value is (1 + F) * 2^E if S is clear, (-2 + F) * 2^E if S is set,
   and zero if E is -128 (SPRU031F, section 5.3).  The extended format has 31
   bits of fraction, and the single format is its upper 32 bits.  */

#define IN_TARGET_CODE 1

#include "config.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "rtl.h"
#include "tree.h"
#include "memmodel.h"
#include "tm_p.h"

static const int zero_exponent = -128;
static const int max_exponent = 127;
static const int exponent_bits = 8;
static const int mantissa_bits = 32;
static const uint32_t mantissa_sign = 0x80000000;

/* The contents of an extended-precision register.  */

struct extended_float
{
  int exponent;
  /* The sign and the fraction.  */
  uint32_t mantissa;
};

/* Return R, which is already rounded, as the chip holds it.  Infinities and
   NaNs saturate, as an overflow does at run time.  */

static extended_float
to_extended_float (const REAL_VALUE_TYPE *r)
{
  if (r->cl == rvc_zero)
    return { zero_exponent, 0 };
  if (r->cl != rvc_normal)
    return { max_exponent, r->sign ? mantissa_sign : mantissa_sign - 1 };

  /* MAGNITUDE has its leading one where the sign goes.  */
  uint32_t magnitude
      = r->sig[SIGSZ - 1] >> (HOST_BITS_PER_LONG - mantissa_bits);
  int exponent = REAL_EXP (r) - 1;
  if (!r->sign)
    return { exponent, magnitude & ~mantissa_sign };
  if (magnitude == mantissa_sign)
    return { exponent - 1, mantissa_sign };
  return { exponent, -magnitude | mantissa_sign };
}

/* Set R to the number with the exponent of the single-precision WORD and the
   given MANTISSA.  */

static void
from_fields (REAL_VALUE_TYPE *r, uint32_t word, uint32_t mantissa)
{
  int exponent
      = sext_hwi (word >> (mantissa_bits - exponent_bits), exponent_bits);
  if (exponent == zero_exponent)
    {
      *r = dconst0;
      return;
    }

  HOST_WIDE_INT one = mantissa_sign;
  HOST_WIDE_INT fraction = mantissa & ~mantissa_sign;
  HOST_WIDE_INT scaled = fraction + (mantissa & mantissa_sign ? -2 : 1) * one;
  REAL_VALUE_TYPE integer;
  real_from_integer (&integer, VOIDmode, scaled, SIGNED);
  real_ldexp (r, &integer, exponent - (mantissa_bits - 1));
}

/* Return the word that STF stores for X.  */

static uint32_t
single_word (extended_float x)
{
  return ((uint32_t) x.exponent << (mantissa_bits - exponent_bits)
	  | x.mantissa >> exponent_bits);
}

static void
encode_single (const real_format *, long *words, const REAL_VALUE_TYPE *r)
{
  words[0] = single_word (to_extended_float (r));
}

static void
decode_single (const real_format *, REAL_VALUE_TYPE *r, const long *words)
{
  from_fields (r, words[0], (uint32_t) words[0] << exponent_bits);
}

/* In memory an extended number is what STF stores followed by what STI
   stores.  */

static void
encode_extended (const real_format *, long *words, const REAL_VALUE_TYPE *r)
{
  extended_float x = to_extended_float (r);
  words[0] = single_word (x);
  words[1] = x.mantissa;
}

static void
decode_extended (const real_format *, REAL_VALUE_TYPE *r, const long *words)
{
  from_fields (r, words[0], words[1]);
}

/* Describe a format of PRECISION bits.  The chip reaches down to 2^-127, but
   that number has no negative, so the range given here stops at 2^-126.
   Negation changes the fraction, so there is no sign bit to flip.  */

static constexpr real_format
make_format (decltype (real_format::encode) encode,
	     decltype (real_format::decode) decode, int precision,
	     const char *name)
{
  return { encode,
	   decode,
	   /*b=*/2,
	   /*p=*/precision,
	   /*pnan=*/precision,
	   /*emin=*/-125,
	   /*emax=*/max_exponent + 1,
	   /*signbit_ro=*/-1,
	   /*signbit_rw=*/-1,
	   /*ieee_bits=*/0,
	   /*round_towards_zero=*/false,
	   /*has_sign_dependent_rounding=*/false,
	   /*has_nans=*/false,
	   /*has_inf=*/false,
	   /*has_denorm=*/false,
	   /*has_signed_zero=*/false,
	   /*qnan_msb_set=*/false,
	   /*canonical_nan_lsbs_set=*/false,
	   name };
}

const real_format c4x_single_format = make_format (
    encode_single, decode_single, mantissa_bits - exponent_bits, "c4x_single");

const real_format c4x_extended_format = make_format (
    encode_extended, decode_extended, mantissa_bits, "c4x_extended");
