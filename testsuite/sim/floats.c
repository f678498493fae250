/* Check the C4x's floating-point instructions, for which there are no
   vectors, against the host's arithmetic on seeded random operands.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "c4x-sim.h"
#include "host/command.h"
#include "random.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define TRIALS 100000
#define CODE 0x100

/* These take R0, or R0 and R1, to R1.  FRIEEE reads address 0.  */
enum opcode
{
  MPYF = 0x0a010000,
  RCPF = 0x1d010000,
  RSQRF = 0x1c810000,
  TOIEEE = 0x1b810000,
  FRIEEE = 0x1c210000
};

static double
value_of (uint64_t bits)
{
  int exponent = (int8_t) (bits >> 32);
  double fraction = ldexp (bits & 0x7fffffff, -31);
  return exponent == -128
	     ? 0
	     : ldexp (fraction + (bits & 0x80000000 ? -2 : 1), exponent);
}

static uint64_t
apply (struct c4x_sim *sim, enum opcode opcode, uint64_t r0, uint64_t r1)
{
  c4x_poke (sim, CODE, opcode);
  c4x_set_register (sim, C4X_PC, CODE);
  c4x_set_register (sim, C4X_R0, r0);
  c4x_set_register (sim, C4X_R0 + 1, r1);
  if (c4x_step (sim))
    fatal ("%s", c4x_stop_message (sim));
  return c4x_get_register (sim, C4X_R0 + 1);
}

/* Mantissas with long runs of one bit find the edges.  */
static uint64_t
random_float (uint64_t *seed)
{
  uint32_t bits = (int32_t) random_word (seed) >> random_below (seed, 32);
  return (uint64_t) (uint8_t) (random_below (seed, 120) - 60) << 32
	 | (bits ^ random_below (seed, 2) << 31);
}

static void
expect (bool good, const char *name, uint64_t operand)
{
  if (!good)
    fatal ("%s is wrong for 0x%010llx", name, (unsigned long long) operand);
}

/* The product is cut toward minus infinity.  FMA gives the exact error.  */
static void
check_product (struct c4x_sim *sim, uint64_t a, uint64_t b)
{
  uint64_t product = apply (sim, MPYF, a, b);
  double error = fma (value_of (a), value_of (b), -value_of (product));
  expect (error >= 0 && error < ldexp (1, (int8_t) (product >> 32) - 31),
	  "MPYF", a);
}

static void
check_seeds (struct c4x_sim *sim, uint64_t a)
{
  uint64_t positive = a & ~UINT64_C (0x80000000);
  expect (fabs (value_of (apply (sim, RCPF, a, 0)) * value_of (a) - 1)
	      <= 1 / 256.0,
	  "RCPF", a);
  expect (fabs (value_of (apply (sim, RSQRF, positive, 0))
		    * sqrt (value_of (positive))
		- 1)
	      <= 1 / 256.0,
	  "RSQRF", a);
}

static void
check_conversions (struct c4x_sim *sim, uint64_t a)
{
  uint64_t single = a & ~UINT64_C (0xff);
  float host = value_of (single);
  uint32_t ieee;
  memcpy (&ieee, &host, sizeof ieee);
  expect (apply (sim, TOIEEE, a, 0) >> 8 == ieee, "TOIEEE", a);
  c4x_poke (sim, 0, ieee);
  expect (apply (sim, FRIEEE, 0, 0) == single, "FRIEEE", a);
}

int
main (void)
{
  struct c4x_sim *sim = c4x_create (&(struct c4x_config){ .c4x = true });
  uint64_t seed = 1;
  for (int i = 0; i < TRIALS; i++)
    {
      uint64_t a = random_float (&seed);
      check_product (sim, a, random_float (&seed));
      check_seeds (sim, a);
      check_conversions (sim, a);
    }
  c4x_destroy (sim);
  printf ("%d operands are right\n", TRIALS);
  return 0;
}
