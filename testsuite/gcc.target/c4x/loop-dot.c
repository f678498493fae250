/* Sums of products take a cycle an element, however they are written.  */
/* { dg-do run } */
/* { dg-additional-options "-save-temps" } */

#define KERNEL __attribute__ ((noipa))
#define N 256

KERNEL float
indexed (const float *a, const float *b, int n)
{
  float sum = 0;
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}

KERNEL float
walking (const float *a, const float *b, unsigned n)
{
  float sum = 0;
  while (n--)
    sum += *a++ * *b++;
  return sum;
}

KERNEL float
reversed (const float *a, const float *b, int n)
{
  float sum = 0;
  for (int i = n - 1; i >= 0; i--)
    sum -= a[i] * b[n - 1 - i];
  return sum;
}

KERNEL float
strided (const float *a, const float *b, int n, int step)
{
  float sum = 0;
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i * step];
  return sum;
}

KERNEL float
to_end (const float *a, const float *end)
{
  float sum = 0;
  for (; a != end; a++)
    sum += *a * *a;
  return sum;
}

static float a[N], b[N];

int
main (void)
{
  for (int i = 0; i < N; i++)
    a[i] = i, b[i] = i & 1;
  if (indexed (a, b, N) != 16384 || walking (a, b, N) != 16384
      || reversed (a, b, N) != -16256 || strided (a, b, N, 1) != 16384
      || to_end (b, b + N) != 128)
    __builtin_abort ();
  return 0;
}

/* { dg-final { cycles-at-most indexed 280 } } */
/* { dg-final { cycles-at-most walking 280 } } */
/* { dg-final { cycles-at-most reversed 280 } } */
/* { dg-final { cycles-at-most strided 280 } } */
/* { dg-final { cycles-at-most to_end 280 } } */
/* { dg-final { scan-assembler-times {\|\|\s*(?:addf3|subf3)} 5 } } */
