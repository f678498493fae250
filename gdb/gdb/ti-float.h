/* The floating-point formats of TI's TMS320C3x and C4x.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef TI_FLOAT_H
#define TI_FLOAT_H

#include "floatformat.h"

/* The single format is the word that STF stores.  The extended one is that
   word followed by the one that STI stores.  */

extern const struct floatformat *floatformats_ti_single[BFD_ENDIAN_UNKNOWN];
extern const struct floatformat *floatformats_ti_extended[BFD_ENDIAN_UNKNOWN];

/* Return true if FORMAT is one of those.  The mantissa is in two's complement,
   which a floatformat cannot express, so only the functions below can read and
   write them.  */

extern bool ti_float_format_p (const struct floatformat *format);

/* Return the type of the TI float that starts BITPOS bits into an object of
   TYPE, or null.  */

extern struct type *ti_float_at (struct type *type, LONGEST bitpos);

/* A number as a register holds it.  */

struct ti_float
{
  static constexpr int zero_exponent = -128;

  int exponent;
  /* The sign and 31 bits of fraction.  */
  uint32_t mantissa;

  /* Convert from and to the word of LDF and STF.  */
  static ti_float from_single (uint32_t word);
  uint32_t single () const;

  /* Convert from and to OCTETS in FORMAT.  Storing truncates.  */
  static ti_float load (const floatformat *format, const gdb_byte *octets);
  void store (const floatformat *format, gdb_byte *octets) const;

  /* Return the number of FORMAT that is nearest to VALUE.  */
  static ti_float nearest (const floatformat *format, long double value);
  long double value () const;
};

#endif /* TI_FLOAT_H */
