/* Integer operations.  Each takes src1 as A and src2 as B.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef CPU_INTEGER_H
#define CPU_INTEGER_H

#include "cpu/machine.h"

#define MAYBE_UNUSED __attribute__ ((unused))
#define DEFINE_OPERATION(function)                                            \
  ALWAYS_INLINE void op_##function (                                          \
      MAYBE_UNUSED struct c4x_sim *sim, MAYBE_UNUSED const struct insn *insn, \
      MAYBE_UNUSED struct reg a, MAYBE_UNUSED struct reg b)

ALWAYS_INLINE int64_t
widen (struct reg value)
{
  return (int32_t) value.bits;
}

ALWAYS_INLINE void
note_overflow (struct flags *flags)
{
  flags->range |= ST_V;
  flags->sticky |= ST_LV;
}

ALWAYS_INLINE int32_t
saturated (int64_t exact)
{
  return exact < 0 ? INT32_MIN : INT32_MAX;
}

/* Deliver VALUE, which cannot have overflowed.  */
ALWAYS_INLINE void
deliver_logical (const struct insn *insn, uint32_t value)
{
  struct flags *flags = insn->flags;
  insn->dst->bits = value;
  flags->result = (int32_t) value;
  flags->range = 0;
}

/* Note in FLAGS whether EXACT overflows a word, and apply OVM.  */
ALWAYS_INLINE int64_t
fit_word (const struct c4x_sim *sim, struct flags *flags, int64_t exact)
{
  if (UNLIKELY (exact != (int32_t) exact))
    {
      note_overflow (flags);
      if (REG (sim, ST) & ST_OVM)
	return saturated (exact);
    }
  return exact;
}

/* Deliver the low word of EXACT.  N is the sign of the exact result.  */
ALWAYS_INLINE void
deliver_arithmetic (const struct c4x_sim *sim, const struct insn *insn,
		    int64_t exact)
{
  struct flags *flags = insn->flags;
  struct reg *dst = insn->dst;
  flags->range = 0;
  flags->result = exact = fit_word (sim, flags, exact);
  dst->bits = exact;
}

ALWAYS_INLINE void
add_integers (const struct c4x_sim *sim, const struct insn *insn, struct reg a,
	      struct reg b, unsigned carry)
{
  insn->flags->carry = ((uint64_t) a.bits + b.bits + carry) >> 32;
  deliver_arithmetic (sim, insn, widen (a) + widen (b) + carry);
}

ALWAYS_INLINE void
subtract_integers (const struct c4x_sim *sim, const struct insn *insn,
		   struct reg a, struct reg b, unsigned borrow)
{
  insn->flags->carry = a.bits < (uint64_t) b.bits + borrow;
  deliver_arithmetic (sim, insn, widen (a) - widen (b) - borrow);
}

ALWAYS_INLINE int64_t
integer_product (const struct c4x_sim *sim, struct reg a, struct reg b)
{
  return (int64_t) sign_extend (a.bits, sim->factor_bits)
	 * sign_extend (b.bits, sim->factor_bits);
}

/* Deliver both results of a multiply pair, which clears N and Z.  */
ALWAYS_INLINE void
deliver_integer_pair (struct c4x_sim *sim, const struct insn *insn,
		      int64_t product, int64_t sum)
{
  sim->flags.range = 0;
  sim->flags.result = 1;
  insn->dst->bits = fit_word (sim, &sim->flags, product);
  insn->dst2->bits = fit_word (sim, &sim->flags, sum);
}

/* Shift VALUE, already extended as the instruction wants, by the low seven
   bits of B.  */
ALWAYS_INLINE void
shift (const struct insn *insn, int64_t value, struct reg b, bool arithmetic)
{
  int count = sign_extend (b.bits, 7);
  if (count < 0)
    {
      insn->flags->carry = value >> (-count - 1) & 1;
      deliver_logical (insn, value >> (count < -32 ? 32 : -count));
      return;
    }
  uint64_t shifted = (uint64_t) value << (count > 32 ? 32 : count);
  insn->flags->carry = count && (shifted >> 32 & 1);
  deliver_logical (insn, shifted);
  if (arithmetic && UNLIKELY ((int64_t) shifted != (int32_t) shifted))
    note_overflow (insn->flags);
}

ALWAYS_INLINE void
rotate (const struct insn *insn, uint32_t value, bool carry)
{
  insn->flags->carry = carry;
  deliver_logical (insn, value);
}

/* Replace the bits of A that MASK selects by those of VALUE.  */
ALWAYS_INLINE void
merge (const struct insn *insn, struct reg a, uint32_t value, uint32_t mask)
{
  deliver_logical (insn, (a.bits & ~mask) | (value & mask));
}

/* Deliver the high word of PRODUCT.  Z describes all 64 bits.  */
ALWAYS_INLINE void
deliver_high_word (const struct insn *insn, uint64_t product, bool negative)
{
  deliver_logical (insn, product >> 32);
  insn->flags->result = negative ? -1 : product != 0;
}

DEFINE_OPERATION (nop) {}

DEFINE_OPERATION (absi)
{
  deliver_arithmetic (sim, insn, widen (b) < 0 ? -widen (b) : widen (b));
}

DEFINE_OPERATION (addc)
{
  add_integers (sim, insn, a, b, sim->flags.carry);
}

DEFINE_OPERATION (addi)
{
  add_integers (sim, insn, a, b, 0);
}

DEFINE_OPERATION (subb)
{
  subtract_integers (sim, insn, a, b, sim->flags.carry);
}

DEFINE_OPERATION (subi)
{
  subtract_integers (sim, insn, a, b, 0);
}

DEFINE_OPERATION (subrb)
{
  op_subb (sim, insn, b, a);
}

DEFINE_OPERATION (subri)
{
  op_subi (sim, insn, b, a);
}

DEFINE_OPERATION (negb)
{
  op_subb (sim, insn, (struct reg){ 0, 0 }, b);
}

DEFINE_OPERATION (negi)
{
  op_subi (sim, insn, (struct reg){ 0, 0 }, b);
}

DEFINE_OPERATION (subc)
{
  insn->dst->bits
      = a.bits >= b.bits ? (a.bits - b.bits) << 1 | 1 : a.bits << 1;
}

DEFINE_OPERATION (and)
{
  deliver_logical (insn, a.bits & b.bits);
}

DEFINE_OPERATION (andn)
{
  deliver_logical (insn, a.bits & ~b.bits);
}

DEFINE_OPERATION (not )
{
  deliver_logical (insn, ~b.bits);
}

DEFINE_OPERATION (or)
{
  deliver_logical (insn, a.bits | b.bits);
}

DEFINE_OPERATION (xor)
{
  deliver_logical (insn, a.bits ^ b.bits);
}

DEFINE_OPERATION (ash)
{
  shift (insn, widen (a), b, true);
}

DEFINE_OPERATION (lsh)
{
  shift (insn, a.bits, b, false);
}

DEFINE_OPERATION (rol)
{
  rotate (insn, a.bits << 1 | a.bits >> 31, a.bits >> 31);
}

DEFINE_OPERATION (rolc)
{
  rotate (insn, a.bits << 1 | sim->flags.carry, a.bits >> 31);
}

DEFINE_OPERATION (ror)
{
  rotate (insn, a.bits >> 1 | a.bits << 31, a.bits & 1);
}

DEFINE_OPERATION (rorc)
{
  rotate (insn, a.bits >> 1 | (uint32_t) sim->flags.carry << 31, a.bits & 1);
}

DEFINE_OPERATION (ldi)
{
  deliver_logical (insn, b.bits);
}

DEFINE_OPERATION (ldi_cond)
{
  insn->dst->bits = condition_holds (sim, insn) ? b.bits : insn->dst->bits;
}

DEFINE_OPERATION (ldi_ldi)
{
  insn->dst->bits = b.bits;
  insn->dst2->bits = a.bits;
}

DEFINE_OPERATION (lb)
{
  deliver_logical (insn, sign_extend (b.bits >> insn->shift, 8));
}

DEFINE_OPERATION (lbu)
{
  deliver_logical (insn, b.bits >> insn->shift & 0xff);
}

DEFINE_OPERATION (lh)
{
  deliver_logical (insn, sign_extend (b.bits >> insn->shift, 16));
}

DEFINE_OPERATION (lhu)
{
  deliver_logical (insn, b.bits >> insn->shift & 0xffff);
}

DEFINE_OPERATION (lwl)
{
  merge (insn, a, b.bits << insn->shift, UINT32_MAX << insn->shift);
}

DEFINE_OPERATION (lwr)
{
  merge (insn, a, b.bits >> insn->shift, UINT32_MAX >> insn->shift);
}

DEFINE_OPERATION (mb)
{
  merge (insn, a, b.bits << insn->shift, 0xffu << insn->shift);
}

DEFINE_OPERATION (mh)
{
  merge (insn, a, b.bits << insn->shift, 0xffffu << insn->shift);
}

DEFINE_OPERATION (mpyi)
{
  deliver_arithmetic (sim, insn, integer_product (sim, a, b));
}

DEFINE_OPERATION (mpyshi)
{
  int64_t product = widen (a) * widen (b);
  deliver_high_word (insn, product, product < 0);
}

DEFINE_OPERATION (mpyuhi)
{
  deliver_high_word (insn, (uint64_t) a.bits * b.bits, false);
}

DEFINE_OPERATION (mpyi_addi)
{
  deliver_integer_pair (sim, insn, integer_product (sim, a, b),
			widen (*insn->c) + widen (*insn->d));
}

DEFINE_OPERATION (mpyi_subi)
{
  deliver_integer_pair (sim, insn, integer_product (sim, a, b),
			widen (*insn->c) - widen (*insn->d));
}

#endif
