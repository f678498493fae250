/* Floating-point formats in which zero bits do not mean 0.0.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* To a front end, whatever an initializer leaves out has the value zero.  To
   everything after it, what a CONSTRUCTOR leaves out is zero bits.  Where the
   two differ, spell_out_zeros translates: it is applied when an initializer
   is gimplified, and when a static variable is analyzed.  */

#ifndef GCC_ZERO_BITS_H
#define GCC_ZERO_BITS_H

/* True if what the CONSTRUCTOR NODE leaves out is meant to be zero bits.  */
#define CONSTRUCTOR_ZERO_BITS_P(NODE)                                         \
  (CONSTRUCTOR_CHECK (NODE)->base.deprecated_flag)

extern bool zero_has_bits_p (const_tree);
extern bool has_implicit_zeros_p (const_tree, const_tree);
extern tree build_zero_bits_cst (tree);
extern rtx zero_bits_rtx (machine_mode);
extern tree spell_out_zeros (tree, tree);
extern void spell_out_static_zeros (tree);

#endif /* GCC_ZERO_BITS_H */
