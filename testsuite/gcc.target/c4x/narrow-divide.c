/* Division by constants agrees with division by variables.  */
/* { dg-do run } */

static volatile int divisor;

#define CHECK(TYPE, X, D)                                                     \
  (divisor = D, (TYPE) (X) / D != (TYPE) (X) / divisor                        \
		    || (TYPE) (X) % D != (TYPE) (X) % divisor)

#define CHECK_ALL(X, D)                                                       \
  if (CHECK (int, X, D) || CHECK (unsigned, X, D) || CHECK (int, X >> 10, D)  \
      || CHECK (int, X >> 20, D))                                             \
  __builtin_abort ()

__attribute__ ((noipa)) static void
check (unsigned x)
{
  CHECK_ALL (x, 3);
  CHECK_ALL (x, 7);
  CHECK_ALL (x, 10);
  CHECK_ALL (x, 61);
  CHECK_ALL (x, 1000);
  CHECK_ALL (x, 4093);
  CHECK_ALL (x, 86400);
  CHECK_ALL (x, 4194301);
  CHECK_ALL (x, 1000000007);
}

int
main (void)
{
  unsigned seed = 1;
  for (int i = 0; i < 1000; i++)
    {
      seed = seed * 69069 + 1;

      /* Mistakes would show next to multiples, and at the ends of a range.  */
      check (seed);
      check (seed - seed % (3 * 7 * 10 * 61 * 4093) - i % 2);
      check (seed - seed % 432000 - i % 2);
      check ((1u << i % 32) - i / 32 % 3);
      check (-i);
    }
  return 0;
}
