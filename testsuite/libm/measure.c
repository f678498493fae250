/* Measure the maths functions against MPFR, on the host.

   "measure ask COUNT" writes COUNT questions about each function for
   evaluate.c.  "measure judge COUNT" reads the answers, and writes a line for
   each function: its name, a verdict, its greatest error in units in the last
   place of a float, that of its long double form, and its mean and greatest
   cycles for ordinary arguments.

   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "../libc/random.h"
#include "protocol.h"

#include <endian.h>
#include <math.h>
#include <mpfr.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_FLOAT 0x1.fffffep127
#define LARGEST_LONG_DOUBLE 0x1.fffffffep127

/* The long double forms that are not exact have this bound.  */
#define EXTENDED_BOUND 1.0

static int
log_abs_gamma (mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode)
{
  int sign;
  return mpfr_lgamma (result, &sign, x, mode);
}

static int
fma_one (mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode)
{
  mpfr_mul (result, x, y, mode);
  return mpfr_sub_ui (result, result, 1, mode);
}

static const struct function
{
  const char *name;
  int (*unary) (mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  int (*binary) (mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
  double low, high, bound;
} functions[] = {
#define UNARY(name, mpfr, ...) { #name, mpfr, NULL, __VA_ARGS__ },
#define BINARY(name, mpfr, ...) { #name, NULL, mpfr, __VA_ARGS__ },
#include "functions.def"
};

struct sample
{
  bool extended, ordinary;
  double x, y;
};

/* Cut X to a number of BITS bits that the target can hold.  */

static double
representable (double x, int bits)
{
  int exponent;
  double mantissa = trunc (ldexp (frexp (x, &exponent), bits));
  x = ldexp (mantissa, exponent - bits);
  if (fabs (x) > LARGEST_FLOAT)
    return copysign (LARGEST_FLOAT, x);
  return fabs (x) < 0x1p-127 || x == -0x1p-127 ? 0 : x;
}

static struct stored_real
encode (double x)
{
  if (x == 0)
    return (struct stored_real){ 0x80000000, 0 };
  int exponent;
  if (frexp (x, &exponent) == -0.5)
    exponent--;
  unsigned mantissa = (long long) ldexp (x, 32 - exponent) ^ 0x80000000;
  return (struct stored_real){ (exponent - 1U) << 24 | mantissa >> 8,
			       mantissa };
}

static double
decode (struct stored_real real)
{
  int exponent = (int) real.high >> 24;
  double fraction = ldexp (real.mantissa & 0x7fffffff, -31);
  if (exponent == -128)
    return 0;
  return ldexp (fraction + (real.mantissa >> 31 ? -2 : 1), exponent);
}

static double
uniform (double low, double high)
{
  return low + (high - low) * ldexp (random_word (), -32);
}

static double
any_number (int least_exponent, int binades)
{
  double x = ldexp (uniform (1, 2), least_exponent + random_below (binades));
  return random_below (3) ? x : -x;
}

/* An argument of a kind that finds faults.  */

static double
awkward (void)
{
  double few_bits = random_below (1U << random_below (13));
  switch (random_below (8))
    {
    case 0:
      return any_number (-127, 255);
    case 1:
      return any_number (-12, 26);
    case 2:
      return ldexp (uniform (1, 2), random_below (2) ? 127 : -127);
    case 3:
      return (random_below (12) - 6.0) / 2 + any_number (-26, 24);
    case 4:
      return M_PI_2 * random_below (5000) * (1 + 0x1p-24);
    case 5:
      return ldexp (few_bits * few_bits, 2 * random_below (114) - 124);
    case 6:
      return uniform (-130, 130);
    default:
      return (random_below (2) ? few_bits : -few_bits)
	     / (1 + random_below (2));
    }
}

/* The even samples sweep the ordinary range.  */

static struct sample
make_sample (const struct function *function, int index, int count)
{
  struct sample sample = { random_below (4) == 0, index % 2 == 0, 0, 0 };
  double step = (function->high - function->low) / count;

  if (sample.ordinary)
    {
      sample.x = function->low + step * uniform (index, index + 1);
      sample.y = uniform (function->low, function->high);
    }
  else
    {
      sample.x = awkward ();
      sample.y = awkward ();
      /* Aim some powers at the ends of the range, and some quotients at being
	 exact.  */
      if (function->binary == mpfr_pow && random_below (2) && sample.x > 0
	  && sample.x != 1)
	sample.y = uniform (-90, 90) / log (sample.x);
      else if (function->binary == mpfr_div && random_below (2))
	sample.x
	    = (sample.y = representable (sample.y, 12)) * random_below (4096);
    }

  sample.x = representable (sample.x, sample.extended ? 32 : 24);
  sample.y = representable (sample.y, sample.extended ? 32 : 24);
  return sample;
}

static long double
reference (const struct function *function, const struct sample *sample,
	   bool *exact)
{
  MPFR_DECL_INIT (x, 32);
  MPFR_DECL_INIT (y, 32);
  MPFR_DECL_INIT (result, 64);
  mpfr_set_d (x, sample->x, MPFR_RNDN);
  mpfr_set_d (y, sample->y, MPFR_RNDN);
  int inexact = function->unary ? function->unary (result, x, MPFR_RNDN)
				: function->binary (result, x, y, MPFR_RNDN);
  *exact = !inexact && mpfr_min_prec (result) <= 24;
  return mpfr_get_ld (result, MPFR_RNDN);
}

/* The error of ANSWER, which is infinite if it breaks a rule.  */

static double
error_of (const struct function *function, const struct sample *sample,
	  const struct answer *answer)
{
  bool exact;
  long double truth = reference (function, sample, &exact);
  double value = decode (answer->value);
  double largest = sample->extended ? LARGEST_LONG_DOUBLE : LARGEST_FLOAT;

  /* The operator reports nothing, and C leaves division by zero undefined.  */
  bool silent = function->binary == mpfr_div;
  if (silent && sample->y == 0)
    return 0;
  if (isnan (truth))
    return (value == 0 && answer->error == DOMAIN_ERROR) ? 0 : INFINITY;
  if (fabsl (truth) > 0x1.000002p128)
    return (silent ? value / copysignl (largest, truth) >= 1
		   : value == copysignl (largest, truth)
			 && answer->error == RANGE_ERROR)
	       ? 0
	       : INFINITY;
  if (fabsl (truth) < 0x1.000004p-127 && value == 0)
    return answer->error == DOMAIN_ERROR ? INFINITY : 0;
  if (answer->error != NO_ERROR && fabsl (truth) < 0x1.fffffcp127)
    return INFINITY;
  if (exact && function->bound < 1 && !sample->extended && value != truth
      && fabsl (truth) <= largest && truth != -0x1p-127)
    return INFINITY;

  /* The reflection formula cancels near lgamma's negative zeros.  */
  if (function->unary == log_abs_gamma && sample->x < 0 && fabsl (truth) < 1)
    return ldexpl (fabsl (value - truth), 23);
  if (truth == 0)
    return value == 0 ? 0 : INFINITY;
  if (fabsl (truth) > largest)
    truth = copysignl (largest, truth);
  return ldexpl (fabsl (value - truth), 23 - ilogbl (truth));
}

static void
ask (unsigned function, int count)
{
  for (int i = 0; i < count; i++)
    {
      struct sample sample = make_sample (&functions[function], i, count);
      struct stored_real x = encode (sample.x), y = encode (sample.y);
      unsigned words[] = { function,   sample.extended, x.high,
			   x.mantissa, y.high,		y.mantissa };
      for (size_t j = 0; j < sizeof words / sizeof *words; j++)
	words[j] = htole32 (words[j]);
      fwrite (words, sizeof words, 1, stdout);
    }
}

static struct answer
read_answer (void)
{
  unsigned words[4];
  if (fread (words, sizeof words, 1, stdin) != 1)
    {
      fputs ("measure: too few answers\n", stderr);
      exit (EXIT_FAILURE);
    }
  return (struct answer){ { le32toh (words[0]), le32toh (words[1]) },
			  le32toh (words[2]),
			  le32toh (words[3]) };
}

static void
judge (unsigned index, int count)
{
  const struct function *function = &functions[index];
  double worst[2] = { 0, 0 }, total_cycles = 0;
  unsigned most_cycles = 0, timed = 0, failures = 0;

  for (int i = 0; i < count; i++)
    {
      struct sample sample = make_sample (function, i, count);
      struct answer answer = read_answer ();
      double error = error_of (function, &sample, &answer);
      double bound = sample.extended && function->bound > 0 ? EXTENDED_BOUND
							    : function->bound;
      if (error > bound && failures++ < 3)
	fprintf (stderr, "%s%s (%a, %a) gave %a and error %u: off by %.2f\n",
		 function->name, sample.extended ? "l" : "", sample.x,
		 sample.y, decode (answer.value), answer.error, error);
      worst[sample.extended] = fmax (worst[sample.extended], error);

      if (sample.ordinary && !sample.extended)
	{
	  timed++;
	  total_cycles += answer.cycles;
	  if (answer.cycles > most_cycles)
	    most_cycles = answer.cycles;
	}
    }
  printf ("%-9s %-4s %5.2f %5.2f %4.0f %4u\n", function->name,
	  failures ? "bad" : "good", worst[0], worst[1], total_cycles / timed,
	  most_cycles);
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    return EXIT_FAILURE;
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
    (strcmp (argv[1], "ask") == 0 ? ask : judge) (i, atoi (argv[2]));
  return EXIT_SUCCESS;
}
