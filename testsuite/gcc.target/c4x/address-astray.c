/* An address far outside its object links, in code that does not run.  */
/* { dg-do run } */
/* { dg-additional-options "-Wno-array-bounds" } */

extern int table[];
volatile int never;

int
main (void)
{
  if (never)
    /* cppcheck-suppress negativeIndex */
    return table[-0x100000] + table[0x2000000];
  return table[1] != 7;
}

int table[2] = { 6, 7 };
