/* The loop passes can be switched off.  */
/* { dg-do compile } */
/* { dg-additional-options "-mno-rptb -mno-parallel-insns -mno-circular" } */
/* { dg-additional-options "-mno-delayed-branches" } */

float ring[16];

float
filter (const float *h, int n, unsigned head)
{
  float sum = 0;
  for (int k = 0; k < n; k++)
    sum += h[k] * ring[(head + k) % 16];
  return sum;
}

/* { dg-final { scan-assembler-not {rpt|\|\||%|\tb[a-z]+d\t} } } */
