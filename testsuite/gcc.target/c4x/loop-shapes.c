/* Loops that are split, unrolled, or given a pointer for their index.  */
/* { dg-do run } */
/* { dg-additional-options "-fdump-tree-c4x_phases -fdump-tree-c4x_unroll" } */
/* { dg-additional-options "-fdump-tree-c4x_cursor -fdump-tree-c4x_guard" } */

#define KERNEL __attribute__ ((noipa))

KERNEL int
phases (const int *a)
{
  int sum = 0;
  for (int i = 0; i < 60; i++)
    if (i < 10)
      sum += a[i] / a[1];
    else if (i < 45)
      sum -= a[i] % a[3];
    else
      sum ^= a[i] / a[2];
  return sum;
}

KERNEL unsigned
delay_line (const int *a, int n)
{
  unsigned s1 = 0, s2 = 0;
  for (int i = 0; i < n; i++)
    {
      unsigned s = a[i] + s1 + s2;
      s2 = s1, s1 = s;
    }
  return s1 - s2;
}

KERNEL int
keep_odd (int *out, const int *a, int n)
{
  int kept = 0;
  for (int i = 0; i < n; i++)
    if (a[i] & 1)
      out[kept++] = a[i];
  return kept;
}

KERNEL void
running_sums (int *out, const int *a, int n, int width)
{
  for (int i = 0; i < n; i++)
    {
      int sum = 0;
      for (int k = 0; k < width; k++)
	sum += a[i + k];
      out[i] = sum;
    }
}

int
main (void)
{
  static const unsigned differences[] = { 0, 0, 1, 2, 4, 7, 12, 20, 33 };
  int a[60], out[60];
  for (int i = 0; i < 60; i++)
    a[i] = i;

  if (phases (a) != 31 || keep_odd (out, a, 60) != 30 || out[29] != 59)
    __builtin_abort ();
  for (int n = 0; n < 9; n++)
    if (delay_line (a, n) != differences[n])
      __builtin_abort ();
  running_sums (out, a, 4, 3);
  running_sums (out, a, 2, 0);
  return out[1] != 0 || out[3] != 12;
}

/* { dg-final { scan-tree-dump "split loop \[0-9\]+ into 3" "c4x_phases" } } */
/* { dg-final { scan-tree-dump "unrolled loop \[0-9\]+ by 2" "c4x_unroll" } } */
/* { dg-final { scan-tree-dump "became a pointer" "c4x_cursor" } } */
/* { dg-final { scan-tree-dump "lifted the test" "c4x_guard" } } */
