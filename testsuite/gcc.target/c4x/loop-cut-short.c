/* A count beyond 2^31 is no error if a call ends the loop in time.  */
/* { dg-do run } */

static int table[8];

__attribute__ ((noipa)) static void
visit (int value)
{
  if (value == 5)
    __builtin_exit (0);
}

__attribute__ ((noipa)) static void
walk (unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    /* cppcheck-suppress arrayIndexOutOfBounds ; visit exits first.  */
    visit (table[i]);
}

int
main (void)
{
  table[6] = 5;
  walk (-1u);
  return 1;
}
