/* SPDX-License-Identifier: GPL-3.0-or-later  */

/* Switches turned into value tables and jump tables. */
void abort (void);
__attribute__ ((noipa)) int
f (int x)
{
  switch (x)
    {
    case 0:
      return 7;
    case 1:
      return 300;
    case 2:
      return -9;
    case 3:
      return 0x12345;
    case 4:
      return 11;
    case 5:
      return 2;
    }
  return 0;
}
__attribute__ ((noipa)) int
g (int x)
{
  switch (x)
    {
    case 0:
      return 7;
    case 1:
      return 3;
    case 2:
      return -9;
    case 3:
      return 100;
    case 4:
      return 11;
    case 5:
      return 2;
    }
  return 0;
}
int
main (void)
{
  if (f (1) != 300 || f (2) != -9 || f (3) != 0x12345 || g (2) != -9)
    abort ();
  return 0;
}
