/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Stack arguments are re-read correctly while outgoing ones are pushed, in a
   function with no frame (argument pointer equal to the stack pointer).  */
void abort (void);
__attribute__ ((noipa)) int
g (int a, int b, int c)
{
  return a * 100 + b * 10 + c;
}
__attribute__ ((noipa)) int
f (int a, int b)
{
  return g (a, b, 3) + 1;
}
int
main (void)
{
  if (f (1, 2) != 124)
    abort ();
  return 0;
}
