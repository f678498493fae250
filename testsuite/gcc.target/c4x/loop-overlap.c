/* A pipelined loop is right for every overlap and count, and quick if apart.  */
/* { dg-do run } */

#define KERNEL __attribute__ ((noipa))

KERNEL void
copy (float *a, const float *b, int n)
{
  for (int i = 0; i < n; i++)
    a[i] = b[i];
}

KERNEL void
accumulate (float *a, const float *b, float c, int n)
{
  a[0] = b[0];
  for (int i = 1; i < n; i++)
    a[i] = a[i - 1] + b[i] * c;
}

KERNEL void
scale (float *a, const float *b, float c, int n)
{
  while (n-- > 0)
    *a++ = *b++ * c;
}

static float actual[400];
static volatile float expected[32];

static void
check (int gap, int n, int recurrence)
{
  for (int i = 0; i < 32; i++)
    expected[i] = actual[i] = i % 5;
  volatile float *a = expected + 8 + gap, *b = expected + 8;
  for (int i = 0; i < n || (recurrence && i == 0); i++)
    a[i] = recurrence && i ? a[i - 1] + b[i] * 2 : b[i];

  if (recurrence)
    accumulate (actual + 8 + gap, actual + 8, 2, n);
  else
    copy (actual + 8 + gap, actual + 8, n);
  for (int i = 0; i < 32; i++)
    if (actual[i] != expected[i])
      __builtin_abort ();
}

int
main (void)
{
  for (int gap = -3; gap <= 3; gap++)
    for (int n = 0; n < 8; n++)
      check (gap, n, 0), check (gap, n, 1);
  scale (actual + 200, actual, 2, 200);
  return actual[201] != 2;
}

/* { dg-final { cycles-at-most scale 235 } } */
