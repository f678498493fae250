/* Answer questions about the maths functions, on the target.
   Copyright (C) 2027 the GNU C4x-Tools authors.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "protocol.h"

#include <c4x/octets.h>
#include <errno.h>
#include <math.h>
#include <time.h>
#include <unistd.h>

#define BATCH 32
#define CALL_AND_RETURN_CYCLES 8

long double exp10l (long double);
double exp10 (double);

static double
divide (double x, double y)
{
  return x / y;
}

static long double
dividel (long double x, long double y)
{
  return x / y;
}

static double
fma_one (double x, double y)
{
  return fma (x, y, -1);
}

static long double
fma_onel (long double x, long double y)
{
  return fmal (x, y, -1);
}

/* A function of one argument ignores a second, in both argument models.  */
typedef double single_function (double, double);
typedef long double extended_function (long double, long double);
#define ANY(function) (void (*) (void)) function

static const struct
{
  void (*single) (void), (*extended) (void);
} functions[] = {
#define UNARY(name, ...) { ANY (name), ANY (name##l) },
#define BINARY UNARY
#include "functions.def"
};

union real
{
  struct stored_real stored;
  long double extended;
  double single;
};

static void
nothing (void)
{
}

static unsigned __attribute__ ((noipa))
timed_call (void (*function) (void), double x, double y, double *result)
{
  clock_t start = clock ();
  *result = ((single_function *) function) (x, y);
  return clock () - start;
}

static struct answer
evaluate (const struct question *question, unsigned overhead)
{
  union real x = { question->x }, y = { question->y }, result;
  unsigned cycles = 0;

  errno = 0;
  if (question->extended)
    result.extended
	= ((extended_function *) functions[question->function].extended) (
	    x.extended, y.extended);
  else
    {
      cycles = timed_call (functions[question->function].single, x.single,
			   y.single, &result.single);
      result.stored.mantissa = result.stored.high << 8;
    }

  return (struct answer){ result.stored,
			  errno == EDOM	    ? DOMAIN_ERROR
			  : errno == ERANGE ? RANGE_ERROR
					    : NO_ERROR,
			  cycles - overhead };
}

int
main (void)
{
  static struct question questions[BATCH];
  static struct answer answers[BATCH];
  static unsigned char octets[4 * sizeof questions];

  double unused;
  unsigned overhead
      = timed_call (nothing, 0, 0, &unused) - CALL_AND_RETURN_CYCLES;

  for (;;)
    {
      size_t length = 0;
      for (int got = 1; got > 0 && length < sizeof octets; length += got)
	if ((got = read (0, octets + length, sizeof octets - length)) < 0)
	  return 1;
      if (length == 0)
	return 0;

      size_t count = length / (4 * sizeof *questions);
      c4x_pack_octets ((void *) questions, octets, length);
      for (size_t i = 0; i < count; i++)
	answers[i] = evaluate (&questions[i], overhead);

      length = 4 * count * sizeof *answers;
      c4x_unpack_octets (octets, (void *) answers, length);
      if (write (1, octets, length) != (int) length)
	return 1;
    }
}
