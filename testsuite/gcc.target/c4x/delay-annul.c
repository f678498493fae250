/* The C4x fills slots with work that must not happen once the loop ends.  */
/* { dg-do run { target c4x_family } } */
/* { dg-additional-options "-save-temps -g" } */

__attribute__ ((noipa)) int
parse (const int *text)
{
  int value = 0;
  for (; *text >= '0' && *text <= '9'; text++)
    value = value * 10 + (*text - '0');
  return value;
}

/* A signed half of a word takes one instruction.  */
__attribute__ ((noipa)) int
low_half (unsigned word)
{
  return (int) (word << 16) >> 16;
}

int
main (void)
{
  static const int text[] = { '4', '0', '9', '6', 'x' };
  return parse (text) != 4096 || low_half (0x1234fffe) != -2;
}

/* { dg-final { scan-assembler {\tb[a-z]+af\t} } } */
/* { dg-final { scan-assembler {\tlh0\t} } } */
