/* The pipeliner's dump says why it left a loop alone.  */
/* { dg-do compile } */
/* { dg-additional-options "-fdump-rtl-c4x_pipeline" } */

void
drain (float *a, volatile float *port, int n)
{
  while (n-- > 0)
    *a++ = *port * 2;
}

/* { dg-final { scan-rtl-dump "declined: it has a volatile" "c4x_pipeline" } }
 */
/* { dg-final { scan-assembler-not {\|\|} } } */
