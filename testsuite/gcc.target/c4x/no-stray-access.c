/* Nothing is read or stored that the program would not have touched.  */
/* { dg-do compile } */

/* The branch has to stay, and no access may stand in its delay slots.  */
int
maybe_read (const int *p, int wanted)
{
  return wanted ? *p + 1 : 0;
}

void
maybe_store (int *p, int wanted)
{
  if (wanted)
    *p = 1000;
}

/* { dg-final { scan-assembler-times {\t(?:b|rets)(?:eq|ne)} 2 } } */
/* { dg-final { scan-assembler-not {(?n)d\t\.L.*(\n.*){1,3}\*ar} } } */
