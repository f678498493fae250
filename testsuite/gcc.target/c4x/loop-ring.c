/* A ring buffer of our own is walked by circular addressing.  */
/* { dg-do run } */
/* { dg-additional-options "-save-temps" } */

static float ring[32];
float placed[32] __attribute__ ((section (".data")));

__attribute__ ((noipa)) float
filter (const float *h, unsigned head)
{
  float sum = 0;
  for (unsigned k = 0; k < 32; k++)
    sum += h[k] * ring[(head - k) % 32];
  return sum;
}

/* The user has chosen where this one lies.  */
__attribute__ ((noipa)) float
filter_placed (const float *h, unsigned head)
{
  float sum = 0;
  for (unsigned k = 0; k < 32; k++)
    sum += h[k] * placed[(head - k) % 32];
  return sum;
}

int
main (void)
{
  float h[32];
  for (int i = 0; i < 32; i++)
    h[i] = i, ring[i] = placed[i] = i * i % 7;
  for (unsigned head = 0; head < 40; head++)
    if (filter (h, head) != filter_placed (h, head))
      __builtin_abort ();
  return 0;
}

/* { dg-final { scan-assembler-times {\(1\)%} 1 } } */
